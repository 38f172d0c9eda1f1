import { keepSmallest } from "./sketches.ts";
import { addTo, type Entry } from "./tally.ts";

/** Shorter words are often one letter from another word. */
const SHORTEST_SLIP = 8;
const VERSION = /(?<=[a-z]{4})\d{1,2}x?$/;

/** A key without one of its inner letters, and with two neighbours swapped. Another letter makes another word: "wedding". */
function slipsOf(key: string): string[] {
  if (key.length <= SHORTEST_SLIP || !/^[a-z]+$/.test(key)) return [];
  return [...key.slice(2)].flatMap((_, i) => [
    key.slice(0, i + 1) + key.slice(i + 2),
    key.slice(0, i + 1) + key[i + 2] + key[i + 1] + key.slice(i + 3),
  ]);
}

/** Keys, to be found by their other spellings: "kubernetes" by "kuberntes", "angular" by "angular2". */
export function spellingIndex<T>(): { add: (key: string, value: T) => void; get: (key: string) => T | undefined } {
  const exact = new Map<string, T>();
  // By their ends, which a slip leaves alone on one side: far fewer than all their slips.
  const byEdge = new Map<string, string[]>();
  const edgesOf = (key: string, length: number): string[] => [
    `${key.slice(0, 4)}${length}`,
    `${length}${key.slice(-4)}`,
  ];
  return {
    add(key, value) {
      if (exact.has(key)) return;
      exact.set(key, value);
      if (key.length <= SHORTEST_SLIP) return;
      for (const edge of edgesOf(key, key.length)) byEdge.get(edge)?.push(key) ?? byEdge.set(edge, [key]);
    },
    get(key) {
      const longer = edgesOf(key, key.length + 1).flatMap((edge) => byEdge.get(edge) ?? []);
      const found =
        [key, key.replace(VERSION, ""), ...slipsOf(key)].find((other) => exact.has(other)) ??
        longer.find((other) => lacksOneLetter(key, other));
      return found === undefined ? undefined : exact.get(found);
    },
  };
}

function lacksOneLetter(key: string, longer: string): boolean {
  let at = 0;
  while (at < key.length && key[at] === longer[at]) at++;
  return at > 0 && at < key.length && longer.endsWith(key.slice(at)) && /^[a-z]+$/.test(longer);
}

function absorb(entry: Entry, variant: Entry): void {
  entry.postings += variant.postings;
  entry.confidence += variant.confidence;
  for (const field of ["labels", "places"] as const) {
    const [ours, theirs]: Record<string, number>[] = [entry[field], variant[field]];
    for (const [name, count] of Object.entries(theirs)) ours[name] = (ours[name] ?? 0) + count;
  }
  for (const [spelling, count] of variant.spellings) addTo(entry.spellings, spelling, count);
  for (const [month, count] of variant.months) addTo(entry.months, month, count);
  for (const field of ["employers", "voices"] as const)
    for (const hash of variant[field]) keepSmallest(entry[field], hash);
  if (variant.first && !(entry.first && entry.first < variant.first)) entry.first = variant.first;
}

/** Folds each entry into a more frequent one of which it is a slip or a version. The most frequent come first. */
export function mergeVariants(entries: Entry[]): Entry[] {
  const index = spellingIndex<Entry>();
  return entries
    .toSorted((a, b) => b.postings - a.postings || (a.key < b.key ? -1 : 1))
    .filter((entry) => {
      const main = index.get(entry.key);
      if (main) absorb(main, entry);
      else index.add(entry.key, entry);
      return !main;
    });
}

/** The most frequent first, and each once whatever its case. */
export function spellingsOf({ spellings }: Entry): string[] {
  const sorted = [...spellings].sort((a, b) => b[1] - a[1]).map(([text]) => text.replace(/\s+/g, " "));
  return sorted.filter((text, i) => sorted.findIndex((other) => other.toLowerCase() === text.toLowerCase()) === i);
}
