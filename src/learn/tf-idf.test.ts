import { expect, test } from "vitest";
import { fitDictionary, tfIdf } from "./tf-idf.ts";

const documents = [
  [7, 8, 8],
  [7, 8, 9],
  [7, 5, 5],
];

test("a term counts by its logarithmic frequency and its rarity, and rare or unknown ones not at all", () => {
  const dictionary = fitDictionary(documents, (terms) => terms, 2, 10);
  expect(dictionary.terms).toEqual([7, 8]);
  const { ids, values } = tfIdf(dictionary)([8, 7, 8, 5, 100]);
  expect([...ids]).toEqual([0, 1]);
  expect(values[1] / values[0]).toBeCloseTo((1 + Math.log(2)) * (1 + Math.log(4 / 3)));
  expect(Math.hypot(...values)).toBeCloseTo(1);
});

test("a full dictionary keeps the commonest terms", () => {
  expect(fitDictionary(documents, (terms) => terms, 1, 2).terms).toEqual([7, 8]);
});
