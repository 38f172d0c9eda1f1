import type { Quartiles } from "./summary.ts";

/** So many postings of a base. */
export type Share = [postings: number, base: number];

const Z95 = 1.959964;

/** Wilson's 95% interval. */
export function intervalOf([postings, base]: Share): [number, number] {
  const spread = Z95 * Math.sqrt((postings * (base - postings)) / base + Z95 ** 2 / 4);
  const bound = (sign: number) => (postings + Z95 ** 2 / 2 + sign * spread) / (base + Z95 ** 2);
  return [Math.max(0, bound(-1)), Math.min(1, bound(1))];
}

export const changeOf = (from: Share, to: Share): number => to[0] / to[1] - from[0] / from[1];

/** Newcombe's 95% interval of the change. */
export function changeInterval(from: Share, to: Share): [number, number] {
  const [a, b] = [from, to].map((share) => intervalOf(share).map((bound) => bound - share[0] / share[1]));
  return [changeOf(from, to) - Math.hypot(b[0], a[1]), changeOf(from, to) + Math.hypot(b[1], a[0])];
}

/** Cohen's h, by which 1% to 5% is about as large a step as 40% to 52%. */
export const effectOf = (from: Share, to: Share): number =>
  2 * (Math.asin(Math.sqrt(to[0] / to[1])) - Math.asin(Math.sqrt(from[0] / from[1])));

/** The change in standard errors. */
export function zOf(from: Share, to: Share): number {
  const pooled = (from[0] + to[0]) / (from[1] + to[1]);
  return changeOf(from, to) / Math.sqrt(pooled * (1 - pooled) * (1 / from[1] + 1 / to[1])) || 0;
}

/** Both tails of the normal distribution, after Abramowitz and Stegun 7.1.26. */
export function chanceOf(z: number): number {
  const t = 1 / (1 + (0.3275911 * Math.abs(z)) / Math.SQRT2);
  const series = [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592];
  return series.reduce((sum, term) => (sum + term) * t, 0) * Math.exp(-(z * z) / 2);
}

/** Benjamini and Hochberg: the largest chance that passes at this false discovery rate, or -1. */
export const passingChance = (chances: number[], rate: number): number =>
  chances.toSorted((a, b) => a - b).findLast((chance, i) => chance <= (rate * (i + 1)) / chances.length) ?? -1;

/** Dunning's log-likelihood of a share in a group against that in the rest of `all`; 0 where it is no higher. */
export function keynessOf(group: Share, all: Share): number {
  const rest: Share = [all[0] - group[0], all[1] - group[1]];
  if (!(changeOf(rest, group) > 0)) return 0;
  const term = (count: number, base: number) => count && count * Math.log(count / base);
  const likelihood = ([postings, base]: Share) => term(postings, base) + term(base - postings, base);
  return 2 * (likelihood(group) + likelihood(rest) - likelihood(all));
}

/** A keyness that chance reaches less than once in a hundred times. */
export const KEY = 6.63;

/** Interpolated, as R and Excel do by default. */
export function quartilesOf(values: ArrayLike<number>): Quartiles | null {
  if (values.length === 0) return null;
  const sorted = new Float64Array(values).sort();
  const [low, median, high] = [0.25, 0.5, 0.75].map((part) => {
    const at = part * (sorted.length - 1);
    return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
  });
  return { postings: sorted.length, low, median, high };
}
