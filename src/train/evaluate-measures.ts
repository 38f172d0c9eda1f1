import { calibrationGaps, meanGap, type Outcome } from "../learn/calibrate.ts";
import { pick, seeded } from "../learn/random.ts";

/** Figures from 0 to 1, of any selection of rows by their indices. A row that is selected twice counts twice. */
export type Figures = (rows: number[]) => Record<string, number>;

export type Counts = { gold: number; found: number; right: number };
export type ClassResult = { label: string } & Counts & { precision: number; recall: number; f1: number };
export type Confusion = { gold: string; found: string; count: number };
export type Frequent = { text: string; count: number };

const [RESAMPLES, COMMONEST] = [500, 20];

/** To one decimal, with an exact tie going to the even digit, as in Python and R. */
export function inPercent(share: number): number {
  const value = 100 * share;
  return Number((value % 1 === 0.25 ? value - 0.05 : value).toFixed(1));
}

export const sum = <T>(items: T[], value: (item: T) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

export const mean = <T>(items: T[], value: (item: T) => number): number => sum(items, value) / items.length;

export function countIn<Key>(table: Map<Key, Counts>, key: Key): Counts {
  if (!table.has(key)) table.set(key, { gold: 0, found: 0, right: 0 });
  return table.get(key) as Counts;
}

export const ratesOf = ({ gold, found, right }: Counts): Pick<ClassResult, "precision" | "recall" | "f1"> => ({
  precision: inPercent(right / (found || 1)),
  recall: inPercent(right / (gold || 1)),
  f1: inPercent((2 * right) / (gold + found || 1)),
});

/** The largest classes first. */
export const classResults = (table: Map<string, Counts>): ClassResult[] =>
  [...table].map(([label, counts]) => ({ label, ...counts, ...ratesOf(counts) })).sort((a, b) => b.gold - a.gold);

export function commonest(texts: string[]): Frequent[] {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts]
    .map(([text, count]) => ({ text, count }))
    .sort((a, b) => b.count - a.count)
    .slice(0, COMMONEST);
}

export const commonestConfusions = (pairs: [gold: string, found: string][]): Confusion[] =>
  commonest(pairs.map((pair) => JSON.stringify(pair))).map(({ text, count }) => {
    const [gold, found] = JSON.parse(text);
    return { gold, found, count };
  });

/**
 * Sums the columns of any selection of rows. The bootstrap does so hundreds of times, so the values are packed, without
 * their zeros.
 */
export function columnSums<Row>(
  table: Row[],
  width: number,
  cellsOf: (row: Row, index: number) => Iterable<[column: number, value: number]>,
): (rows: number[]) => Float64Array {
  const [starts, cells] = [new Int32Array(table.length + 1), [] as number[]];
  for (const [index, row] of table.entries()) {
    for (const [column, value] of cellsOf(row, index)) if (value !== 0) cells.push(column, value);
    starts[index + 1] = cells.length;
  }
  const packed = Float64Array.from(cells);
  return (rows) => {
    const sums = new Float64Array(width);
    for (const row of rows)
      for (let at = starts[row]; at < starts[row + 1]; at += 2) sums[packed[at]] += packed[at + 1];
    return sums;
  };
}

/** Each label's counts in any selection of rows, from the counts of each row. */
export function labelCounts(tables: Map<string, Counts>[], labels: string[]): (rows: number[]) => Counts[] {
  const places = new Map(labels.map((label, place) => [label, 3 * place]));
  const sumsOf = columnSums(tables, 3 * labels.length, (table) =>
    [...table].flatMap(([label, { gold, found, right }]) =>
      [gold, found, right].map((count, i): [number, number] => [(places.get(label) as number) + i, count]),
    ),
  );
  return (rows) => {
    const sums = sumsOf(rows);
    return labels.map((_, i) => ({ gold: sums[3 * i], found: sums[3 * i + 1], right: sums[3 * i + 2] }));
  };
}

/** The calibration error, from each row's outcomes; nothing where the scores can't be probabilities. */
export function calibrationFigure(outcomes: Outcome[][]): Figures {
  const all = outcomes.flat();
  if (all.length === 0 || !all.every(({ chance }) => typeof chance === "number" && chance >= 0 && chance <= 1)) {
    return () => ({}) as Record<string, number>;
  }
  const sumsOf = columnSums(outcomes, 1 + calibrationGaps([]).length, (own) =>
    [own.length, ...calibrationGaps(own)].entries(),
  );
  return (rows) => {
    const sums = sumsOf(rows);
    return { calibration_error: meanGap(sums.subarray(1), sums[0]) };
  };
}

/** 95% percentile bootstrap intervals. Whole groups are drawn, since the rows of one are not independent. */
export function intervalsOf(figures: Figures, groups: number[][], seed: number): Record<string, [number, number]> {
  if (groups.length < 2) return {};
  const random = seeded(seed);
  const draws = Array.from({ length: RESAMPLES }, () => {
    const rows: number[] = [];
    for (let drawn = 0; drawn < groups.length; drawn++) for (const row of pick(groups, random)) rows.push(row);
    return figures(rows);
  });
  const interval = (name: string): [number, number] => {
    const values = Float64Array.from(draws.map((draw) => draw[name]).filter(Number.isFinite)).sort();
    const cut = Math.floor(0.025 * values.length);
    return [inPercent(values[cut]), inPercent(values[values.length - 1 - cut])];
  };
  return Object.fromEntries(Object.keys(draws[0]).map((name) => [name, interval(name)]));
}
