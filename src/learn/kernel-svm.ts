import type { Weights } from "./runtime.ts";
import {
  asRow,
  columnsOf,
  packSparse,
  pruned,
  type Sparse,
  sparseDot,
  sparseProduct,
  squaredLength,
  unpackSparse,
} from "./sparse.ts";
import type { Problem, RowScorer, SvmOptions } from "./svm.ts";

/** The kernel of all pairs is held in memory: 1.6 GB at this size. */
export const MOST_KERNEL_ROWS = 20_000;

/** The Gaussian kernel of a row with each of `rows`. */
function gaussian(rows: Sparse[], columns: number, gamma: number): (row: Sparse) => Float32Array {
  const [index, squares] = [columnsOf(rows, columns), rows.map(squaredLength)];
  return (row) => {
    const [kernel, square] = [sparseProduct(row, index, rows.length), squaredLength(row)];
    for (let i = 0; i < kernel.length; i++) kernel[i] = Math.exp(-gamma * (square + squares[i] - 2 * kernel[i]));
    return kernel;
  };
}

/** One class against the rest, by sequential minimal optimisation with second-order choice of pairs (Fan et al., 2005). */
function separate(
  kernel: Float32Array[],
  { targets, weights }: Problem,
  target: number,
  { cost, tolerance = 0.01 }: SvmOptions,
): { coefficients: Float32Array; bias: number } {
  const size = targets.length;
  const errors = Float64Array.from(targets, (own) => (own === target ? 1 : -1));
  // A coefficient is a row's multiplier with the row's sign, so it lies between these.
  const upper = errors.map((sign, i) => Math.max(0, sign * cost * weights[i]));
  const lower = errors.map((sign, i) => Math.min(0, sign * cost * weights[i]));
  const coefficients = new Float64Array(size);
  let rising = targets.indexOf(target);
  // A class without rows lies well outside the margin.
  if (rising < 0) return { coefficients: new Float32Array(size), bias: -2 };
  for (;;) {
    const [first, top] = [kernel[rising], errors[rising]];
    let [falling, gain, bottom] = [-1, 0, top];
    for (let i = 0; i < size; i++) {
      if (coefficients[i] <= lower[i] || errors[i] >= top) continue;
      bottom = Math.min(bottom, errors[i]);
      const own = (top - errors[i]) ** 2 / Math.max(1e-9, 1 - first[i]);
      if (own > gain) {
        falling = i;
        gain = own;
      }
    }
    if (top - bottom < tolerance) return { coefficients: new Float32Array(coefficients), bias: (top + bottom) / 2 };
    const second = kernel[falling];
    const free = (top - errors[falling]) / Math.max(1e-9, 2 - 2 * first[falling]);
    const step = Math.min(free, upper[rising] - coefficients[rising], coefficients[falling] - lower[falling]);
    coefficients[rising] += step;
    coefficients[falling] -= step;
    let highest = -Infinity;
    for (let i = 0; i < size; i++) {
      errors[i] -= step * (first[i] - second[i]);
      if (errors[i] > highest && coefficients[i] < upper[i]) {
        rising = i;
        highest = errors[i];
      }
    }
  }
}

/** A soft-margin SVM with the kernel exp(-gamma * squared distance), for each class against the rest. */
export function fitKernelSvm(problem: Problem, options: SvmOptions & { gamma: number }): Weights {
  const { rows, columns, classes } = problem;
  const kernel = rows.map(gaussian(rows, columns, options.gamma));
  const machines = Array.from({ length: classes }, (_, target) => {
    const { coefficients, bias } = separate(kernel, problem, target, options);
    options.onProgress?.((target + 1) / classes);
    return { coefficients: pruned(coefficients), bias };
  });
  return {
    ...packSparse("rows", rows),
    ...packSparse(
      "coefficients",
      machines.map(({ coefficients }) => coefficients),
    ),
    biases: asRow(machines.map(({ bias }) => bias)),
    gamma: asRow([options.gamma]),
  };
}

export function kernelScorer(weights: Weights, columns: number): RowScorer {
  const kernelOf = gaussian(unpackSparse("rows", weights), columns, weights.gamma.data[0]);
  const [coefficients, biases] = [unpackSparse("coefficients", weights), weights.biases.data as Float32Array];
  return (row) => {
    const kernel = kernelOf(row);
    return biases.map((bias, target) => bias + sparseDot(coefficients[target], kernel));
  };
}
