import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { randomMatrix } from "./matrix.ts";
import { seeded } from "./random.ts";
import { encodeTensors, type StoredTensor } from "./safetensors.ts";

const [WIDTH, POSITIONS] = [16, 40];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const PIECES = ["[UNK]", "[CLS]", "[SEP]", ...LETTERS, ...LETTERS.map((letter) => `##${letter}`)];

const TOKENIZER = {
  added_tokens: [],
  normalizer: { type: "Lowercase" },
  pre_tokenizer: { type: "BertPreTokenizer" },
  post_processor: { type: "BertProcessing", cls: ["[CLS]", 1], sep: ["[SEP]", 2] },
  decoder: { type: "WordPiece", prefix: "##" },
  model: {
    type: "WordPiece",
    unk_token: "[UNK]",
    continuing_subword_prefix: "##",
    vocab: Object.fromEntries(PIECES.map((piece, id) => [piece, id])),
  },
};

function tensorsOf(seed: number): Record<string, StoredTensor> {
  const random = seeded(seed);
  const tensors: Record<string, StoredTensor> = {};
  const draw = (name: string, rows: number): void => {
    tensors[`${name}.weight`] = { shape: [rows, WIDTH], data: randomMatrix(rows, WIDTH, 0.3, random).data };
    tensors[`${name}.bias`] = { shape: [WIDTH], data: new Float32Array(WIDTH) };
  };
  draw("embeddings.word_embeddings", PIECES.length);
  draw("embeddings.position_embeddings", POSITIONS);
  draw("embeddings.token_type_embeddings", 2);
  const outputs = ["attention.output", "output"].map((part) => `encoder.layer.0.${part}`);
  for (const part of ["query", "key", "value"]) draw(`encoder.layer.0.attention.self.${part}`, WIDTH);
  for (const part of [...outputs, "encoder.layer.0.intermediate"]) draw(`${part}.dense`, WIDTH);
  for (const part of [...outputs, "embeddings"]) {
    tensors[`${part}.LayerNorm.weight`] = { shape: [WIDTH], data: new Float32Array(WIDTH).fill(1) };
    tensors[`${part}.LayerNorm.bias`] = { shape: [WIDTH], data: new Float32Array(WIDTH) };
  }
  return tensors;
}

/** A folder with a random BERT of one layer, which reads letter by letter. */
export function tinyEncoder(seed = 1, config: object = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "metier-encoder-"));
  const shape = { hidden_size: WIDTH, num_attention_heads: 2, num_hidden_layers: 1, layer_norm_eps: 1e-12 };
  writeFileSync(join(folder, "config.json"), JSON.stringify({ ...shape, ...config }));
  writeFileSync(join(folder, "tokenizer.json"), JSON.stringify(TOKENIZER));
  writeFileSync(join(folder, "model.safetensors"), encodeTensors(tensorsOf(seed)));
  return folder;
}
