import { add, input, type Node, op, reshape, scalar, weight } from "./graph.ts";
import { addScaled, type Matrix, rowOf, transposed, zeros } from "./matrix.ts";
import { compile } from "./runtime.ts";
import type { StoredTensor } from "./safetensors.ts";

/** The fields of a BERT's config.json that shape the network. */
export type BertConfig = {
  hidden_size: number;
  num_attention_heads: number;
  num_hidden_layers: number;
  layer_norm_eps: number;
};

const TOKENS_PER_BATCH = 768;

function bertGraph(config: BertConfig, matrixOf: (name: string) => Matrix): [Node, Record<string, Matrix>] {
  const { hidden_size: width, num_attention_heads: heads } = config;
  const constants: Record<string, Matrix> = {};
  const stored = (name: string, flip = false): Node => {
    constants[name] = flip ? transposed(matrixOf(name)) : matrixOf(name);
    return weight(name, constants[name].rows, constants[name].columns);
  };
  const vector = (name: string): Node => reshape(stored(name), -1);
  const linear = (x: Node, name: string): Node =>
    add(op("MatMul", [x, stored(`${name}.weight`, true)]), vector(`${name}.bias`));
  const norm = (x: Node, name: string): Node =>
    op("LayerNormalization", [x, vector(`${name}.LayerNorm.weight`), vector(`${name}.LayerNorm.bias`)], {
      epsilon: config.layer_norm_eps,
    });
  const gelu = (x: Node): Node =>
    op("Mul", [op("Mul", [x, add(op("Erf", [op("Div", [x, scalar(Math.SQRT2)])]), scalar(1))]), scalar(0.5)]);

  // A row is one text, its tokens side by side; all texts of a batch are equally long, so there is no mask.
  let x = norm(reshape(input("embedded"), 0, -1, width), "embeddings");
  for (let i = 0; i < config.num_hidden_layers; i++) {
    const layer = `encoder.layer.${i}`;
    const split = (part: string, perm: number[]): Node =>
      op("Transpose", [reshape(linear(x, `${layer}.attention.self.${part}`), 0, 0, heads, width / heads)], { perm });
    const scores = op("MatMul", [split("query", [0, 2, 1, 3]), split("key", [0, 2, 3, 1])]);
    const attention = op("Softmax", [op("Mul", [scores, scalar((width / heads) ** -0.5)])]);
    const mixed = op("Transpose", [op("MatMul", [attention, split("value", [0, 2, 1, 3])])], { perm: [0, 2, 1, 3] });
    x = norm(
      add(x, linear(reshape(mixed, 0, 0, width), `${layer}.attention.output.dense`)),
      `${layer}.attention.output`,
    );
    x = norm(
      add(x, linear(gelu(linear(x, `${layer}.intermediate.dense`)), `${layer}.output.dense`)),
      `${layer}.output`,
    );
  }
  return [op("ReduceMean", [x], { axes: [1], keepdims: 0 }), constants];
}

/** A BERT sentence encoder with mean pooling, from its checkpoint. It takes each text as token ids. */
export async function bertEncoder(
  config: BertConfig,
  tensors: Record<string, StoredTensor>,
  threads = 1,
): Promise<(texts: number[][]) => Promise<Matrix>> {
  const matrixOf = (name: string): Matrix => {
    const { shape, data } = tensors[name];
    return { rows: shape.length > 1 ? shape[0] : 1, columns: shape[shape.length - 1], data: data as Float32Array };
  };
  const [output, constants] = bertGraph(config, matrixOf);
  const network = await compile([output], { constants, threads });
  const [words, positions, types] = ["word", "position", "token_type"].map((kind) =>
    matrixOf(`embeddings.${kind}_embeddings.weight`),
  );
  return async (texts) => {
    const result = zeros(texts.length, config.hidden_size);
    const order = texts.map((_, i) => i).sort((a, b) => texts[a].length - texts[b].length);
    for (let from = 0, to = 0; from < order.length; from = to) {
      const { length } = texts[order[from]];
      while (to < order.length && texts[order[to]].length === length && (to - from) * length < TOKENS_PER_BATCH) to++;
      const batch = order.slice(from, to);
      const embedded = zeros(batch.length * length, config.hidden_size);
      for (const [row, id] of batch.flatMap((i) => texts[i]).entries()) {
        for (const part of [rowOf(words, id), rowOf(positions, row % length), rowOf(types, 0)]) {
          addScaled(rowOf(embedded, row), part, 1);
        }
      }
      const [pooled] = await network({
        embedded: { ...embedded, rows: batch.length, columns: length * config.hidden_size },
      });
      for (const [row, i] of batch.entries()) rowOf(result, i).set(rowOf(pooled, row));
    }
    return result;
  };
}
