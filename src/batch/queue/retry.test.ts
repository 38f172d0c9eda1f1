import fc from "fast-check";
import { expect, test } from "vitest";
import { withRetries } from "./retry.ts";

test("rows keep their order, and only those that always fail become error records", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(0, 0, 0, 2, Infinity), { minLength: 1, maxLength: 64, size: "max" }),
      async (faults) => {
        const left = [...faults];
        const rows = faults.map((_, i) => ({ id: `${i}`, source: { file: "a.csv", row: i + 1 } }));
        const attempt = async (part) =>
          part.some(({ id }) => left[id]-- > 0)
            ? { failure: "It broke." }
            : { results: { lines: part.map((row) => JSON.stringify(row)), failed: 0, failedIn: [] } };
        const { lines, failed } = await withRetries(attempt, rows, JSON.stringify);
        expect(lines.map((line) => JSON.parse(line)).map(({ id, error }) => [id, error !== undefined])).toEqual(
          faults.map((count, i) => [`${i}`, count === Infinity]),
        );
        expect(failed).toBe(faults.filter((count) => count === Infinity).length);
      },
    ),
    { seed: 1 },
  ));
