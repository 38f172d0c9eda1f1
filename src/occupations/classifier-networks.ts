import { type Feeds, neighbourFeeds, peakFeeds } from "../learn/feeds.ts";
import {
  add,
  concat,
  dense,
  dropout,
  input,
  lookup,
  maxPool,
  maxPoolPairs,
  type Node,
  relu,
  sigmoid,
  window,
} from "../learn/graph.ts";
import { type Bag, evenBag, normalize, stack, sumBag } from "../learn/matrix.ts";
import { recurrent, sequenceFeeds } from "../learn/recurrent.ts";
import type { WordVectors } from "../learn/word-vectors.ts";
import { memoize } from "../memoize.ts";
import type { Reading } from "./classifier-reading.ts";

export const VECTOR_USES = ["random", "static", "tuned"] as const;

/** A network that reads a posting word by word. */
export type NetworkShape = {
  layers: "parallel" | "stacked" | "lstm" | "gru";
  /** A word is its given vector (`static`), its row in a trained table (`random`), or their sum (`tuned`). */
  vectors: (typeof VECTOR_USES)[number];
  columns: number;
  classes: number;
};

const [WINDOWS, MAPS, HIDDEN, MOST_WORDS] = [[3, 4, 5], 100, 200, 200];
const STACKED = { maps: 128, window: 5 };
/** Brings the entries of a word's vector to about this size. */
export const VECTOR_DEVIATION = 0.5;
const NO_BAG: Bag = { ids: [], weights: [] };

const convolve = (x: Node, name: string, size: number, maps: number): Node =>
  dense(window(x, `${name}.near`, size), name, maps);

const LAYERS: Record<NetworkShape["layers"], (x: Node) => Node> = {
  /** Kim's, as Xu used it. */
  parallel: (x) => relu(maxPool(concat(...WINDOWS.map((size) => convolve(x, `window${size}`, size, MAPS))), "posting")),
  /** Green's. */
  stacked(x) {
    const layer = (below: Node, depth: number): Node => convolve(below, `layer${depth}`, STACKED.window, STACKED.maps);
    const second = relu(maxPoolPairs(layer(sigmoid(maxPoolPairs(layer(x, 0))), 1)));
    return relu(dense(relu(maxPool(layer(second, 2), "posting")), "hidden", STACKED.maps));
  },
  lstm: (x) => maxPool(recurrent(x, { cell: "lstm", name: "lstm", width: HIDDEN, sequences: "order" }), "posting"),
  gru: (x) => maxPool(recurrent(x, { cell: "gru", name: "gru", width: HIDDEN, sequences: "order" }), "posting"),
};

export function classifierNetwork({ layers, vectors, columns, classes }: NetworkShape, rate = 0): Node {
  const [given, learnt] = [input("given", columns), lookup("learnt", "words", columns)];
  const words = { random: learnt, static: given, tuned: add(given, learnt) }[vectors];
  return dense(dropout(LAYERS[layers](words), rate, "posting.shares"), "output", classes);
}

/** The norms that a network reads: all features as one text. Its length is a multiple of 4, as two poolings need. */
export function sequenceOf({ title, skills, degrees, text }: Reading): string[] {
  const norms = [...title, ...degrees, ...skills.slice(0, MOST_WORDS / 2), ...text]
    .slice(0, MOST_WORDS)
    .map(({ norm }) => norm);
  while (norms.length === 0 || norms.length % 4 > 0) norms.push("");
  return norms;
}

function layerFeeds(layers: NetworkShape["layers"], lengths: number[], training: boolean): Feeds[] {
  const near = (name: string, size: number, counts: number[]): Feeds =>
    neighbourFeeds(`${name}.near`, counts, 1, training, size);
  if (layers === "parallel")
    return [...WINDOWS.map((size) => near(`window${size}`, size, lengths)), peakFeeds("posting", lengths)];
  if (layers !== "stacked") return [sequenceFeeds("order", lengths), peakFeeds("posting", lengths)];
  const depths = [1, 2, 4].map((divisor) => lengths.map((length) => length / divisor));
  return [
    ...depths.map((counts, depth) => near(`layer${depth}`, STACKED.window, counts)),
    peakFeeds("posting", depths[2]),
  ];
}

/** `words` are those with a row in the trained table. */
export function networkInput(
  shape: NetworkShape,
  words: string[],
  vectors: WordVectors,
): (sequences: string[][], training: boolean) => { feeds: Feeds; learnt: Bag[] } {
  const bags = new Map(words.map((word, row) => [word, { ids: [row], weights: [1] }]));
  const gain = VECTOR_DEVIATION * Math.sqrt(shape.columns);
  const vectorOf = memoize(
    (norm) => normalize(sumBag(vectors.table, evenBag(vectors.piecesOf(norm)))).map((value) => gain * value),
    50_000,
  );
  return (sequences, training) => {
    const norms = sequences.flat();
    const given = shape.vectors === "random" ? {} : { given: stack(norms.map(vectorOf)) };
    return {
      feeds: Object.assign(
        given,
        ...layerFeeds(
          shape.layers,
          sequences.map(({ length }) => length),
          training,
        ),
      ),
      learnt: norms.map((norm) => bags.get(norm) ?? NO_BAG),
    };
  };
}
