import { expect, test } from "vitest";
import { blended, fitBlend } from "./blend.ts";
import { seeded } from "./random.ts";

test("a blend finds the weights that its trials were drawn with", () => {
  const [random, truth] = [seeded(1), { weights: [2, 0], none: 1 }];
  const trials = Array.from({ length: 3000 }, () => {
    const scores = truth.weights.map(() => new Float32Array(5).map(() => 3 * random()));
    let left = random();
    const drawn = blended(scores, truth).findIndex((chance) => {
      left -= chance;
      return left < 0;
    });
    return { scores, target: drawn === 5 ? -1 : drawn };
  });
  const { weights, none } = fitBlend(trials, { weights: [0.5, 3], none: 0 });
  expect(Math.abs(weights[0] - 2) + Math.abs(weights[1]) + Math.abs(none - 1)).toBeLessThan(0.3);
});
