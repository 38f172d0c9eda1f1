import { rounded } from "../../learn/calibrate.ts";
import type { Kappas } from "./types.ts";
import { groupsOf } from "./votes.ts";

/** The category that each reviewer gave one item. */
export type Ratings = [reviewer: string, category: string][];

const kappaOf = (observed: number, expected: number): number | null =>
  expected < 1 - 1e-12 ? rounded((observed - expected) / (1 - expected)) : null;

function sharesOf(categories: string[]): Map<string, number> {
  const groups = groupsOf(categories, (category) => category);
  return new Map([...groups].map(([category, { length }]) => [category, length / categories.length]));
}

export function cohenKappa(pairs: [string, string][]): number | null {
  const [first, second] = [0, 1].map((side) => sharesOf(pairs.map((pair) => pair[side])));
  const expected = [...first].reduce((sum, [category, share]) => sum + share * (second.get(category) ?? 0), 0);
  return pairs.length > 0 ? kappaOf(pairs.filter(([a, b]) => a === b).length / pairs.length, expected) : null;
}

/** Items may differ in their number of ratings, from two up; each item counts the same. */
export function fleissKappa(items: string[][]): number | null {
  const totals = new Map<string, number>();
  let observed = 0;
  for (const item of items) {
    for (const [category, share] of sharesOf(item)) {
      observed += (share * (share * item.length - 1)) / (item.length - 1) / items.length;
      totals.set(category, (totals.get(category) ?? 0) + share / items.length);
    }
  }
  const expected = [...totals.values()].reduce((sum, share) => sum + share * share, 0);
  return items.length > 0 ? kappaOf(observed, expected) : null;
}

export const pairsOf = <T>(items: T[]): [T, T][] =>
  items.flatMap((first, i) => items.slice(i + 1).map((second): [T, T] => [first, second]));

export function kappasOf(items: Ratings[]): Kappas {
  const pairs = items.flatMap((ratings) => pairsOf(ratings.toSorted(([a], [b]) => (a < b ? -1 : 1))));
  return {
    items: items.length,
    fleiss: fleissKappa(items.map((ratings) => ratings.map(([, category]) => category))),
    cohen: [...groupsOf(pairs, ([[a], [b]]) => `${a}\n${b}`).values()].map((own) => ({
      reviewers: [own[0][0][0], own[0][1][0]],
      items: own.length,
      kappa: cohenKappa(own.map(([[, a], [, b]]) => [a, b])),
    })),
  };
}
