import { rounded } from "../learn/calibrate.ts";
import type { Mention, Skill } from "../record.ts";
import { type Concept, labelOf } from "../taxonomy/concept.ts";
import type { NameMatch } from "../taxonomy/names.ts";
import type { Doc } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import { lastAtMost, type Span } from "../text/offsets.ts";
import { inside } from "./link.ts";
import type { Tag } from "./tagger.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A mention in the clean text. Each link's confidence is that the posting states the concept here. */
export type Finding = Span & Pick<Mention, "kind" | "confidence"> & { links: Skill[] };

/** How often a name that the tagger did not mark is, to the letter, a mention; and how often it lies in one. */
const [NAME_CONFIDENCE, NAME_COVER] = [0.5, 0.8];
const CODER = /^(?:developer|entwickler|ontwikkelaar|programm\w+|engineer|dev|consultant|开发|工程师|程序员)$/;

export const inTextOrder = (a: Tag, b: Tag): number => a.from - b.from || b.to - a.to;

const kindOf = ({ kind, category }: Concept): string => kind ?? (category === "transversal" ? "skill" : "knowledge");

/** The tags over a token. They stay within a sentence, so few come into question. */
function tagsAround(tags: Tag[], token: number): Tag[] {
  const last = lastAtMost(tags.length, (i) => tags[i].from, token);
  return tags.slice(Math.max(0, last - 30), last + 1).filter(({ from, to }) => from <= token && token < to);
}

/** The tagger reads no titles: there a name is enough, and an ambiguous one if "developer" or the like follows. */
function countsInTitle({ tokens }: Doc, { to, sure, name }: NameMatch): boolean {
  return sure || (name.proper !== "" && tokens.slice(to, to + 2).some(({ word }) => CODER.test(word.norm)));
}

/** Adds a tag for each name that counts by itself and that no tag holds. */
function withNames(tags: Tag[], vocabulary: Vocabulary, matches: NameMatch[]): Tag[] {
  const added = matches
    .filter((match) => !tagsAround(tags, match.from).some((tag) => inside(match, tag)))
    .map(({ from, to, name }) => ({
      from,
      to,
      label: kindOf(vocabulary.concepts[name.concept]),
      confidence: NAME_CONFIDENCE,
      cover: NAME_COVER,
    }));
  return added.length > 0 ? [...tags, ...added].sort(inTextOrder) : tags;
}

export type Reading = {
  doc: Doc;
  tags: Tag[];
  /** Which names are mentions without a tag: those in a title, those of the user's own lists, or none. */
  names: "title" | "own" | "none";
};

/** Links the tags of one field to every vocabulary. */
export async function findSkills(
  { doc, tags: given, names }: Reading,
  vocabularies: Vocabulary[],
  labels?: Language,
): Promise<Finding[]> {
  const matches = vocabularies.map((vocabulary) => vocabulary.findNames(doc));
  let tags = given;
  for (const [i, vocabulary] of vocabularies.entries()) {
    if (names === "title" && (i === 0 || vocabulary.own))
      tags = withNames(
        tags,
        vocabulary,
        matches[i].filter((match) => countsInTitle(doc, match)),
      );
    if (names === "own" && vocabulary.own)
      tags = withNames(
        tags,
        vocabulary,
        matches[i].filter((match) => match.sure),
      );
  }
  const findings = tags.map(({ from, to, label, confidence }): Finding => {
    return { start: doc.tokens[from].start, end: doc.tokens[to - 1].end, kind: label, confidence, links: [] };
  });
  for (const [i, { name: taxonomy, concepts, link }] of vocabularies.entries()) {
    for (const [at, links] of (await link(doc, tags, matches[i])).entries()) {
      for (const { concept, confidence } of links) {
        const [{ id }, label] = [concepts[concept], labelOf(concepts[concept], labels)];
        findings[at].links.push({ taxonomy, id, label, confidence: confidence * tags[at].cover, evidence: "stated" });
      }
    }
  }
  return findings;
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
