import { add, dense, dropout, input, lookup, type Node, relu } from "../learn/graph.ts";
import { type Bag, evenBag, type Matrix, stack, sumBags } from "../learn/matrix.ts";
import { hashed } from "../learn/random.ts";
import { compile, type Weights } from "../learn/runtime.ts";

/** A network from a posting to the log odds of each skill. */
export type SkillNetwork = {
  inputs: number;
  /** The rows of a trained table of terms. With none, only the frozen vector counts, as in Vermeer's model. */
  terms: number;
  /** With none, the skills hang on the vector directly. */
  hidden: number;
  skills: number;
};

export type NetworkInput = { vector: Float32Array; terms: Bag };

export type Scorer = (inputs: NetworkInput[]) => Promise<Matrix>;

export function skillNetwork({ inputs, terms, hidden, skills }: SkillNetwork, rate = 0): Node {
  let x = input("vector", inputs);
  if (terms > 0) {
    x = dropout(add(dense(x, "embedded", hidden, 0.5), lookup("bag", "terms", hidden)), rate, "vector");
    x = add(x, relu(dense(x, "hidden", hidden)));
  } else if (hidden > 0) x = relu(dense(x, "hidden", hidden));
  return dense(dropout(x, hidden > 0 ? rate : 0, "vector"), "output", skills, 0.3);
}

export async function createScorer(shape: SkillNetwork, weights: Weights): Promise<Scorer> {
  const network = await compile([skillNetwork(shape)], { constants: weights });
  return async (inputs) => {
    const vector = stack(inputs.map((one) => one.vector));
    const bags = inputs.map((one) => one.terms);
    return (await network(shape.terms > 0 ? { vector, bag: sumBags(weights.terms, bags) } : { vector }))[0];
  };
}

/** Vectors of length 1 side by side, scaled so that their entries are near 1. */
export function joinVectors(...vectors: Float32Array[]): Float32Array {
  const { data, columns } = stack(vectors);
  const scale = Math.sqrt(columns);
  for (let i = 0; i < data.length; i++) data[i] *= scale;
  return data;
}

export function hashedBag(terms: string[], rows: number, gain = 1): Bag {
  const { ids, weights } = evenBag([...new Set(terms)].map((term) => hashed(term, rows)));
  return { ids, weights: weights.map((weight) => gain * weight) };
}

export function joinBags(...bags: Bag[]): Bag {
  const joined: Bag = { ids: [], weights: [] };
  for (const { ids, weights } of bags) {
    joined.ids = joined.ids.concat(ids);
    joined.weights = joined.weights.concat(weights);
  }
  return joined;
}
