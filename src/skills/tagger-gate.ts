import type { Doc } from "../text/doc.ts";
import { SECTIONS } from "../text/languages/index.ts";
import type { Sentence } from "../text/sentences.ts";
import { FLAG } from "./tagger-input.ts";

// A linear model that spares the tagger the sentences about the firm, the perks and how to apply.

export const GATE_ROWS = 2 ** 16;
/** A text of no more sentences than this is read whole. */
const SHORT_TEXT = 4;
const [SECTION_ROWS, NAME_ROW] = [GATE_ROWS - 16, GATE_ROWS - 17];

/** Hands over each of a sentence's features: its stems, its section, and the names in it. */
export function gateFeatures(
  { tokens }: Doc,
  flags: Int32Array,
  { from, to, section }: Sentence,
  take: (row: number, value: number) => void,
): void {
  const value = (to - from) ** -0.5;
  let names = 0;
  for (let i = from; i < to; i++) {
    take((tokens[i].word.hash >>> 0) % NAME_ROW, value);
    if (flags[i] & FLAG.nameStart) names++;
  }
  take(SECTION_ROWS + (section ? 1 + SECTIONS.indexOf(section) : 0), 1);
  take(NAME_ROW, Math.sqrt(names));
}

/** The log odds that a sentence holds a span. */
export function gateScore(weights: ArrayLike<number>, doc: Doc, flags: Int32Array, sentence: Sentence): number {
  let score = 0;
  gateFeatures(doc, flags, sentence, (row, value) => {
    score += weights[row] * value;
  });
  return score;
}

/** The sentences whose score reaches `least`, and the headings, which tell the tagger what follows. */
export const passedSentences = (weights: ArrayLike<number>, least: number, doc: Doc, flags: Int32Array): Sentence[] =>
  doc.sentences.length <= SHORT_TEXT
    ? doc.sentences
    : doc.sentences.filter((sentence) => sentence.heading || gateScore(weights, doc, flags, sentence) >= least);
