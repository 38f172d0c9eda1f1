import type { Loss } from "./backprop.ts";
import { input, type Node, op, reshape } from "./graph.ts";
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

/** Sigmoid cross-entropy, summed over columns and a mean over rows. A row's `unknown` columns count neither way. */
export function binaryCrossEntropy(scores: Matrix, targets: number[][], unknown: number[][] = []): Loss {
  const gradient = zeros(scores.rows, scores.columns);
  let value = 0;
  targets.forEach((classes, row) => {
    const [logOdds, out] = [rowOf(scores, row), rowOf(gradient, row)];
    const softPlus = (x: number): number => Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));
    // Nearly all columns are far below zero, where a product saves a logarithm for each.
    let product = 1;
    for (let i = 0; i < out.length; i++) {
      const odds = Math.exp(Math.min(logOdds[i], 50));
      out[i] = odds / (1 + odds) / scores.rows;
      if (odds < 1e-2 && product < 1e100) product *= 1 + odds;
      else value += softPlus(logOdds[i]);
    }
    value += Math.log(product);
    for (const i of classes) {
      value -= logOdds[i];
      out[i] -= 1 / scores.rows;
    }
    for (const i of unknown[row] ?? []) {
      value -= softPlus(logOdds[i]);
      out[i] = 0;
    }
  });
  return { value: value / scores.rows, gradient };
}

/** The gradient of softmax cross-entropy, summed over each run of `classes` columns. The input `wanted` has the chances. */
export const crossEntropySlope = (scores: Node, classes: number): Node =>
  op("Sub", [reshape(op("Softmax", [reshape(scores, -1, classes)]), -1, scores.width), input("wanted")]);
