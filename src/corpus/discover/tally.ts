import { hashed } from "../../learn/random.ts";
import { combine } from "../dedupe/letters.ts";
import { monthOf } from "./growth.ts";
import { countListed, type MissedSkill } from "./listed.ts";
import { type Scan, type Sighting, WORD_SLOTS } from "./scan.ts";
import { HASHES, keepSmallest, recentHashes } from "./sketches.ts";

/** One use of a term: its window, cut at the term by tabs, and for the first few a longer stretch to show. */
export type Use = { window: string; label: string; place: Sighting[8]; id: string; text: string };

/**
 * What is known of one term. A voice is an employer or, where postings name none, a wording: a template has one voice,
 * however often it is posted.
 */
export type Entry = {
  key: string;
  postings: number;
  /** Sums over its postings. */
  confidence: number;
  labels: Record<string, number>;
  places: Partial<Record<Sighting[8], number>>;
  spellings: Map<string, number>;
  employers: number[];
  voices: number[];
  /** A sample with one use for each wording, and the hashes by which it is drawn. */
  uses: Use[];
  wordings: number[];
  first?: string;
  /** Voices in each month. */
  months: Map<number, number>;
  /** How many postings it may have had before it was counted. */
  unseen: number;
};

export type Tally = {
  entries: Map<string, Entry>;
  postings: number;
  copies: number;
  dated: number;
  /** Voices in each month: employers, and postings that name none. */
  months: Map<number, number>;
  /** By a word's slot, the postings that have it. */
  words: Uint32Array;
  listed: Map<string, MissedSkill>;
  /** Whether rare terms had to make room. */
  pruned: boolean;
};

export type Limits = { uses: number; terms: number };
type Source = Omit<Scan, "sightings" | "words" | "listed"> & { id: string };

export const EXAMPLES = 3;
const MOST_SPELLINGS = 8;
const EXAMPLE_REACH = 60;
/** The texts that terms seen once may keep alive, in characters. */
const WAITING_CHARACTERS = 30_000_000;

/** V8 keeps a whole posting alive behind a slice of it. */
const copied = (text: string): string => ` ${text}`.slice(1);

export function addTo<Key>(counts: Map<Key, number>, key: Key, count = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

/** A term's line, cut at whole words. */
function exampleOf(text: string, start: number, end: number): string {
  const before =
    text
      .slice(Math.max(0, start - EXAMPLE_REACH), start)
      .split("\n")
      .at(-1) ?? "";
  const [after] = text.slice(end, end + EXAMPLE_REACH).split("\n");
  return copied(
    (before.length < EXAMPLE_REACH ? before : before.replace(/^\S{0,20} /, "")) +
      text.slice(start, end) +
      (after.length < EXAMPLE_REACH ? after : after.replace(/ \S{0,20}$/, "")),
  );
}

function useOf({ text, id }: Source, sighting: Sighting, shown: boolean): Use {
  const [, start, end, windowStart, windowEnd, label, , , place] = sighting;
  const window = [text.slice(windowStart, start), text.slice(start, end), text.slice(end, windowEnd)].join("\t");
  return { window, label, place, id, text: shown ? exampleOf(text, start, end) : "" };
}

/** Lossy counting: drops the half of the terms that can have had the fewest postings, and gives that number. */
function prune(entries: Map<string, Entry>): number {
  const most = ({ postings, unseen }: Entry): number => postings + unseen;
  const floor = Float64Array.from(entries.values(), most).sort()[entries.size >> 1];
  for (const entry of entries.values()) if (most(entry) <= floor) entries.delete(entry.key);
  return floor;
}

/** Counts terms in fixed memory. The result depends on the order of the postings, and on nothing else. */
export function createTally(limits: Limits): {
  add: (scan: Scan, id: string) => void;
  finish: (keepSingle: (key: string) => boolean) => Tally;
} {
  const entries = new Map<string, Entry>();
  const tally: Tally = {
    entries,
    postings: 0,
    copies: 0,
    dated: 0,
    months: new Map(),
    words: new Uint32Array(WORD_SLOTS),
    listed: new Map(),
    pruned: false,
  };
  const hasMet = recentHashes();
  // Most phrases never recur, so each waits for its second posting before it gets an entry.
  let waiting = [new Map<string, [Source, Sighting]>(), new Map<string, [Source, Sighting]>()];
  let [waitingCharacters, unseen] = [0, 0];

  function count(entry: Entry, source: Source, sighting: Sighting): void {
    const [key, start, end, , , label, confidence, wording, place] = sighting;
    const { employer, date, text } = source;
    entry.postings++;
    entry.confidence += confidence;
    entry.labels[label] = (entry.labels[label] ?? 0) + 1;
    entry.places[place] = (entry.places[place] ?? 0) + 1;
    const spelling = text.slice(start, end);
    if (entry.spellings.has(spelling)) addTo(entry.spellings, spelling);
    else if (entry.spellings.size < MOST_SPELLINGS) addTo(entry.spellings, copied(spelling));
    if (employer !== undefined) keepSmallest(entry.employers, employer);
    keepSmallest(entry.voices, employer ?? wording);
    const at = keepSmallest(entry.wordings, wording, limits.uses);
    if (at >= 0) entry.uses.splice(at, 0, useOf(source, sighting, at < EXAMPLES));
    if (entry.uses.length > limits.uses) entry.uses.pop();
    if (!date) return;
    if (!entry.first || date < entry.first) entry.first = date;
    const month = monthOf(date);
    if (!hasMet(combine(combine(hashed(key, HASHES), employer ?? wording), month))) addTo(entry.months, month);
  }

  function open(source: Source, sighting: Sighting): Entry {
    const entry: Entry = {
      key: sighting[0],
      postings: 0,
      confidence: 0,
      labels: {},
      places: {},
      spellings: new Map(),
      employers: [],
      voices: [],
      uses: [],
      wordings: [],
      months: new Map(),
      unseen,
    };
    entries.set(entry.key, entry);
    count(entry, source, sighting);
    return entry;
  }

  function add({ sightings, words, listed, ...scan }: Scan, id: string): void {
    const source = { ...scan, id };
    const month = scan.date ? monthOf(scan.date) : 0;
    if (hasMet(combine(scan.fingerprint, month))) {
      tally.copies++;
      return;
    }
    tally.postings++;
    if (scan.date) tally.dated++;
    if (scan.date && (scan.employer === undefined || !hasMet(combine(combine(1, scan.employer), month))))
      addTo(tally.months, month);
    for (const slot of words) tally.words[slot]++;
    countListed(tally.listed, listed);
    for (const sighting of sightings) {
      const [key] = sighting;
      const earlier = entries.has(key) ? undefined : (waiting[0].get(key) ?? waiting[1].get(key));
      if (earlier) for (const generation of waiting) generation.delete(key);
      const entry = earlier ? open(...earlier) : entries.get(key);
      if (entry) count(entry, source, sighting);
      else waiting[0].set(key, [source, sighting]);
    }
    waitingCharacters += scan.text.length;
    if (waiting[0].size > 2 * limits.terms || waitingCharacters > WAITING_CHARACTERS) {
      tally.pruned ||= waiting[1].size > 0;
      [waiting, waitingCharacters] = [[new Map(), waiting[0]], 0];
    }
    if (entries.size > limits.terms) [unseen, tally.pruned] = [prune(entries), true];
  }

  function finish(keepSingle: (key: string) => boolean): Tally {
    for (const generation of waiting.reverse())
      for (const [key, once] of generation) if (keepSingle(key)) open(...once);
    return tally;
  }

  return { add, finish };
}
