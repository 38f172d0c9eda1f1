import type { Feeds } from "./feeds.ts";
import { gradients, input, type Node, topological } from "./graph.ts";
import { type Bag, type Matrix, randomMatrix, sumBags } from "./matrix.ts";
import type { Random } from "./random.ts";
import { compile } from "./runtime.ts";

export type Parameters = Record<string, Matrix>;

/** A loss, its gradient for the network's output, and those of any parameters that only the loss uses. */
export type Loss = { value: number; gradient: Matrix; own?: Parameters };

export type Batch = {
  feeds: Feeds;
  /** For each lookup, a bag a row. */
  bags?: Record<string, Bag[]>;
  loss: (output: Matrix, parameters: Parameters) => Loss;
};

export type Gradients = {
  loss: number;
  dense: Parameters;
  /** For each lookup, the gradient of its bags' sums. */
  sparse: { table: string; bags: Bag[]; gradient: Matrix }[];
};

const NOISE = 1 << 22;

/** Random starting values for the weights of a network. */
export function initialize(output: Node, random: Random): Parameters {
  const parameters: Parameters = {};
  for (const { leaf, width } of topological([output])) {
    if (leaf?.kind === "weight") parameters[leaf.name] = randomMatrix(leaf.rows, width, leaf.deviation, random);
  }
  return parameters;
}

/** Dropout masks are random stretches of one long mask for each rate: drawing anew would cost more than the network. */
function maskSource(random: Random): (rate: number, rows: number, columns: number) => Matrix {
  const noises = new Map<number, Float32Array>();
  return (rate, rows, columns) => {
    const size = rows * columns;
    let noise = noises.get(rate);
    if (!noise || noise.length < 2 * size) {
      noise = new Float32Array(Math.max(NOISE, 2 * size)).map(() => (random() < rate ? 0 : 1 / (1 - rate)));
      noises.set(rate, noise);
    }
    const offset = Math.floor(random() * (noise.length - size));
    return { rows, columns, data: noise.subarray(offset, offset + size) };
  };
}

/** Compiles a forward and a backward pass, between which the loss is worked out in JavaScript. */
export async function backpropagator(
  output: Node,
  random: Random,
): Promise<(parameters: Parameters, batch: Batch) => Promise<Gradients>> {
  const nodes = topological([output]);
  const targets = [...gradients(output, input("gradient"))];
  const outputs = targets.map(([, gradient]) => gradient);
  const known = new Set(nodes);
  const kept = topological(outputs, known).filter((node) => known.has(node) && !node.leaf);
  const forward = await compile([output, ...kept]);
  const backward = await compile(outputs, { known });
  const mask = maskSource(random);

  return async (parameters, { feeds: batchFeeds, bags = {}, loss }) => {
    const feeds: Feeds = { ...parameters, ...batchFeeds };
    const given = new Map<Node, Matrix>();
    for (const { leaf } of nodes) {
      if (leaf?.kind === "lookup") feeds[leaf.name] = sumBags(parameters[leaf.table], bags[leaf.name]);
    }
    for (const node of nodes) {
      if (node.leaf?.kind === "mask") given.set(node, mask(node.leaf.rate, feeds[node.leaf.like].rows, node.width));
    }
    const [scores, ...activations] = await forward(feeds, given);
    for (const [i, node] of kept.entries()) given.set(node, activations[i]);
    const { value, gradient, own } = loss(scores, parameters);
    const found = await backward({ ...feeds, gradient }, given);
    const result: Gradients = { loss: value, dense: { ...own }, sparse: [] };
    targets.forEach(([{ leaf }], i) => {
      if (leaf?.kind === "weight") result.dense[leaf.name] = found[i];
      if (leaf?.kind === "lookup") result.sparse.push({ table: leaf.table, bags: bags[leaf.name], gradient: found[i] });
    });
    return result;
  };
}
