import { addScaled, dot, softmax } from "./matrix.ts";

/** How much each member's scores count, and the score of "none of these classes". */
export type Blend = { weights: number[]; none: number };

/** Each member's scores for one example, and its class; -1 is a class that the members don't know. */
export type Trial = { scores: Float32Array[]; target: number };

/** How many examples' worth the starting weights count. */
const CAUTION = 3;
const STEPS = 30;

/** Each class's probability, and last that of none. A member's scores count from their mean. */
export function blended(scores: Float32Array[], { weights, none }: Blend): Float32Array {
  const sum = new Float32Array(scores[0].length + 1);
  for (const [member, own] of scores.entries()) addScaled(sum.subarray(0, -1), centred(own), weights[member]);
  sum[sum.length - 1] = none;
  return softmax(sum);
}

function centred(scores: Float32Array): Float32Array {
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  return scores.map((score) => score - mean);
}

/** Solves a small positive definite system, given as rows with the right side last, by elimination. */
function solve(rows: number[][]): number[] {
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[i] / pivot[i];
      for (let k = 0; k < row.length; k++) row[k] -= factor * pivot[k];
    }
  }
  return rows.map((row, i) => row[rows.length] / row[i]);
}

/** Maximum likelihood by damped Newton steps, drawn towards `start`. With one member, this is temperature scaling. */
export function fitBlend(trials: Trial[], start: Blend): Blend {
  const prior = [...start.weights, start.none];
  // "None" is one more member, which scores one more class.
  const examples = trials.map(({ scores, target }) => {
    const columns = prior.map(() => new Float32Array(scores[0].length + 1));
    for (const [member, own] of scores.entries()) columns[member].set(centred(own));
    columns[scores.length][scores[0].length] = 1;
    return { columns, target: target < 0 ? scores[0].length : target };
  });
  const pull = prior.map((value, i) => (i < start.weights.length ? CAUTION / (value * value + 1) : 0.05));
  function survey(point: number[]): { loss: number; system: number[][] } {
    const system = prior.map((value, i) => [
      ...prior.map((_, k) => (k === i ? pull[i] : 0)),
      pull[i] * (value - point[i]),
    ]);
    let loss = prior.reduce((sum, value, i) => sum + (pull[i] * (point[i] - value) ** 2) / 2, 0);
    for (const { columns, target } of examples) {
      const sum = new Float32Array(columns[0].length);
      for (const [i, column] of columns.entries()) addScaled(sum, column, point[i]);
      const chances = softmax(sum);
      loss -= Math.log(chances[target] + 1e-30);
      const means = columns.map((column) => dot(column, chances));
      for (const [i, column] of columns.entries()) {
        for (let c = 0; c < sum.length; c++) sum[c] = chances[c] * (column[c] - means[i]);
        for (const [k, other] of columns.entries()) system[i][k] += dot(sum, other);
        system[i][prior.length] += column[target] - means[i];
      }
    }
    return { loss, system };
  }
  let [point, here] = [prior, survey(prior)];
  let direction = solve(here.system);
  for (let step = 0; step < STEPS && direction.some((change) => Math.abs(change) > 0.003); step++) {
    const next = point.map((value, i) => value + direction[i]);
    const there = survey(next);
    if (there.loss < here.loss) [point, here, direction] = [next, there, solve(there.system)];
    else direction = direction.map((change) => change / 3);
  }
  return { weights: point.slice(0, -1), none: point[start.weights.length] };
}
