import { combine, hashRange, isHan, type Letters, SENTENCE } from "./letters.ts";

/** A chunk has 20 letters or 5 Chinese characters on average. */
const [LETTER_ODDS, HAN_ODDS] = [20, 5].map((length) => Math.floor(2 ** 24 / length));
const MOST_CHUNKS = 256;
const OPENING_LETTERS = 24;
const MOST_OPENINGS = 12;

/** A short hash for each chunk. The last few letters decide where one ends, so two copies are cut alike. */
export function chunksOf({ codes }: Letters): number[] {
  const chunks: number[] = [];
  let recent = 0;
  let hash = 0;
  for (let i = 0; i < codes.length && chunks.length < MOST_CHUNKS; i++) {
    const code = codes[i];
    const han = isHan(code);
    recent = ((recent << (han ? 16 : 7)) + code) | 0;
    hash = Math.imul(hash ^ code, 0x01000193);
    // No chunk ends before `recent` is full, so a header spoils only the first.
    const ends = Math.imul(recent, 0x9e3779b1) >>> 8 < (han ? HAN_ODDS : LETTER_ODDS) && i >= 4;
    if (ends || i === codes.length - 1) {
      chunks.push(combine(hash, 0) & 0xffff);
      hash = recent;
    }
  }
  return chunks;
}

/** How the first sentences start. A copy under a header has its original's first among them. */
export function openingsOf({ codes, marks }: Letters): number[] {
  const openings: number[] = [];
  for (let i = 0; i < codes.length && openings.length < MOST_OPENINGS; i++) {
    if (marks[i] & SENTENCE) openings.push(hashRange(codes, i, i + OPENING_LETTERS));
  }
  return openings;
}

const seenIn = new Float64Array(0x10000);
let round = 0;

/** For each of `chunks`, whether `other` has it. */
export function sharedChunks(chunks: Uint16Array, other: Uint16Array): boolean[] {
  round++;
  for (const chunk of other) seenIn[chunk] = round;
  const shared: boolean[] = [];
  for (const chunk of chunks) shared.push(seenIn[chunk] === round);
  return shared;
}
