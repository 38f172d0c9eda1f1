import { addScaled } from "./matrix.ts";
import { type Random, seeded } from "./random.ts";
import type { Weights } from "./runtime.ts";
import {
  addSparse,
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

/** Rows with a class each. A row's `weight` is how many examples it counts as. */
export type Problem = { rows: Sparse[]; columns: number; targets: number[]; classes: number; weights: number[] };

/** A score for each class. */
export type RowScorer = (row: Sparse) => Float32Array;

export type SvmOptions = {
  /** The price of an example on the wrong side of the margin. */
  cost: number;
  /** How far from the optimum the solver may stop. */
  tolerance?: number;
  /** Told the share of the work that is done. */
  onProgress?: (fraction: number) => void;
};

const MOST_PASSES = 200;
/** Smaller weights change no decision, and are most of a model's size. */
const LEAST_WEIGHT = 0.005;

/** One class against the other rows in `order`, by dual coordinate descent with shrinking (Hsieh et al., 2008). Returns the bias. */
function separate(
  { rows, targets, weights }: Problem,
  squares: number[],
  target: number,
  order: Int32Array,
  plane: Float32Array,
  { cost, tolerance = 0.1 }: SvmOptions,
  random: Random,
): number {
  const alphas = new Float64Array(rows.length);
  let [active, bias, ceiling] = [order.length, 0, Infinity];
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const isFull = active === order.length;
    let [top, bottom] = [0, 0];
    for (let at = 0; at < active; at++) {
      const other = at + Math.floor(random() * (active - at));
      const i = order[other];
      order[other] = order[at];
      order[at] = i;
      const sign = targets[i] === target ? 1 : -1;
      const ridge = 0.5 / (cost * weights[i]);
      const slope = sign * (sparseDot(rows[i], plane) + bias) - 1 + ridge * alphas[i];
      if (alphas[i] === 0 && slope >= 0) {
        if (slope < ceiling) continue;
        order[at--] = order[--active];
        order[active] = i;
        continue;
      }
      top = Math.max(top, slope);
      bottom = Math.min(bottom, slope);
      const step = Math.max(-alphas[i], -slope / (squares[i] + 1 + ridge));
      alphas[i] += step;
      addSparse(plane, rows[i], sign * step);
      bias += sign * step;
    }
    ceiling = top / 4;
    if (top - bottom > tolerance) continue;
    if (isFull) break;
    active = order.length;
  }
  return bias;
}

/**
 * A linear SVM with the squared hinge loss, for each class against the rest. `shortlists` names the rows that each
 * class learns from, if not all.
 */
export function fitLinearSvm(
  problem: Problem,
  options: SvmOptions & { shortlists?: number[][] },
  seed: number,
): Weights {
  const squares = problem.rows.map(squaredLength);
  const [plane, random] = [new Float32Array(problem.columns), seeded(seed)];
  const biases: number[] = [];
  const planes = Array.from({ length: problem.classes }, (_, target) => {
    const order = Int32Array.from(options.shortlists?.[target] ?? problem.rows.keys());
    biases.push(separate(problem, squares, target, order, plane.fill(0), options, random));
    options.onProgress?.((target + 1) / problem.classes);
    return pruned(plane, LEAST_WEIGHT);
  });
  return { ...packSparse("planes", columnsOf(planes, problem.columns)), biases: asRow(biases) };
}

export function linearScorer(weights: Weights): RowScorer {
  const [planes, biases] = [unpackSparse("planes", weights), weights.biases.data as Float32Array];
  return (row) => {
    const scores = sparseProduct(row, planes, biases.length);
    addScaled(scores, biases, 1);
    return scores;
  };
}
