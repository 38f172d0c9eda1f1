import type { Range } from "../learn/crf.ts";
import { embed, embeddedVectors } from "../learn/vectors.ts";
import type { Doc } from "../text/doc.ts";
import { lastAtMost } from "../text/offsets.ts";
import type { Sentence } from "../text/sentences.ts";
import type { Word } from "../text/words.ts";

/** Ranges stay within a sentence, so one that reaches a token starts at most this many ranges before it. */
const LOOK_BACK = 12;

export const inside = (inner: Range, outer: Range): boolean => outer.from <= inner.from && inner.to <= outer.to;

export const inTextOrder = (a: Range, b: Range): number => a.from - b.from || b.to - a.to;

/** Those of a text's ranges, in its order, that share a token with `range`. */
export function overlapping<T extends Range>(ranges: T[], { from, to }: Range): T[] {
  const found: T[] = [];
  const first = Math.max(0, lastAtMost(ranges.length, (i) => ranges[i].from, from) - LOOK_BACK);
  for (let i = first; i < ranges.length && ranges[i].from < to; i++) if (ranges[i].to > from) found.push(ranges[i]);
  return found;
}

export const sentenceOf = ({ sentences }: Doc, { from }: Range): Sentence =>
  sentences[lastAtMost(sentences.length, (i) => sentences[i].from, from)];

export function wordsIn({ tokens }: Doc, { from, to }: Range): Word[] {
  const words: Word[] = [];
  for (let i = from; i < to; i++) words.push(tokens[i].word);
  return words;
}

export const vectorIn = (doc: Doc, range: Range): Float32Array => embed(embeddedVectors().tuned, wordsIn(doc, range));

export const textIn = ({ text, tokens }: Doc, { from, to }: Range): string =>
  text.slice(tokens[from].start, tokens[to - 1].end);
