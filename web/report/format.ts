import type { Stretch } from "../../src/corpus/report/summary.ts";

const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const MONTH = new Intl.DateTimeFormat("en", { month: "short", year: "numeric", timeZone: "UTC" });

export const count = (value: number): string => WHOLE.format(value);

export const counted = (value: number, one: string, many = `${one}s`): string =>
  `${count(value)} ${value === 1 ? one : many}`;

export function percent(part: number, base = 1): string {
  if (base === 0) return "–";
  const share = (100 * part) / base;
  return share > 0 && share < 0.05 ? "<0.1%" : `${share.toFixed(1)}%`;
}

/** A change of share, in percentage points. */
export const points = (change: number): string => `${change < 0 ? "−" : "+"}${Math.abs(100 * change).toFixed(1)}`;

/** For a CSV cell. */
export const share = (part: number, base = 1): number | null => (base ? Number((part / base).toPrecision(6)) : null);

/** A median of advertised ranges is good to three figures at best. */
export const money = (amount: number): string => count(Number(amount.toPrecision(3)));

export function stretch({ from, to }: Stretch): string {
  const [first, last] = [from, to].map((month) => MONTH.format(new Date(month)));
  return from === to ? first : `${first} to ${last}`;
}

export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

export const fileName = (path: string): string => path.split(/[\\/]/).slice(-2).join("/");

/** Round values from 0 up to `most` or just beyond. */
export function ticks(most: number, wanted: number): number[] {
  const rough = (most || 1) / wanted;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.ceil((most || 1) / step - 1e-9) + 1 }, (_, i) => Number((i * step).toPrecision(6)));
}

export const width = (part: number, whole: number): string => `${((100 * part) / (whole || 1)).toFixed(2)}%`;
