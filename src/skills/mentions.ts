import { rounded } from "../learn/calibrate.ts";
import type { Mention, Skill } from "../record.ts";
import { labelOf } from "../taxonomy/concept.ts";
import type { Doc } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import type { Span } from "../text/offsets.ts";
import { precedesCoder, readsAsProduct } from "./ambiguity.ts";
import type { Linker } from "./link.ts";
import { type Named, namesInText } from "./naming.ts";
import { inside, inTextOrder, overlapping, sentenceOf } from "./ranges.ts";
import { ASKING, isAskedFor, secondOpinion } from "./second-opinion.ts";
import type { Tag } from "./tagger.ts";
import { kindOf, type Link, type Vocabulary } from "./vocabulary.ts";

/** A mention in the clean text. Each link's confidence is that the posting states the concept here. */
export type Finding = Span & Pick<Mention, "kind" | "confidence"> & { links: Skill[] };

export type Reading = {
  doc: Doc;
  tags: Tag[];
  /** Which names are mentions without a tag: those in a title, those of the user's own lists, or none. */
  names: "title" | "own" | "none";
};

/** How often a name that the tagger did not mark is, to the letter, a mention; and how often it lies in one. */
const [NAME_CONFIDENCE, NAME_COVER] = [0.5, 0.8];

/** Stretches a tag over the stub that shares its word: from "Prozessmanagement" to "Projekt- und Prozessmanagement". */
function withStubs({ language }: Doc, given: Tag[], names: Named[]): Tag[] {
  const tags = [...given];
  for (const stub of names) {
    const { partner } = stub;
    if (!partner || overlapping(tags, stub).length > 0) continue;
    // In Chinese nothing marks a stub, and a word after the tag is seldom one.
    if (language === "zh" && stub.from > partner.from) continue;
    const tag = overlapping(tags, partner).at(-1);
    if (!tag) continue;
    const stretched = { from: Math.min(tag.from, stub.from), to: Math.max(tag.to, stub.to) };
    if (overlapping(tags, stretched).every((other) => other === tag || other.label !== tag.label))
      tags[tags.indexOf(tag)] = { ...tag, ...stretched };
  }
  return tags.sort(inTextOrder);
}

/** Adds a tag for each name that no tag holds. */
function withNames(tags: Tag[], { concepts }: Vocabulary, names: Named[]): Tag[] {
  const added = names
    .filter((name, i) => !(i > 0 && inside(name, names[i - 1])))
    .filter((name) => !overlapping(tags, name).some((tag) => inside(name, tag)))
    .map(({ from, to, concept }) => {
      return { from, to, label: kindOf(concepts[concept]), confidence: NAME_CONFIDENCE, cover: NAME_COVER };
    });
  return added.length > 0 ? [...tags, ...added].sort(inTextOrder) : tags;
}

/** The names that count without a tag. An official taxonomy has none: too many of its names are everyday words. */
function freeNames(
  { doc, tags, names: where }: Reading,
  { origin }: Vocabulary,
  names: Named[],
  known: Named[],
): Named[] {
  if (origin === "own") {
    return names
      .filter((name) => !name.borrowed || ASKING.has(sentenceOf(doc, name).section))
      .filter((name) => name.sure || (name.proper && [known, names].some((all) => readsAsProduct(doc, name, all))));
  }
  if (origin !== "built-in") return [];
  if (where !== "title") return names.filter((name) => name.sure && isAskedFor(doc, name, tags));
  // The tagger reads no titles: there a name is enough, and an ambiguous one if "developer" or the like follows.
  return names.filter((name) => name.sure || (name.proper && precedesCoder(doc, name)));
}

/** A mention for each tag, with its links into each vocabulary. */
function findingsOf(doc: Doc, tags: Tag[], linked: [Vocabulary, Link[][]][], labels?: Language): Finding[] {
  return tags.map(({ from, to, label: kind, confidence, cover }, at) => {
    const links = linked.flatMap(([{ name: taxonomy, concepts }, links]) =>
      links[at].map(({ concept, confidence }): Skill => {
        const [{ id }, label] = [concepts[concept], labelOf(concepts[concept], labels)];
        return { taxonomy, id, label, confidence: confidence * cover, evidence: "stated" };
      }),
    );
    return { start: doc.tokens[from].start, end: doc.tokens[to - 1].end, kind, confidence, links };
  });
}

/** Links the tags of one field to every vocabulary, of which the first is the built-in one. */
export async function findSkills(reading: Reading, linkers: Linker[], labels?: Language): Promise<Finding[]> {
  const { doc } = reading;
  const known = namesInText(linkers[0], doc);
  const names = linkers.map((linker) => linker.findNames(doc, known));
  let tags = reading.names === "none" ? reading.tags : secondOpinion(doc, reading.tags, known);
  for (const [i, linker] of reading.names === "none" ? [] : linkers.entries()) {
    if (linker.origin !== "official") tags = withStubs(doc, tags, names[i]);
    tags = withNames(tags, linker, freeNames(reading, linker, names[i], known));
  }
  const linked: [Vocabulary, Link[][]][] = [];
  for (const [i, linker] of linkers.entries()) linked.push([linker, await linker.link(doc, tags, names[i], known)]);
  return findingsOf(doc, tags, linked, labels);
}

/** Each concept once, in the order of first mention, with its highest confidence. */
export function statedSkills(findings: Finding[]): Skill[] {
  const skills = new Map<string, Skill>();
  for (const link of findings.flatMap((finding) => finding.links)) {
    const key = `${link.taxonomy} ${link.id}`;
    skills.set(key, { ...link, confidence: Math.max(rounded(link.confidence), skills.get(key)?.confidence ?? 0) });
  }
  return [...skills.values()];
}
