import { expect, test } from "vitest";
import { cohenKappa, fleissKappa } from "./kappa.ts";

const times = (count, item) => Array(count).fill(item);

test("Cohen's kappa of a two by two table", () => {
  // Observed 0.7, expected 0.5.
  const pairs = [...times(20, ["y", "y"]), ...times(5, ["y", "n"]), ...times(10, ["n", "y"]), ...times(15, ["n", "n"])];
  expect(cohenKappa(pairs)).toBe(0.4);
});

test("Fleiss' kappa of three raters", () => {
  // Observed (1 + 1/3 + 1 + 0) / 4, expected (6² + 5² + 1²) / 12².
  const items = ["aaa", "aab", "bbb", "abc"].map((item) => [...item]);
  expect(fleissKappa(items)).toBeCloseTo((7 / 12 - 62 / 144) / (1 - 62 / 144), 3);
});

test("a kappa is undefined without items, or with one category", () => {
  const same = times(3, ["a", "a"]);
  expect([cohenKappa([]), fleissKappa([]), cohenKappa(same), fleissKappa(same)]).toEqual([null, null, null, null]);
});
