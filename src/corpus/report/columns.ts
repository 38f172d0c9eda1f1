const BITS = 16;
const CHUNK = 1 << BITS;

/** A growing list of whole numbers from 0 up. */
export type Numbers = { push: (value: number) => void; at: (index: number) => number; size: () => number };

function narrowest(values: Float64Array): ArrayLike<number> {
  const most = values.reduce((a, b) => Math.max(a, b));
  if (most < 2 ** 8) return new Uint8Array(values);
  if (most < 2 ** 16) return new Uint16Array(values);
  return most < 2 ** 32 ? new Uint32Array(values) : values.slice();
}

/** Each full chunk shrinks to the width that its values need, so a posting takes a few dozen bytes. */
export function numbers(): Numbers {
  const open = new Float64Array(CHUNK);
  const chunks: ArrayLike<number>[] = [open];
  let size = 0;
  return {
    push(value) {
      open[size++ % CHUNK] = value;
      if (size % CHUNK === 0) chunks.splice(-1, 0, narrowest(open));
    },
    at: (index) => chunks[index >>> BITS][index & (CHUNK - 1)],
    size: () => size,
  };
}

/** Numbers values in the order in which they are first seen. */
export type Dictionary<T> = { values: T[]; placeOf: (value: T) => number };

export function dictionary<T>(...first: T[]): Dictionary<T> {
  const places = new Map(first.map((value, place) => [value, place]));
  const values = first;
  function placeOf(value: T): number {
    const known = places.get(value);
    if (known !== undefined) return known;
    places.set(value, values.length);
    return values.push(value) - 1;
  }
  return { values, placeOf };
}

/** A value, or null, for each posting. The place of null is 0. */
export type Category<T> = { values: (T | null)[]; push: (value: T | null) => void; at: Numbers["at"] };

export function category<T>(): Category<T> {
  const [{ values, placeOf }, places] = [dictionary<T | null>(null), numbers()];
  return { values, push: (value) => places.push(placeOf(value)), at: places.at };
}

export const range = (count: number): Uint32Array => new Uint32Array(count).map((_, index) => index);

/** Each item's place in an order. */
export function inverted(order: Uint32Array): Uint32Array {
  const ranks = new Uint32Array(order.length);
  for (const [rank, item] of order.entries()) ranks[item] = rank;
  return ranks;
}

/** A stable counting sort. The rows with key k are `sorted.subarray(starts[k], starts[k + 1])`. */
export function sortedBy(
  rows: Uint32Array,
  keys: number,
  keyOf: (row: number) => number,
): { sorted: Uint32Array; starts: Uint32Array } {
  const starts = new Uint32Array(keys + 1);
  for (const row of rows) starts[keyOf(row) + 1]++;
  for (let key = 0; key < keys; key++) starts[key + 1] += starts[key];
  const [sorted, next] = [new Uint32Array(rows.length), starts.slice()];
  for (const row of rows) sorted[next[keyOf(row)]++] = row;
  return { sorted, starts };
}

/** The rows of each key. */
export function groupedBy(rows: Uint32Array, keys: number, keyOf: (row: number) => number): Uint32Array[] {
  const { sorted, starts } = sortedBy(rows, keys, keyOf);
  return Array.from({ length: keys }, (_, key) => sorted.subarray(starts[key], starts[key + 1]));
}

export const sum = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);

export function increment<T>(counts: Map<T, number>, key: T, by = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}

/** The same order on every system. */
export const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** The items with the highest scores. Ties keep their order. */
export const best = <T>(items: Iterable<T>, count: number, score: (item: T) => number): T[] =>
  Array.from(items, (item) => ({ item, score: score(item) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ item }) => item);
