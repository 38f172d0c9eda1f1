import type { Range } from "../../learn/crf.ts";
import { memoize } from "../../memoize.ts";
import { withoutQualifier } from "../../taxonomy/names.ts";
import { type Doc, wordsOf } from "../../text/doc.ts";
import type { Word } from "../../text/words.ts";
import { EMPTY_HEADS } from "./cues.ts";

/** A skill of an ad's own list: the tagger marked it, or the text has it unmarked, or the text lacks it. */
export type Listed = [skill: string, state: "tagged" | "unmarked" | "absent"];

/** A skill of the ads' own lists that the tagger missed. */
export type MissedSkill = {
  term: string;
  /** The postings that list it. */
  postings: number;
  /** Those in which the tagger did not mark it, and those of them whose text spells it out. */
  missed: number;
  missed_in_text: number;
};

const MOST_SKILLS = 200_000;

const spaced = (words: Word[]): string =>
  ` ${words.flatMap(({ stem, shape }) => (shape === "symbol" ? [] : [stem])).join(" ")} `;

/** "Communication Skills" is found in "communication". */
const phraseOf = memoize((skill) => {
  const words = wordsOf(withoutQualifier(skill));
  return spaced(words.length > 1 && EMPTY_HEADS.has(words[words.length - 1].stem) ? words.slice(0, -1) : words);
}, 50_000);

export function listedIn(doc: Doc, tags: Range[], skills: unknown): Listed[] {
  if (!Array.isArray(skills) || skills.length === 0) return [];
  const words = doc.tokens.map(({ word }) => word);
  const [text, tagged] = [spaced(words), tags.map(({ from, to }) => spaced(words.slice(from, to))).join("\n")];
  return [...new Set(skills.map(String))].map((skill) => {
    const phrase = phraseOf(skill);
    return [skill, tagged.includes(phrase) ? "tagged" : text.includes(phrase) ? "unmarked" : "absent"];
  });
}

export function countListed(counts: Map<string, MissedSkill>, listed: Listed[]): void {
  for (const [term, state] of listed) {
    const key = term.toLowerCase();
    const count = counts.get(key) ?? { term, postings: 0, missed: 0, missed_in_text: 0 };
    // A column of free text would otherwise fill the memory.
    if (counts.size < MOST_SKILLS) counts.set(key, count);
    count.postings++;
    if (state !== "tagged") count.missed++;
    if (state === "unmarked") count.missed_in_text++;
  }
}

/** What the text spells out comes first: that is what a better tagger could find. */
export const missedSkills = (counts: Map<string, MissedSkill>): MissedSkill[] =>
  [...counts.values()]
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed_in_text - a.missed_in_text || b.missed - a.missed);
