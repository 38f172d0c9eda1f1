import { expect, test } from "vitest";
import { numbers } from "./columns.ts";
import { chanceOf, changeInterval, intervalOf, keynessOf, passingChance, quartilesOf } from "./statistics.ts";

test("intervals are those of Newcombe's worked examples", () => {
  expect(intervalOf([81, 263])).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
  expect(changeInterval([48, 80], [56, 70])).toEqual([expect.closeTo(0.0524, 4), expect.closeTo(0.3339, 4)]);
});

test("chances, and which of them pass", () => {
  expect(chanceOf(-1.96)).toBeCloseTo(0.05, 4);
  expect(chanceOf(3.2905)).toBeCloseTo(0.001, 5);
  expect(passingChance([0.5, 0.03, 0.001, 0.035], 0.05)).toBe(0.035);
  expect(passingChance([0.5, 0.04], 0.05)).toBe(-1);
});

test("keyness is the G statistic, for a higher share only", () => {
  expect(keynessOf([10, 10], [10, 20])).toBeCloseTo(40 * Math.LN2);
  expect(keynessOf([1, 10], [10, 20])).toBe(0);
  expect(keynessOf([5, 10], [5, 10])).toBe(0);
});

test("quartiles interpolate", () => {
  expect(quartilesOf([10, 2, 3, 1])).toEqual({ postings: 4, low: 1.75, median: 2.5, high: 4.75 });
});

test("a column gives back every value, whatever width its chunks took", () => {
  const values = [255, 256, 65_536, 2 ** 32, 7].flatMap((most) =>
    Array.from({ length: 65_536 }, (_, i) => (i % 2 ? most : i % 200)),
  );
  const column = numbers();
  for (const value of values) column.push(value);
  expect(values.findIndex((value, i) => column.at(i) !== value)).toBe(-1);
});
