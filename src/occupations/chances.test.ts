import fc from "fast-check";
import { expect, test } from "vitest";
import { greatest } from "./chances.ts";

test("greatest is the start of a stable sort", () => {
  const values = fc.array(fc.constantFrom(-Infinity, -1, 0, 1, 2, 3), { maxLength: 400, size: "max" });
  const property = fc.property(values, fc.integer({ min: 1, max: 400 }), (list, count) => {
    const sorted = [...list.keys()].filter((i) => list[i] > -Infinity).sort((a, b) => list[b] - list[a] || a - b);
    expect(greatest(Float32Array.from(list), count)).toEqual(sorted.slice(0, count));
  });
  fc.assert(property, { seed: 1 });
});
