import { packedFeeds } from "../learn/bert.ts";
import type { Encoder } from "../learn/encoder.ts";
import { type Feeds, windowFeeds } from "../learn/feeds.ts";
import { type Node, window } from "../learn/graph.ts";
import type { Vectors } from "../learn/vectors.ts";
import type { Passage } from "./tagger-input.ts";
import { type TaggerShape, taggerNetwork } from "./tagger-network.ts";

/** A tagger that also reads a transformer, whose adapters have this rank. */
export type TeacherShape = TaggerShape & { rank: number };

/** A sentence has at most 150 tokens, so that with this many subwords each it fits BERT's 512 positions. */
const [MOST_SUBWORDS, MOST_IN_LONG, LONG_SENTENCE] = [6, 3, 80];
const ALONE = 2;

/** Each token is given the transformer's state at its first and its last subword. `dropout` is for training. */
export function teacherNetwork(shape: TeacherShape, vectors: Vectors, { bert }: Encoder, dropout?: number): Node {
  const context = window(bert.states({ rank: shape.rank, dropout }), "subwords", 2);
  return taggerNetwork(shape, vectors, 2 * (dropout ?? 0), context);
}

/** The transformer's input. It reads each sentence alone. */
export function teacherInput(passages: Passage[], { bert, idsOf, framed }: Encoder): Feeds {
  // Before a comma or a Chinese word, SentencePiece spends a subword on the space that isn't there.
  const [space] = idsOf(",").slice(0, -1);
  const sentences = passages.flatMap(({ doc, sentences }) =>
    sentences.map(({ from, to }) => {
      const most = to - from > LONG_SENTENCE ? MOST_IN_LONG : MOST_SUBWORDS;
      return doc.tokens.slice(from, to).map(({ word }) => {
        const all = idsOf(word.shape === "address" ? word.norm : word.text);
        const ids = all.length > 1 && all[0] === space ? all.slice(1) : all;
        return ids.length > most ? [...ids.slice(0, most - 2), ...ids.slice(-2)] : ids;
      });
    }),
  );
  // A sentence that comes with no posting around it is marked as such, as it is for the embedded tagger by its lack of neighbours.
  const marks = passages.flatMap(({ doc, sentences }) =>
    sentences.map(() => (doc.sentences.length <= ALONE ? idsOf("§").slice(-1) : [])),
  );
  const texts = sentences.map((words, i) => framed([...marks[i], ...words.flat()], Infinity));
  const { feeds, starts } = packedFeeds(bert, texts);
  const ends = sentences.flatMap((words, i) => {
    let at = 1 + marks[i].length;
    return words.flatMap(({ length }) => {
      at += length;
      // A token that has no subword, or was cut off, gets zeros.
      return length > 0 && at < texts[i].length ? [starts[i] + at - length, starts[i] + at - 1] : [-1, -1];
    });
  });
  const slots = { rows: ends.length / 2, columns: 2, data: Int32Array.from(ends) };
  return { ...feeds, ...windowFeeds("subwords", slots, feeds.embedded.rows) };
}
