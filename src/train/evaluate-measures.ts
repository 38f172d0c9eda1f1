import { calibrationError, type Outcome } from "../learn/calibrate.ts";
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

/** The calibration error, from each row's outcomes; nothing where the scores can't be probabilities. */
export function calibrationFigure(outcomes: Outcome[][]): Figures {
  const all = outcomes.flat();
  if (all.length === 0 || !all.every(({ chance }) => typeof chance === "number" && chance >= 0 && chance <= 1)) {
    return () => ({}) as Record<string, number>;
  }
  return (rows) => ({ calibration_error: calibrationError(rows.flatMap((row) => outcomes[row])) });
}

/** 95% percentile bootstrap intervals. Whole groups are drawn, since the rows of one are not independent. */
export function intervalsOf(figures: Figures, groups: number[][], seed: number): Record<string, [number, number]> {
  if (groups.length < 2) return {};
  const random = seeded(seed);
  const draws = Array.from({ length: RESAMPLES }, () => figures(groups.flatMap(() => pick(groups, random))));
  const interval = (name: string): [number, number] => {
    const values = Float64Array.from(draws.map((draw) => draw[name]).filter(Number.isFinite)).sort();
    const cut = Math.floor(0.025 * values.length);
    return [inPercent(values[cut]), inPercent(values[values.length - 1 - cut])];
  };
  return Object.fromEntries(Object.keys(draws[0]).map((name) => [name, interval(name)]));
}
