import type { Feeds } from "./feeds.ts";
import {
  add,
  concat,
  dense,
  differentiable,
  gatherPadded,
  gradients,
  indices,
  input,
  integers,
  matmul,
  multiply,
  type Node,
  op,
  reshape,
  scalar,
  sigmoid,
  slice,
  subtract,
  tanh,
  topological,
  weight,
} from "./graph.ts";
import { argmax, zeros } from "./matrix.ts";

export type Recurrence = {
  cell: "lstm" | "gru";
  /** The prefix of its weights. */
  name: string;
  /** Hidden units, in each direction. */
  width: number;
  /** The name that `sequenceFeeds` was given. */
  sequences: string;
};

/** From a row's input and the state before it to the state after it. */
type Step = (x: Node, state: Node) => Node;

/** Hochreiter and Schmidhuber's cell, with a forget gate. The state is the output, then the memory. */
function lstmStep(name: string, width: number): Step {
  const feedback = weight(`${name}.feedback`, width, 4 * width);
  return (x, state) => {
    const sums = add(x, matmul(slice(state, 0, width), feedback));
    const [write, forget, read, fresh] = [0, 1, 2, 3].map((i) => slice(sums, i * width, width));
    // The forget gate starts open, or nothing would be remembered long enough to learn from.
    const kept = multiply(sigmoid(add(forget, scalar(1))), slice(state, width, width));
    const memory = add(kept, multiply(sigmoid(write), tanh(fresh)));
    return concat(multiply(sigmoid(read), tanh(memory)), memory);
  };
}

/** Cho's cell. */
function gruStep(name: string, width: number): Step {
  const [gating, feedback] = [weight(`${name}.gating`, width, 2 * width), weight(`${name}.feedback`, width, width)];
  return (x, state) => {
    const gates = sigmoid(add(slice(x, 0, 2 * width), matmul(state, gating)));
    const fresh = tanh(add(slice(x, 2 * width, width), matmul(multiply(slice(gates, 0, width), state), feedback)));
    return add(fresh, multiply(slice(gates, width, width), subtract(state, fresh)));
  };
}

/**
 * The state after each row. The runtime unrolls the step, so that one graph serves sequences of any length, and the
 * gradient is that of the step's own operations.
 */
function unroll(x: Node, step: Step, width: number, order: string): Node {
  const carries = input(`${order}.carries`, 1);
  const rowsAt = (source: Node, name: string): Node =>
    reshape(gatherPadded(source, indices(`${order}.${name}`, 1)), -1, source.width);

  function loop(
    sources: Node[],
    direction: number,
    body: (state: Node, ...rows: Node[]) => [next: Node, result: Node],
  ): Node {
    const inputs = [width, ...sources.map((source) => source.width)].map((columns) => input("step", columns));
    const outputs = body(inputs[0], ...inputs.slice(1)).map((node) => op("Identity", [node]));
    const weights = topological(outputs).filter(({ leaf }) => leaf?.kind === "weight");
    const start = op("Expand", [input(`${order}.start`, 1), integers(1, width)]);
    const grids = sources.map((source) => gatherPadded(source, indices(`${order}.grid`, 0)));
    const attributes = {
      num_scan_inputs: sources.length,
      scan_input_directions: sources.map(() => direction),
      scan_output_directions: [direction],
    };
    const scan = { ...op("Scan", [start, ...grids, ...weights], attributes), body: { inputs, outputs } };
    return rowsAt(reshape(scan, -1, width), "places");
  }

  const states = loop([x, carries], 0, (state, row, carry) => {
    const next = step(row, multiply(state, carry));
    return [next, next];
  });
  const before = rowsAt(states, "previous");
  const allSteps = step(x, before);
  const ends = new Set([x, before]);
  const sources = [x, ...topological([allSteps], ends).filter((node) => node.leaf?.kind === "weight" && node !== x)];
  return differentiable(
    states,
    (g) => {
      // Only the states' gradients have to go back step by step. All others follow from them at once.
      const totals = loop([x, before, g, carries], 1, (later, row, state, own, carry) => {
        const total = add(later, own);
        return [multiply(gradients(step(row, state), total, new Set([state])).get(state) as Node, carry), total];
      });
      const found = gradients(allSteps, totals, ends);
      return sources.map((source) => found.get(source) as Node);
    },
    sources,
  );
}

/** An LSTM's or a GRU's output for every row of sequences that lie end to end. */
export function recurrent(
  x: Node,
  { cell, name, width, sequences }: Recurrence,
  direction: "forward" | "backward" = "forward",
): Node {
  const order = `${sequences}.${direction}`;
  if (cell === "gru") return unroll(dense(x, name, 3 * width), gruStep(name, width), width, order);
  return slice(unroll(dense(x, name, 4 * width), lstmStep(name, width), 2 * width, order), 0, width);
}

/** Both directions side by side, each with its own weights. */
export const bidirectional = (x: Node, layer: Recurrence): Node =>
  concat(recurrent(x, layer), recurrent(x, { ...layer, name: `${layer.name}.backward` }, "backward"));

/** For `recurrent`. Sequences share lanes, the longest first into the emptiest, so that little is padding. */
export function sequenceFeeds(name: string, lengths: number[]): Feeds {
  let rows = 0;
  const sequences = lengths.map((length) => {
    rows += length;
    return { first: rows - length, length, lane: 0, step: 0 };
  });
  sequences.sort((a, b) => b.length - a.length);
  const lanes = Math.ceil(rows / sequences[0].length);
  const room = new Int32Array(lanes);
  let steps = 0;
  for (const sequence of sequences) {
    sequence.lane = argmax(room);
    sequence.step = -room[sequence.lane];
    room[sequence.lane] -= sequence.length;
    steps = Math.max(steps, sequence.step + sequence.length);
  }
  const feeds: Feeds = {};
  for (const [direction, sign] of [
    ["forward", 1],
    ["backward", -1],
  ] as const) {
    const [grid, places, previous] = [steps * lanes, rows, rows].map((size) => new Int32Array(size).fill(-1));
    const carries = zeros(rows, 1);
    for (const { first, length, lane, step } of sequences) {
      for (let i = 0, row = sign > 0 ? first : first + length - 1; i < length; i++, row += sign) {
        places[row] = (step + i) * lanes + lane;
        grid[places[row]] = row;
        if (i > 0) [previous[row], carries.data[row]] = [row - sign, 1];
      }
    }
    const order = `${name}.${direction}`;
    feeds[`${order}.grid`] = { rows: steps, columns: lanes, data: grid };
    feeds[`${order}.places`] = { rows, columns: 1, data: places };
    feeds[`${order}.previous`] = { rows, columns: 1, data: previous };
    feeds[`${order}.carries`] = carries;
    feeds[`${order}.start`] = zeros(lanes, 1);
  }
  return feeds;
}
