import fc from "fast-check";
import { expect, test } from "vitest";
import { dequantize, dot, normalize, quantize, randomMatrix, rowOf } from "../learn/matrix.ts";
import { seeded } from "../learn/random.ts";
import { createSearch, topRows } from "./nearest.ts";

test("topRows agrees with a stable sort", () => {
  const scores = fc.array(fc.oneof(fc.integer({ min: -5, max: 40 }), fc.constant(-Infinity)), {
    maxLength: 300,
    size: "max",
  });
  const least = fc.constantFrom(-Infinity, 0, 30);
  fc.assert(
    fc.property(scores, fc.integer({ min: 1, max: 60 }), least, (values, count, floor) => {
      const sorted = [...values.keys()].filter((i) => values[i] > floor).sort((a, b) => values[b] - values[a]);
      expect(topRows(Float32Array.from(values), count, floor)).toEqual(sorted.slice(0, count));
    }),
    { seed: 1 },
  );
});

test("a search is close to the exact product, and the same in any batch", async () => {
  const matrix = randomMatrix(9000, 64, 1, seeded(1));
  for (let row = 0; row < matrix.rows; row++) normalize(rowOf(matrix, row));
  const table = quantize(matrix);
  const [search, stored] = [await createSearch(table), dequantize(table)];
  const queries = Array.from({ length: 70 }, (_, row) => rowOf(matrix, row));
  for (const [i, near] of (await search(queries, 3)).entries()) {
    expect(near[0].row).toBe(i);
    for (const { row, similarity } of near)
      expect(Math.abs(similarity - dot(queries[i], rowOf(stored, row)))).toBeLessThan(0.01);
    expect(await search([queries[i]], 3)).toEqual([near]);
  }
  expect(await search([new Float32Array(64)], 3, 0)).toEqual([[]]);
});
