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
export type Sketch = Record<(typeof LISTS)[number], Uint32Array> & { text: number; chunks: Uint16Array };

/** A posting's sketch as bytes to store. `plain` is its text without markup. */
export function packSketch({ title = "", location = "", company = "" }: Posting, plain: string): Uint8Array {
  const employer = companyWords(company);
  const { keys, place } = readTitle(title, location, employer);
  const { town, area, state } = readLocation(location);
  const letters = readLetters(plain);
  const chunks = chunksOf(letters);
  const names = [place, town, area, state, employer.map(hashWord)].map((words) => words.slice(0, MOST_WORDS));
  const lists = [keys, ...names, slotsOf(letters), openingsOf(letters).slice(0, keys.length > 0 ? 1 : undefined)];

  let at = HEADER;
  const words = new Uint32Array(lists.reduce((sum, list) => sum + list.length, at) + Math.ceil(chunks.length / 2));
  const bytes = new Uint8Array(words.buffer);
  words.set([chunks.length > 0 ? hashRange(letters.codes) : 0, chunks.length], HEADER - 2);
  for (const [i, list] of lists.entries()) {
    bytes[i] = list.length;
    words.set(list, at);
    at += list.length;
  }
  new Uint16Array(words.buffer, 4 * at).set(chunks);
  return bytes;
}

export function unpackSketch(bytes: Uint8Array): Sketch {
  const words = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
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
