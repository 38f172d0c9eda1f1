import type { Loss } from "./backprop.ts";
import { type Matrix, rowOf, softmax, zeros } from "./matrix.ts";

/** Softmax cross-entropy, as a mean over rows. Any of a row's `targets` is right, each with an equal share. */
export function crossEntropy(scores: Matrix, targets: number[][]): Loss {
  const gradient = zeros(scores.rows, scores.columns);
  let value = 0;
  targets.forEach((classes, row) => {
    const chances = softmax(rowOf(scores, row));
    for (const target of classes) value -= Math.log(chances[target] + 1e-30) / classes.length / scores.rows;
    for (const target of classes) chances[target] -= 1 / classes.length;
    const out = rowOf(gradient, row);
    for (let i = 0; i < out.length; i++) out[i] = chances[i] / scores.rows;
  });
  return { value, gradient };
}

/** Half the squared distance to `wanted`, as a mean over rows. */
export function squaredError(output: Matrix, wanted: Matrix): Loss {
  const data = output.data.map((value, i) => (value - wanted.data[i]) / output.rows);
  const value = data.reduce((sum, error) => sum + (output.rows * error * error) / 2, 0);
  return { value, gradient: { ...output, data } };
}
