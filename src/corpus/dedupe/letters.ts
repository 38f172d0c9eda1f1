import { foldLetters, foldScript } from "../../text/fold.ts";
import { decodeEntities, isHtml, unescapeHtml, visiblePieces } from "../../text/html.ts";

/** A text's folded letters without its spaces, digits and punctuation, which are what boards change. */
export type Letters = { codes: Uint16Array; marks: Uint8Array };

/** What `marks` remembers of the text at and just before each letter. */
export const WORD = 1;
export const CAPITAL = 2;
export const SENTENCE = 4;
export const AFTER_ELLIPSIS = 8;

const LETTER = 16;
const LONGEST_TEXT = 50_000;
const ADDRESS = /https?:\/\/[!-(*-~]+|\]\((?:mailto:|\/)[!-(*-~]*/g;
const SENTENCE_END = /[\n.!?:;|。—–\])】]/;

const kinds = new Uint8Array(0x10000);
/** One letter, or two for "ä", in the halves of each entry. */
const folds = new Int32Array(0x10000);
const codes = new Uint16Array(2 * LONGEST_TEXT);
const marks = new Uint8Array(2 * LONGEST_TEXT);

function learn(code: number): number {
  const char = String.fromCharCode(code);
  const folded = foldLetters(foldScript(char));
  if (/^\p{L}/u.test(folded)) {
    folds[code] = folded.charCodeAt(0) | (folded.charCodeAt(1) << 16);
    kinds[code] = LETTER | (char === char.toLowerCase() ? 0 : CAPITAL);
  } else kinds[code] = WORD | (SENTENCE_END.test(folded) ? SENTENCE : 0) | (folded === "..." ? AFTER_ELLIPSIS : 0);
  return kinds[code];
}

/** The part of `cleanText` that changes letters. Its Markdown and spacing steps would double the time. */
export function withoutTags(source: string): string {
  const { text } = unescapeHtml(source);
  return isHtml(text)
    ? visiblePieces(text)
        .map((piece) => piece.text)
        .join("")
    : decodeEntities(text).text;
}

/** Reads text that has no tags. The result holds until the next call, which reuses its memory. */
export function readLetters(plain: string): Letters {
  const text = plain.slice(0, LONGEST_TEXT).normalize().replace(ADDRESS, " ").replaceAll("...", "…");
  let count = 0;
  let pending = WORD | SENTENCE;
  let previous = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const kind = kinds[code] || learn(code);
    if (kind & LETTER) {
      // A capital after a small letter is where a scraper lost a line break.
      marks[count] = pending | (kind & CAPITAL) | (kind & CAPITAL && previous === LETTER ? WORD | SENTENCE : 0);
      pending = 0;
      const fold = folds[code];
      codes[count++] = fold;
      if (fold >>> 16) {
        marks[count] = 0;
        codes[count++] = fold >>> 16;
      }
    } else pending |= kind;
    previous = kind;
  }
  if (count < marks.length) marks[count] = pending;
  return { codes: codes.subarray(0, count), marks: marks.subarray(0, count + 1) };
}

export const isHan = (code: number): boolean => code >= 0x3400 && code < 0xa000;

/** Adds a number to a hash. Hashes are signed, since V8 handles those without allocating. */
export function combine(hash: number, value: number): number {
  const bits = (Math.imul(hash ^ value, 0x9e3779b1) + 0x7f4a7c15) | 0;
  return bits ^ (bits >>> 15);
}

export function hashRange(codes: Uint16Array, start = 0, end = codes.length): number {
  let hash = 1;
  for (let i = Math.max(start, 0); i < end && i < codes.length; i++) hash = combine(hash, codes[i]);
  return hash;
}

export function hashAll(values: Iterable<number>): number {
  let hash = 1;
  for (const value of values) hash = combine(hash, value);
  return hash;
}
