import { join } from "node:path";
import type { Extractor } from "../src/extract.ts";
import { hashed, type Random } from "../src/learn/random.ts";
import { bodyWords, type Evidence, evidenceOf } from "../src/occupations/coder-network.ts";
import { parsePosting } from "../src/posting.ts";
import type { Posting } from "../src/record.ts";
import { labelOf } from "../src/taxonomy/concept.ts";
import { importEsco } from "../src/taxonomy/importers/esco.ts";
import { type Doc, wordsOf } from "../src/text/doc.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import { lastAtMost } from "../src/text/offsets.ts";
import type { Word } from "../src/text/words.ts";
import { type RawPosting, split } from "./data.ts";
import { inventedPostings } from "./labels.ts";
import { ownUnitGroups } from "./sources.ts";

/** A posting with the built-in skills that `extract` finds in its title, and in each sentence of its text. */
export type Read = { title: Word[]; doc: Doc; inTitle: string[]; inSentences: string[][] };

/** A part of a posting, with the skills that it states and those that only the rest does. */
export type Masked = { evidence: Evidence; stated: string[]; hidden: string[] };

const [MOST_AN_EMPLOYER, SOFTWARE_ONLY, LONGEST_TEXT] = [25, 800, 20_000];

/** By employer, so that no boilerplate is on two sides: `dev` stops and calibrates the training, `test` is the benchmark's. */
export function postingsBySide(data: string): Record<"train" | "dev" | "test", RawPosting[]> {
  const sides: ReturnType<typeof postingsBySide> = { train: [], dev: [], test: [] };
  const [seen, counts] = [new Set<string>(), new Map<string, number>()];
  const all = LANGUAGES.flatMap((language) => split<RawPosting>(data, "postings", language));
  for (const posting of [...all, ...split<RawPosting>(data, "postings", "en-dated").slice(0, SOFTWARE_ONLY)]) {
    const { title = "", text = "", company } = posting;
    const employer = company?.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || text.slice(0, 200);
    const count = counts.get(employer) ?? 0;
    const job = `${employer} ${title}`;
    if (!text.trim() || text.length > LONGEST_TEXT || seen.has(text) || seen.has(job) || count >= MOST_AN_EMPLOYER)
      continue;
    seen.add(text).add(job);
    counts.set(employer, count + 1);
    sides[(["dev", "test"] as const)[hashed(employer, 14)] ?? "train"].push(posting);
  }
  return sides;
}

/**
 * The postings have little care, trade, retail or transport work. These stand in for it: our invented postings, our
 * duties of each ISCO group, and each ESCO occupation with its essential skills as the text.
 */
export async function standIns(data: string): Promise<Posting[]> {
  const [skills, occupations] = await importEsco([join(data, "taxonomies", "esco")]);
  const labels = new Map(skills.concepts.map((skill) => [skill.id, labelOf(skill)]));
  const listed = occupations.concepts.flatMap((occupation, i) => {
    const lines = (occupation.skills?.essential ?? []).map((id) => `- ${labels.get(id) ?? ""}`);
    const title = labelOf(occupation, (["en", "de", "nl"] as const)[i % 3]);
    return lines.length > 0 ? [{ title, text: ["Responsibilities:", ...lines].join("\n"), lang: "en" }] : [];
  });
  const duties = ownUnitGroups().flatMap((group) =>
    LANGUAGES.flatMap((lang) => {
      const text = group.descriptions?.[lang];
      return text ? [{ title: group.names[lang][1] ?? labelOf(group, lang), text, lang }] : [];
    }),
  );
  const invented = inventedPostings().filter(({ codes, text }) => codes?.length && text);
  return [...listed, ...duties, ...invented.map(({ title, text, language }) => ({ title, text, lang: language }))];
}

/** Nothing for a text that is only markup. */
export async function readSkills(posting: Posting, extract: Extractor): Promise<Read | undefined> {
  const doc = parsePosting({ ...posting, title: posting.title || "-" }).text;
  if (doc.sentences.length === 0) return undefined;
  const { title, mentions } = await extract(posting);
  const starts = doc.sentences.map((sentence) => doc.toSource(sentence).start);
  const [inTitle, inSentences]: [string[], string[][]] = [[], starts.map(() => [])];
  for (const { field, start, concepts } of mentions) {
    const list =
      field === "title"
        ? inTitle
        : inSentences[
            Math.max(
              0,
              lastAtMost(starts.length, (i) => starts[i], start),
            )
          ];
    list.push(...concepts.map(({ id }) => id));
  }
  return { title: wordsOf(title ?? ""), doc, inTitle, inSentences };
}

export function masked({ title, doc, inTitle, inSentences }: Read, shown: boolean[], withTitle = true): Masked {
  const stated = new Set([...(withTitle ? inTitle : []), ...inSentences.filter((_, i) => shown[i]).flat()]);
  const body = bodyWords({ ...doc, sentences: doc.sentences.filter((_, i) => shown[i]) });
  const hidden = [...new Set(inSentences.flat())].filter((id) => !stated.has(id));
  return { evidence: evidenceOf(withTitle ? title : [], body), stated: [...stated], hidden };
}

/** Its title alone, and each half of two random splits of its sentences. One half goes without the title. */
export function maskings(read: Read, random: Random): Masked[] {
  const halves = [0, 1].flatMap(() => {
    const shown = read.inSentences.map(() => random() < 0.5);
    return [shown, shown.map((is) => !is)];
  });
  return [masked(read, []), ...halves.map((shown, i) => masked(read, shown, i > 0))].filter(
    ({ evidence }) => evidence.title.length + evidence.body.length > 0,
  );
}

/** Half of the time, hides a quarter of the stated skills too. Django and Python share a sentence, and no masking parts them. */
export function thinned<T extends Masked>(part: T, random: Random): T {
  const gone = random() < 0.5 ? part.stated.filter(() => random() < 0.25) : [];
  return { ...part, stated: part.stated.filter((id) => !gone.includes(id)), hidden: [...part.hidden, ...gone] };
}
