import { contains } from "../text/offsets.ts";
import type { Line } from "./lines.ts";
import type { Match } from "./matcher.ts";

export type Joint = Match<"stop" | "and" | "or" | "comma">;

const COMMA = /,(?!\d)/g;
/** A capital after a word in lower case. */
const CAPITAL = /(?<=\b[a-z]{3,20}|\)) (?=[A-Z][a-z])/g;

const marks = (text: string, pattern: RegExp, label: Joint["label"]): Joint[] =>
  [...text.matchAll(pattern)].map(({ 0: mark, index }) => ({ start: index, end: index + 1, label, text: mark }));

/** Where the clauses and list items of a line meet, in order, including the line breaks that a scraper lost. */
export function jointsOf({ text, cased, cues }: Line): Joint[] {
  const words = cues.joint.all(text);
  const commas = marks(text, COMMA, "comma").filter((comma) => !words.some((word) => contains(word, comma)));
  const breaks = marks(cased, CAPITAL, "stop").filter(
    ({ start, end }) => cues.itemAfter.test(text.slice(end, end + 40)) && !words.some((word) => word.end === start),
  );
  return [...words, ...commas, ...breaks].sort((a, b) => a.start - b.start);
}
