import fc from "fast-check";
import { expect, test } from "vitest";
import { QUICK } from "../files/files.fixture.ts";
import { splitDev, splitFolds } from "./split.ts";

const grouped = fc
  .array(fc.integer({ min: 1, max: 4 }), { minLength: 20, maxLength: 60 })
  .map((sizes) => sizes.flatMap((size, group) => Array.from({ length: size }, () => ({ group: String(group) }))));

function expectPartition(examples, parts) {
  expect(parts.flat()).toHaveLength(examples.length);
  expect(new Set(parts.flat()).size).toBe(examples.length);
  const groups = parts.flatMap((part) => [...new Set(part.map(({ group }) => group))]);
  expect(new Set(groups).size).toBe(groups.length);
  for (const part of parts) expect(part.length).toBeGreaterThan(0);
}

test("no example is lost, and no group is on two sides", () => {
  fc.assert(
    fc.property(grouped, fc.nat(), fc.integer({ min: 2, max: 7 }), (examples, seed, count) => {
      expectPartition(examples, Object.values(splitDev(examples, seed)));
      const folds = splitFolds(examples, count, seed);
      expectPartition(examples, folds);
      const sizes = folds.map(({ length }) => length);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(4);
    }),
    QUICK,
  );
});

test("one employer's examples are split one by one, and dev data can be capped", () => {
  const examples = Array.from({ length: 100 }, () => ({ group: "Acme" }));
  expect(splitDev(examples, 1).dev).toHaveLength(10);
  expect(splitDev(examples, 1, 3).dev).toHaveLength(3);
});
