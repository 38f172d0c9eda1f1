import { CHINESE_PLACES, PLACES } from "../../occupations/place-names.ts";
import { CHINESE_DISTRICT_ENDINGS, CHINESE_PLACE_CUES, NAME_PREFIXES, NOT_PLACES, PLACE_CUES } from "./cues.ts";
import { AFTER_ELLIPSIS, CAPITAL, hashRange, isHan, type Letters, readLetters, WORD } from "./letters.ts";

const CONTEXT_LETTERS = 10;
const CONTEXT_HAN = 4;
const LONGEST_DISTRICT = 8;
const MOST_SLOTS = 24;

const hashesOf = (words: string[]) => new Set(words.map((word) => hashRange(readLetters(word).codes)));
const [CUES, PREFIXES, IGNORED] = [PLACE_CUES, NAME_PREFIXES, NOT_PLACES].map(hashesOf);
const TOWNS = new Set(PLACES.split(/,\s*/).map((name) => nameAt(readLetters(name), 0).hash));

const pairOf = (first: number, second: number): number => (first << 15) ^ second;
const pairsOf = (words: string[]) => new Set(words.map((word) => pairOf(word.charCodeAt(0), word.charCodeAt(1))));
const [CHINESE_CUES, CHINESE_TOWNS] = [CHINESE_PLACE_CUES, CHINESE_PLACES.split(/\s+/)].map(pairsOf);

function wordEnd({ codes, marks }: Letters, start: number): number {
  let end = start + 1;
  while (end < codes.length && !(marks[end] & WORD) && !isHan(codes[end])) end++;
  return end;
}

function nameAt(letters: Letters, start: number): { hash: number; end: number } {
  const end = wordEnd(letters, start);
  const hash = hashRange(letters.codes, start, end);
  if (!PREFIXES.has(hash)) return { hash, end };
  const next = wordEnd(letters, end);
  return { hash: hashRange(letters.codes, start, next), end: next };
}

function followsCue({ codes, marks }: Letters, start: number): boolean {
  let before = start - 1;
  while (before > 0 && !(marks[before] & WORD)) before--;
  return CUES.has(hashRange(codes, before, start));
}

/** Chinese has no word ends: a name runs to its district's ending, or else has two characters. */
function chineseNameAt({ codes }: Letters, start: number): number {
  const ahead = codes.subarray(start, start + LONGEST_DISTRICT);
  const ending = ahead.findIndex((code) => CHINESE_DISTRICT_ENDINGS.includes(String.fromCharCode(code)));
  return hashRange(ahead, 0, Math.max(ending + 1, 2));
}

/**
 * Where a text may name a place, as pairs of hashes: the letters before, and the name.
 * A wrong guess does no harm, since a slot counts only when another text fills it differently.
 */
export function slotsOf(letters: Letters): number[] {
  const { codes, marks } = letters;
  const slots: number[] = [];
  for (let i = 0; i < codes.length - 1 && slots.length < 2 * MOST_SLOTS; i++) {
    if (isHan(codes[i])) {
      if (
        CHINESE_TOWNS.has(pairOf(codes[i], codes[i + 1])) ||
        (i > 1 && CHINESE_CUES.has(pairOf(codes[i - 2], codes[i - 1])))
      ) {
        slots.push(hashRange(codes, i - CONTEXT_HAN, i), chineseNameAt(letters, i));
      }
    } else if (marks[i] & CAPITAL && marks[i] & WORD) {
      const { hash, end } = nameAt(letters, i);
      const isWhole = !(marks[end] & AFTER_ELLIPSIS);
      if (TOWNS.has(hash) || (isWhole && followsCue(letters, i) && !IGNORED.has(hash))) {
        slots.push(hashRange(codes, i - CONTEXT_LETTERS, i), hash);
      }
    }
  }
  return slots;
}

/** The contexts in which `slots` has a name that `other` lacks there. */
function ownContexts(slots: Int32Array, other: Int32Array): number[] {
  const contexts: number[] = [];
  for (let i = 0; i < slots.length; i += 2) {
    let j = 0;
    while (j < other.length && (other[j] !== slots[i] || other[j + 1] !== slots[i + 1])) j += 2;
    if (j >= other.length) contexts.push(slots[i]);
  }
  return contexts;
}

/** Whether the same words lead up to different places. A place that only one text has is no swap. */
export function isSwapped(a: Int32Array, b: Int32Array): boolean {
  const contexts = ownContexts(a, b);
  return contexts.length > 0 && ownContexts(b, a).some((context) => contexts.includes(context));
}
