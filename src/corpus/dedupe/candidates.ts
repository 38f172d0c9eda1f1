import { combine, hashAll } from "./letters.ts";
import type { Sketch } from "./sketch.ts";

const BUCKET_SIZE = 4;
const SHORTEST_PREFIX = 4;
const ANCHORS_OF_PREFIX = 2;
const ANCHORS_OF_TEXT = 4;
const ANCHOR_SLOTS = 3;
const LOAD = 0.8;

const placeKey = ({ town, titlePlace }: Sketch): number => hashAll(town.length > 0 ? town : titlePlace);

/** Equal for postings that differ in nothing that is compared. */
export const exactKey = (sketch: Sketch): number =>
  hashAll([sketch.text, sketch.title[0] ?? 0, placeKey(sketch), hashAll(sketch.titlePlace), hashAll(sketch.company)]);

/**
 * Hashes of which a copy is likely to have one: the smallest among the text's pairs of chunks, as in MinHash, and
 * among its first 4, 8, 16… pairs, which a cut-off copy keeps. The first slots tell one template's towns apart.
 */
export function anchorsOf(sketch: Sketch): number[] {
  const { chunks, slots } = sketch;
  const anchors = new Set([exactKey(sketch), sketch.text || (sketch.title[0] ?? 0)]);
  const smallest: number[] = [];
  for (let i = 1; i < chunks.length; i++) {
    const pair = combine(0, (chunks[i - 1] << 16) | chunks[i]);
    if (smallest.length < ANCHORS_OF_TEXT || pair < smallest[ANCHORS_OF_TEXT - 1]) {
      let at = Math.min(smallest.length, ANCHORS_OF_TEXT - 1);
      for (; at > 0 && smallest[at - 1] > pair; at--) smallest[at] = smallest[at - 1];
      smallest[at] = pair;
    }
    const endsPrefix = i >= SHORTEST_PREFIX && (i & (i - 1)) === 0;
    if (endsPrefix) for (const anchor of smallest.slice(0, ANCHORS_OF_PREFIX)) anchors.add(anchor);
  }
  for (const anchor of smallest) anchors.add(anchor);
  for (let i = 0; i < Math.min(slots.length, 2 * ANCHOR_SLOTS); i += 2) anchors.add(hashAll([slots[i], slots[i + 1]]));
  return [...anchors];
}

export type Candidates = {
  /** The postings that share an anchor with this one. */
  found: Set<number>;
  /** Files the posting under its anchors. Call it before the next search, or not at all. */
  add: (posting: number) => void;
};

/**
 * A hash table from anchors to postings, for at most `anchorCount` entries. A full bucket overflows into one for the
 * same anchor and title, and that into one for the same place too, which keeps its latest. So a search has a fixed
 * cost, and still finds a repost among any number of postings from one template.
 */
export function candidateIndex(anchorCount: number): (sketch: Sketch) => Candidates {
  const size = Math.ceil(anchorCount / LOAD) + 1;
  const keys = new Int32Array(size);
  /** A posting's number plus one; 0 is a free entry. */
  const postings = new Uint32Array(size);
  const next = (at: number): number => (at + 1 === size ? 0 : at + 1);

  function entriesOf(key: number): number[] {
    const entries: number[] = [];
    for (let at = (key >>> 0) % size; postings[at] !== 0; at = next(at)) if (keys[at] === key) entries.push(at);
    return entries;
  }

  function file(key: number, entries: number[], posting: number): void {
    if (entries.length >= BUCKET_SIZE) {
      for (const [i, at] of entries.entries()) postings[at] = postings[entries[i + 1]] ?? posting + 1;
      return;
    }
    let at = (key >>> 0) % size;
    while (postings[at] !== 0) at = next(at);
    keys[at] = key;
    postings[at] = posting + 1;
  }

  return (sketch) => {
    const scopes = [0, sketch.title[0] ?? 0, placeKey(sketch)];
    const found = new Set<number>();
    const buckets = anchorsOf(sketch).map((anchor) => {
      let key = anchor;
      let entries: number[] = [];
      for (const scope of scopes) {
        key = combine(key, scope);
        entries = entriesOf(key);
        for (const at of entries) found.add(postings[at] - 1);
        if (entries.length < BUCKET_SIZE) break;
      }
      return { key, entries };
    });
    return {
      found,
      add(posting) {
        for (const { key, entries } of buckets) file(key, entries, posting);
      },
    };
  };
}
