import { STATES } from "../learn/crf.ts";
import { add, concat, dense, dropout, input, lookup, type Node, pool, relu, spread, window } from "../learn/graph.ts";
import { bidirectional } from "../learn/recurrent.ts";
import type { Vectors } from "../learn/vectors.ts";
import { PHRASE_COLUMNS } from "./phrases.ts";

export type TaggerShape = {
  labels: string[];
  width: number;
  /** The distance between neighbours in each convolution; 0 is where the sentences around are mixed in. */
  layers: number[];
  /** The size of the trained table of word spellings. */
  spellings: { rows: number; columns: number };
  /** Hidden units in each direction of a bidirectional LSTM over each sentence, after any convolutions. */
  lstm?: number;
  /** It also reads how often each phrase was marked in its training data. */
  phrases?: boolean;
};

export const FLAG_COLUMNS = 32;
export const SENTENCE_DISTANCES = [1, 2];

/** In training, `rate` is that of dropout. `context` is what a transformer made of each token. */
export function taggerNetwork(shape: TaggerShape, vectors: Vectors, rate = 0, context?: Node): Node {
  const { labels, width, layers, spellings, lstm } = shape;
  const convolve = (x: Node, name: string, neighbours: string, like: string): Node =>
    add(x, dropout(relu(dense(window(x, neighbours), name, width, 0.7)), rate, like));
  const given = vectors.table.columns + FLAG_COLUMNS;
  // Outside training, the spellings' vectors come in the same rows as the rest.
  const words =
    rate > 0
      ? concat(input("words", given), lookup("spelt", "spellings", spellings.columns))
      : input("words", given + spellings.columns);
  let x = dense(dropout(words, rate, "words"), "input", width);
  if (context) x = add(x, dense(context, "contextIn", width));
  const phrases = shape.phrases && input("phrases", PHRASE_COLUMNS * labels.length);
  if (phrases) x = add(x, dense(phrases, "phrasesIn", width, 0.3));
  for (const [i, distance] of layers.entries()) {
    if (distance > 0) {
      x = convolve(x, `layer${i}`, `tokens${distance}`, "words");
      continue;
    }
    let gist = pool(x, "sentence");
    for (const apart of SENTENCE_DISTANCES)
      gist = convolve(gist, `layer${i}.${apart}`, `sentences${apart}`, "sentence.shares");
    x = add(x, spread(dense(gist, `layer${i}`, width, 0.3), "sentence"));
  }
  if (lstm) {
    const states = bidirectional(x, { cell: "lstm", name: "lstm", width: lstm, sequences: "chains" });
    x = add(x, dense(dropout(states, rate, "words"), "lstmOut", width));
  }
  return dense(x, "output", STATES * labels.length, 0.3);
}
