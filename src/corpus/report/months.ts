import { sum } from "./columns.ts";
import type { Stretch, Time } from "./summary.ts";

export type Unit = Time["unit"];

/** Postings by month. A month is a number, counted from the year 0. */
export type Months = Map<number, number>;

export const MONTHS_IN: Record<Unit, number> = { month: 1, quarter: 3, year: 12 };

/** 0 where there is no date. */
export function monthOf(date: string | null | undefined): number {
  const [, year, month] = /^((?:19|20)\d\d)-(0[1-9]|1[0-2])(?!\d)/.exec(date ?? "") ?? [];
  return year ? Number(year) * 12 + Number(month) - 1 : 0;
}

/** `2024-03`, `2024-Q1` or `2024`. */
export function periodName(month: number, unit: Unit = "month"): string {
  const [year, part] = [Math.floor(month / 12), Math.floor((month % 12) / MONTHS_IN[unit]) + 1];
  return { month: `${year}-${String(part).padStart(2, "0")}`, quarter: `${year}-Q${part}`, year: `${year}` }[unit];
}

export const inOrder = (months: Months): number[] => [...months.keys()].sort((a, b) => a - b);

export const postingsIn = (months: Months, chosen: number[]): number =>
  sum(chosen.map((month) => months.get(month) ?? 0));

export const stretchOf = (months: Months, chosen: number[]): Stretch => ({
  from: periodName(chosen[0]),
  to: periodName(chosen[chosen.length - 1]),
  postings: postingsIn(months, chosen),
});

/**
 * The first and the last months that each hold about a third of the postings, of two months or more.
 * Thirds of the calendar would let a few stray dates stand for the past.
 */
export function earlyAndLate(months: Months): [early: number[], late: number[]] {
  const [all, third] = [inOrder(months), sum(months.values()) / 3];
  function nearestThird(from: number[]): number[] {
    let held = 0;
    const gaps = from.map((month) => {
      held += months.get(month) ?? 0;
      return Math.abs(Math.log(held / third));
    });
    return from.slice(0, gaps.indexOf(Math.min(...gaps)) + 1);
  }
  const early = nearestThird(all.slice(0, -1));
  return [early, nearestThird(all.slice(early.length).reverse()).reverse()];
}
