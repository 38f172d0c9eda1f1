import type { Range } from "../../learn/crf.ts";
import type { Doc } from "../../text/doc.ts";
import type { Sentence } from "../../text/sentences.ts";
import type { Suggester } from "./settings.ts";
import { type WordClass, wordClasses } from "./word-classes.ts";

const LONGEST_GRAM = 5;
const LETTERS: Record<WordClass, string> = { noun: "N", adjective: "A", determiner: "D", punctuation: ".", other: "x" };

const matching = (classes: string, pattern: RegExp): Range[] =>
  [...classes.matchAll(pattern)].map(({ index, 0: found }) => ({ from: index, to: index + found.length }));

/** One to five tokens from each start, none ending in punctuation. */
const gramsFrom = (classes: string, starts: RegExp): Range[] =>
  matching(classes, starts).flatMap(({ from }) =>
    Array.from({ length: LONGEST_GRAM }, (_, i) => ({ from, to: from + i + 1 })).filter(
      ({ to }) => to <= classes.length && !".-".includes(classes[to - 1]),
    ),
  );

/** Each reads a sentence as one letter for each token's class, with "-" for a hyphen. */
const CHUNKERS: Record<Suggester, (classes: string) => Range[]> = {
  nouns: (classes) => matching(classes, /N/g),
  "noun-chunks": (classes) => matching(classes, /D?(?:[AN]-?){0,7}N/g),
  "n-grams": (classes) => gramsFrom(classes, /[^.-]/g),
  "pos-n-grams": (classes) => gramsFrom(classes, /[AN]/g),
};

/** The phrases of a sentence that might be skills, in the order of the text. */
export function suggest(doc: Doc, sentence: Sentence, suggester: Suggester): Range[] {
  const classes = wordClasses(doc, sentence).map((found, i) =>
    doc.tokens[sentence.from + i].word.norm === "-" ? "-" : LETTERS[found],
  );
  return CHUNKERS[suggester](classes.join("")).map(({ from, to }) => ({
    from: sentence.from + from,
    to: sentence.from + to,
  }));
}
