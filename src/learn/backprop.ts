import type { Feeds } from "./feeds.ts";
import { gradients, input, type Node, topological } from "./graph.ts";
import { type Bag, type Matrix, randomMatrix, sumBags } from "./matrix.ts";
import type { Random } from "./random.ts";
import { compile, type Weights } from "./runtime.ts";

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

/** Random starting values for the weights of a network, but for those that are `frozen`. */
export function initialize(output: Node, random: Random, frozen: Weights = {}): Parameters {
  const parameters: Parameters = {};
  for (const { leaf, width } of topological([output])) {
    if (leaf?.kind === "weight" && !frozen[leaf.name])
      parameters[leaf.name] = randomMatrix(leaf.rows, width, leaf.deviation, random);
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

export type Differentiation = {
  /** Weights that training leaves as they are. */
  frozen?: Weights;
  /**
   * The loss's gradient for the output, as part of the graph. Both passes are then one run, and the activations never
   * reach JavaScript, where a transformer's would set off a full garbage collection at every step.
   */
  slope?: Node;
};

/** Compiles a forward and a backward pass, between which the loss is worked out in JavaScript. */
export async function backpropagator(
  output: Node,
  random: Random,
  { frozen = {}, slope }: Differentiation = {},
): Promise<(parameters: Parameters, batch: Batch) => Promise<Gradients>> {
  const nodes = topological([output]);
  const targets = [...gradients(output, slope ?? input("gradient"))].filter(
    ([{ leaf }]) => !(leaf?.kind === "weight" && frozen[leaf.name]),
  );
  const outputs = targets.map(([, gradient]) => gradient);
  const known = new Set(nodes);
  const kept = slope ? outputs : topological(outputs, known).filter((node) => known.has(node) && !node.leaf);
  const forward = await compile([output, ...kept], { constants: frozen });
  const backward = slope ? undefined : await compile(outputs, { known, constants: frozen });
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
    const found = backward ? await backward({ ...feeds, gradient }, given) : activations;
    const result: Gradients = { loss: value, dense: { ...own }, sparse: [] };
    targets.forEach(([{ leaf }], i) => {
      if (leaf?.kind === "weight") result.dense[leaf.name] = found[i];
      if (leaf?.kind === "lookup") result.sparse.push({ table: leaf.table, bags: bags[leaf.name], gradient: found[i] });
    });
    return result;
  };
}
