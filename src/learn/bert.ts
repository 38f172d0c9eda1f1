import { attention, gelu, layerNorm } from "./attention.ts";
import type { Feeds } from "./feeds.ts";
import { add, addRow, dropout, input, matmul, type Node, weight } from "./graph.ts";
import { addScaled, argmax, type Matrix, rowOf, transposed, zeros } from "./matrix.ts";
import type { StoredTensor } from "./safetensors.ts";

/** The fields of a BERT's config.json that shape the network. */
export type BertConfig = {
  hidden_size: number;
  num_attention_heads: number;
  num_hidden_layers: number;
  layer_norm_eps: number;
};

/** Low-rank adapters (Hu et al. 2021), which are all that training changes. */
export type Adaptation = { rank: number; dropout?: number };

export type Bert = {
  /** The last layer's state of each token. In training, adapters are branches; else the runtime folds them in. */
  states: (adaptation?: Adaptation) => Node;
  /** The checkpoint's weights, by the names that `states` uses. */
  weights: Record<string, Matrix>;
  /** The input for strips of texts, each text as token ids; and the first row of each text, strip by strip. */
  feedsOf: (strips: number[][][]) => { feeds: Feeds; starts: number[] };
};

const MASKED = -1e4;
/** Attention costs the square of a strip's length, and padding is least where a strip holds several texts. */
const STRIP = 48;

function statesOf(config: BertConfig, stored: (name: string) => Node, adaptation?: Adaptation): Node {
  const rate = adaptation?.dropout ?? 0;
  function linear(x: Node, name: string): Node {
    const [matrix, bias] = [stored(`${name}.weight`), stored(`${name}.bias`)];
    // An adapter on the queries can do what one on the keys would.
    if (!adaptation || name.endsWith("key")) return addRow(matmul(x, matrix), bias);
    const down = weight(`${name}.down`, x.width, adaptation.rank);
    const up = weight(`${name}.up`, adaptation.rank, matrix.width, 0);
    if (adaptation.dropout === undefined) return addRow(matmul(x, add(matrix, matmul(down, up))), bias);
    return add(addRow(matmul(x, matrix), bias), matmul(matmul(x, down), up));
  }
  const norm = (x: Node, name: string): Node =>
    layerNorm(x, stored(`${name}.LayerNorm.weight`), stored(`${name}.LayerNorm.bias`), config.layer_norm_eps);
  const closing = (x: Node, inner: Node, name: string): Node =>
    norm(add(x, dropout(linear(inner, `${name}.dense`), rate, "embedded")), name);

  const mask = input("attended");
  let x = dropout(norm(input("embedded", config.hidden_size), "embeddings"), rate, "embedded");
  for (let i = 0; i < config.num_hidden_layers; i++) {
    const layer = `encoder.layer.${i}`;
    const [query, key, value] = ["query", "key", "value"].map((part) => linear(x, `${layer}.attention.self.${part}`));
    x = closing(x, attention(query, key, value, mask, config.num_attention_heads), `${layer}.attention.output`);
    x = closing(x, gelu(linear(x, `${layer}.intermediate.dense`)), `${layer}.output`);
  }
  return x;
}

/** A BERT, from its checkpoint. */
export function bertOf(config: BertConfig, tensors: Record<string, StoredTensor>): Bert {
  const matrixOf = (name: string): Matrix => {
    const { shape, data } = tensors[name];
    return { rows: shape.length > 1 ? shape[0] : 1, columns: shape[shape.length - 1], data: data as Float32Array };
  };
  const weights: Bert["weights"] = {};
  const stored = (name: string): Node => {
    weights[name] ??= tensors[name].shape.length > 1 ? transposed(matrixOf(name)) : matrixOf(name);
    return weight(name, weights[name].rows, weights[name].columns);
  };
  // Fills `weights`.
  statesOf(config, stored);
  const [words, positions, types] = ["word", "position", "token_type"].map((kind) =>
    matrixOf(`embeddings.${kind}_embeddings.weight`),
  );

  const feedsOf: Bert["feedsOf"] = (strips) => {
    const length = Math.max(...strips.map((texts) => texts.flat().length));
    const [embedded, attended] = [config.hidden_size, length].map((width) => zeros(strips.length * length, width));
    attended.data.fill(MASKED);
    const starts: number[] = [];
    for (const [strip, texts] of strips.entries()) {
      let first = 0;
      for (const ids of texts) {
        starts.push(strip * length + first);
        for (const [position, id] of ids.entries()) {
          const row = strip * length + first + position;
          for (const part of [rowOf(words, id), rowOf(positions, position), rowOf(types, 0)])
            addScaled(rowOf(embedded, row), part, 1);
          rowOf(attended, row).fill(0, first, first + ids.length);
        }
        first += ids.length;
      }
    }
    return { feeds: { embedded, attended }, starts };
  };
  return { states: (adaptation) => statesOf(config, stored, adaptation), weights, feedsOf };
}

/** Packs texts of any lengths into even strips. `starts` is in the order of the texts. */
export function packedFeeds({ feedsOf }: Bert, texts: number[][]): ReturnType<Bert["feedsOf"]> {
  const order = [...texts.keys()].sort((a, b) => texts[b].length - texts[a].length);
  const total = texts.reduce((sum, ids) => sum + ids.length, 0);
  const count = Math.max(1, Math.floor(total / Math.max(STRIP, texts[order[0]].length)));
  const [strips, room] = [Array.from({ length: count }, (): number[] => []), new Int32Array(count)];
  for (const i of order) {
    const strip = argmax(room);
    strips[strip].push(i);
    room[strip] -= texts[i].length;
  }
  const packed = feedsOf(strips.map((strip) => strip.map((i) => texts[i])));
  const starts = texts.map(() => 0);
  for (const [at, i] of strips.flat().entries()) starts[i] = packed.starts[at];
  return { feeds: packed.feeds, starts };
}
