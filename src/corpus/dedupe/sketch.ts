import type { Posting } from "../../record.ts";
import { chunksOf, openingsOf } from "./chunks.ts";
import { hashRange, readLetters } from "./letters.ts";
import { companyWords, hashWord, readLocation } from "./names.ts";
import { slotsOf } from "./slots.ts";
import { readTitle } from "./title.ts";

const LISTS = ["title", "titlePlace", "town", "area", "state", "company", "slots", "openings"] as const;
const MOST_WORDS = 8;
/** A byte for each list's length, then the text's hash and the number of chunks. */
const HEADER = LISTS.length / 4 + 2;

/** All that is kept of a posting: hashes. `text` is 0 where there is none. */
export type Sketch = Record<(typeof LISTS)[number], Int32Array> & { text: number; chunks: Uint16Array };

const packed = new Uint8Array(4096);
const [words, halves] = [new Int32Array(packed.buffer), new Uint16Array(packed.buffer)];

/** A posting's sketch as bytes, to be stored before the next call. `plain` is its text without tags. */
export function packSketch({ title = "", location = "", company = "" }: Posting, plain: string): Uint8Array {
  const employer = companyWords(company);
  const { keys, place } = readTitle(title, location, employer);
  const { town, area, state } = readLocation(location);
  const letters = readLetters(plain);
  const chunks = chunksOf(letters);
  const names = [place, town, area, state, employer.map(hashWord)].map((name) => name.slice(0, MOST_WORDS));
  const lists = [keys, ...names, slotsOf(letters), openingsOf(letters).slice(0, keys.length > 0 ? 1 : undefined)];

  words[HEADER - 2] = chunks.length > 0 ? hashRange(letters.codes) : 0;
  words[HEADER - 1] = chunks.length;
  let at = HEADER;
  for (const [i, list] of lists.entries()) {
    packed[i] = list.length;
    for (const word of list) words[at++] = word;
  }
  halves.set(chunks, 2 * at);
  return packed.subarray(0, 4 * at + 2 * chunks.length);
}

export function unpackSketch(bytes: Uint8Array): Sketch {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let at = HEADER;
  let list = 0;
  const next = () => {
    at += bytes[list];
    return words.subarray(at - bytes[list++], at);
  };
  return {
    title: next(),
    titlePlace: next(),
    town: next(),
    area: next(),
    state: next(),
    company: next(),
    slots: next(),
    openings: next(),
    text: words[HEADER - 2],
    chunks: new Uint16Array(bytes.buffer, bytes.byteOffset + 4 * at, words[HEADER - 1]),
  };
}
