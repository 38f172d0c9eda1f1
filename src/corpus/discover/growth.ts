import { rounded } from "../../learn/calibrate.ts";

/** The change in a term's share, with a 95% interval: 0.5 is half as much again in each year or month. */
export type Growth = { rate: number; low: number; high: number; per: "year" | "month" };

/** Fewer voices than this make no trend. */
export const FEWEST_VOICES = 3;
/** The prior's deviation of the change in log share over all the months. It keeps a term that is new at the end finite. */
const PRIOR = 5;
const Z = 1.96;

export const monthOf = (date: string): number => 12 * Number(date.slice(0, 4)) + Number(date.slice(5, 7)) - 1;

/**
 * Fits share = exp(a + b × time) to monthly counts by Poisson regression. The interval widens where the months scatter
 * more than chance would have them, or where the same few voices are counted in month after month.
 */
export function growthOf(counts: Map<number, number>, base: Map<number, number>, voices: number): Growth | null {
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  if (base.size < 2 || Math.min(voices, total) < FEWEST_VOICES) return null;
  const months = [...base.keys()].sort((a, b) => a - b);
  const span = months[months.length - 1] - months[0];
  const times = months.map((month) => (month - months[0]) / span);
  const observed = months.map((month) => counts.get(month) ?? 0);
  const sum = (of: (i: number) => number): number => months.reduce((sum, _, i) => sum + of(i), 0);
  const observedTime = sum((i) => observed[i] * times[i]);
  let [slope, information, expected] = [0, 0, observed];
  for (let step = 0, change = 1; step < 50 && Math.abs(change) > 1e-6; step++) {
    const weights = months.map((month, i) => (base.get(month) as number) * Math.exp(slope * times[i]));
    const scale = total / sum((i) => weights[i]);
    expected = weights.map((weight) => weight * scale);
    const mean = sum((i) => expected[i] * times[i]) / total;
    information = sum((i) => expected[i] * (times[i] - mean) ** 2) + PRIOR ** -2;
    change = Math.max(-2, Math.min(2, (observedTime - total * mean - slope / PRIOR ** 2) / information));
    slope += change;
  }
  // A month that expects less than one sighting says little about scatter.
  const scatter =
    sum((i) => (observed[i] - expected[i]) ** 2 / Math.max(1, expected[i])) / Math.max(1, months.length - 2);
  const margin = Z * Math.sqrt(Math.max(1, scatter, total / voices) / information);
  const unit = span >= 11 ? 12 : 1;
  const [rate, low, high] = [0, -margin, margin].map((shift) => rounded(Math.expm1(((slope + shift) * unit) / span)));
  return { rate, low, high, per: unit === 12 ? "year" : "month" };
}
