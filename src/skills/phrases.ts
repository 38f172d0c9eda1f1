import type { Range } from "../learn/crf.ts";
import type { Matrix } from "../learn/matrix.ts";
import type { Doc } from "../text/doc.ts";
import type { Word } from "../text/words.ts";

/** Phrases by their words' norms, as a tree. */
export type PhraseIndex<Value> = { values: Value[]; next?: Map<string, PhraseIndex<Value>> };

/** A phrase that training saw marked, with the index of its label and the share of its occurrences that were. */
export type KnownPhrase = { label: number; share: number };

/**
 * For each label: the token begins a known phrase, is inside one, ends one, or is one; how often the passage repeats the
 * phrase; and how many others compete with it, which matters where an ad's list of skills has a fixed length.
 */
export const PHRASE_COLUMNS = 6;
/** The gain lets these few columns weigh as much as a word's many. */
const [GAIN, LEAST_SHARE] = [4, 0.001];

export const phraseOf = (words: Word[]): string => words.map(({ norm }) => norm).join(" ");

export const phraseIn = ({ tokens }: Doc, { from, to }: Range): string =>
  phraseOf(tokens.slice(from, to).map(({ word }) => word));

export function indexPhrases<Value>(entries: Iterable<[phrase: string, value: Value]>): PhraseIndex<Value> {
  const root: PhraseIndex<Value> = { values: [] };
  for (const [phrase, value] of entries) {
    let node = root;
    for (const norm of phrase.split(" ")) {
      node.next ??= new Map();
      const child = node.next.get(norm) ?? { values: [] };
      node.next.set(norm, child);
      node = child;
    }
    node.values.push(value);
  }
  return root;
}

/** Every occurrence of every phrase within a sentence, overlapping ones too, in the order of their starts. */
export function findPhrases<Value>(
  root: PhraseIndex<Value>,
  { tokens }: Doc,
  sentences: Range[],
): (Range & { value: Value })[] {
  const found: (Range & { value: Value })[] = [];
  for (const sentence of sentences) {
    for (let from = sentence.from; from < sentence.to; from++) {
      let node: PhraseIndex<Value> | undefined = root;
      for (let to = from + 1; node && to <= sentence.to; to++) {
        const { norm } = tokens[to - 1].word;
        // An abbreviation's norm may be several words.
        if (norm.includes(" ")) for (const part of norm.split(" ")) node = node?.next?.get(part);
        else node = node.next?.get(norm);
        for (const value of node?.values ?? []) found.push({ from, to, value });
      }
    }
  }
  return found;
}

export const formatPhrase = (phrase: string, { label, share }: KnownPhrase): string =>
  [phrase, label, share.toFixed(3)].join("\t");

export function parsePhrase(line: string): [string, KnownPhrase] {
  const [phrase, label, share] = line.split("\t");
  return [phrase, { label: Number(label), share: Number(share) }];
}

/** Writes a passage's matches into the network's input, whose row `shift + i` is token `i`. The surest phrase wins a cell. */
export function markPhrases(input: Matrix, shift: number, doc: Doc, matches: (Range & { value: KnownPhrase })[]): void {
  const keys = matches.map(({ from, to, value }) => `${value.label} ${phraseIn(doc, { from, to })}`);
  const repeats = new Map<string, number>();
  let crowd = 0;
  for (const [at, key] of keys.entries()) {
    if (!repeats.has(key)) crowd += matches[at].value.share;
    repeats.set(key, (repeats.get(key) ?? 0) + 1);
  }
  for (const [at, { from, to, value }] of matches.entries()) {
    // A phrase that only an example's own group marked is, to that example, unknown.
    if (value.share < LEAST_SHARE) continue;
    for (let i = from; i < to; i++) {
      const offset = (shift + i) * input.columns + value.label * PHRASE_COLUMNS;
      const role = to - from === 1 ? 3 : i === from ? 0 : i === to - 1 ? 2 : 1;
      const raise = (column: number, level: number): void => {
        input.data[offset + column] = Math.max(input.data[offset + column], GAIN * level);
      };
      raise(role, value.share);
      raise(4, value.share * Math.log1p(Math.log(repeats.get(keys[at]) as number)));
      raise(5, (value.share * Math.log1p(crowd)) / 2);
    }
  }
}
