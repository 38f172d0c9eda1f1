import { EMPTY_HASH, flagsAt, hashOn, indexKeys, type Keys, nextHash, PREFIX, placeOf, WHOLE } from "../text/keys.ts";

/** A unigram subword model. Short pieces at the start of a word carry `START`; longer ones stand anywhere. */
export type Pieces = { list: string[]; keys: Keys; costs: Float32Array };

export const START = "▁";
export const UNKNOWN = 0;
const [SHORT, LONGEST] = [3, 24];
const UNKNOWN_COST = 30;

const startsMarked = (text: string): boolean => text.charCodeAt(0) >= 97 && text.charCodeAt(0) <= 122;

/** From four letters on, a word and the same part of a compound share their row. Chinese has no word starts. */
export const pieceKey = (text: string, initial: boolean): string =>
  initial && text.length <= SHORT && startsMarked(text) ? START + text : text;

export const indexPieces = (list: string[], costs: Float32Array): Pieces => ({
  list,
  keys: indexKeys(list.length, (id) => list[id]),
  costs,
});

/** The piece that has this hash and is `length` letters of the text, or -1. */
function pieceAt({ list, keys }: Pieces, hash: number, text: string, from: number, length: number): number {
  let id = flagsAt(keys, hash) & WHOLE ? placeOf(keys, hash) : -1;
  while (id >= 0 && !(list[id].length === length && text.startsWith(list[id], from))) id = placeOf(keys, hash, id);
  return id;
}

const pieceOf = (pieces: Pieces, key: string): number => pieceAt(pieces, hashOn(EMPTY_HASH, key), key, 0, key.length);

/** The cheapest split of a folded word; a word that is itself a piece stays whole. */
export function segment(pieces: Pieces, word: string): number[] {
  const whole = pieceOf(pieces, pieceKey(word, true));
  if (whole >= 0) return [whole];
  // For each length of the word's start: the cost of its cheapest split, and that split's last piece and where it begins.
  const [totals, lasts, froms] = [Infinity, UNKNOWN, 0].map((start) => new Array<number>(word.length + 1).fill(start));
  const offer = (from: number, end: number, id: number, cost: number): void => {
    if (totals[from] + cost >= totals[end]) return;
    totals[end] = totals[from] + cost;
    lasts[end] = id;
    froms[end] = from;
  };
  totals[0] = 0;
  for (let from = 0; from < word.length; from++) {
    offer(from, from + 1, UNKNOWN, UNKNOWN_COST);
    const marked = from === 0 && startsMarked(word) ? SHORT : 0;
    for (let end = from + 1, hash = EMPTY_HASH; end <= word.length && end <= from + LONGEST; end++) {
      hash = nextHash(hash, word.charCodeAt(end - 1));
      if (end > marked && !(flagsAt(pieces.keys, hash) & PREFIX)) break;
      const id =
        end > marked ? pieceAt(pieces, hash, word, from, end - from) : pieceOf(pieces, START + word.slice(0, end));
      if (id >= 0) offer(from, end, id, pieces.costs[id]);
    }
  }
  const found: number[] = [];
  for (let end = word.length; end > 0; end = froms[end]) found.push(lasts[end]);
  return found.reverse();
}
