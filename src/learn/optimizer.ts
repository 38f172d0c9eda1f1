import type { Gradients, Parameters } from "./backprop.ts";
import { addScaled, dot, type Matrix, rowOf, zeros } from "./matrix.ts";

export type Rates = {
  /** Adam's step size for dense weights, and their decay. */
  dense: number;
  decay: number;
  /** Adagrad's step size for table rows. */
  sparse: number;
};

const [BETA1, BETA2, EPSILON] = [0.9, 0.99, 1e-8];

function adam(
  weights: Float32Array,
  gradient: Float32Array,
  moments: Matrix,
  step: number,
  rate: number,
  decay: number,
): void {
  const [mean, square] = [rowOf(moments, 0), rowOf(moments, 1)];
  const size = (rate * Math.sqrt(1 - BETA2 ** step)) / (1 - BETA1 ** step);
  const keep = 1 - rate * decay;
  for (let i = 0; i < weights.length; i++) {
    const g = gradient[i];
    mean[i] = BETA1 * mean[i] + (1 - BETA1) * g;
    square[i] = BETA2 * square[i] + (1 - BETA2) * g * g;
    weights[i] = keep * weights[i] - (size * mean[i]) / (Math.sqrt(square[i]) + EPSILON);
  }
}

/** Adagrad with one sum a row, so that a step touches only the rows that were used. */
function adagrad(
  table: Matrix,
  { bags, gradient }: Gradients["sparse"][number],
  sums: Float32Array,
  rate: number,
): void {
  bags.forEach(({ ids, weights }, row) => {
    const vector = rowOf(gradient, row);
    const square = dot(vector, vector) / vector.length;
    for (let i = 0; i < ids.length; i++) {
      // A prior of a few typical steps keeps a rare row from leaping at its first, perhaps tiny, gradient.
      sums[ids[i]] += square * weights[i] ** 2;
      addScaled(
        rowOf(table, ids[i]),
        vector,
        (-rate * weights[i]) / Math.sqrt(sums[ids[i]] + sums[table.rows] + 1e-20),
      );
    }
    sums[table.rows] += 0.001 * (square - sums[table.rows]);
  });
}

/** One step downhill, at `pace` times the rates. `state` holds the moments, and grows as needed. */
export function descend(
  parameters: Parameters,
  state: Parameters,
  found: Gradients,
  step: number,
  rates: Rates,
  pace: number,
): void {
  for (const [name, gradient] of Object.entries(found.dense)) {
    state[name] ??= zeros(2, gradient.data.length);
    adam(parameters[name].data, gradient.data, state[name], step, pace * rates.dense, rates.decay);
  }
  for (const part of found.sparse) {
    const table = parameters[part.table];
    state[part.table] ??= zeros(1, table.rows + 1);
    adagrad(table, part, state[part.table].data, pace * rates.sparse);
  }
}
