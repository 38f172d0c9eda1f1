import fc from "fast-check";
import { expect, test } from "vitest";
import { indexPieces, pieceKey, segment } from "./pieces.ts";

const letters = (most) => fc.string({ unit: fc.constantFrom(..."abc熟"), minLength: 1, maxLength: most });

test("a split costs no more than the cheapest that trying every cut finds, and spells the word", () => {
  const entries = fc.uniqueArray(fc.tuple(fc.tuple(letters(5), fc.boolean()), fc.integer({ min: 1, max: 20 })), {
    selector: ([[text, initial]]) => pieceKey(text, initial),
    maxLength: 40,
    size: "max",
  });
  fc.assert(
    fc.property(entries, letters(9), (entries, word) => {
      const list = ["?", ...entries.map(([[text, initial]]) => pieceKey(text, initial))];
      const costs = Float32Array.of(30, ...entries.map(([, cost]) => cost));
      const cheapest = (from) => {
        let best = from === word.length ? 0 : 30 + cheapest(from + 1);
        for (let end = from + 1; end <= word.length; end++) {
          const id = list.indexOf(pieceKey(word.slice(from, end), from === 0));
          if (id > 0) best = Math.min(best, costs[id] + cheapest(end));
        }
        return best;
      };
      const ids = segment(indexPieces(list, costs), word);
      const whole = list.indexOf(pieceKey(word, true));
      if (whole > 0) return void expect(ids).toEqual([whole]);
      expect(ids.reduce((sum, id) => sum + costs[id], 0)).toBe(cheapest(0));
      expect(word).toMatch(new RegExp(`^${ids.map((id) => (id ? list[id].replace("▁", "") : ".")).join("")}$`));
    }),
    { seed: 1, numRuns: 300 },
  );
});
