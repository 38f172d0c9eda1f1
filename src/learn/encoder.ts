import { createWriteStream, existsSync, readFileSync } from "node:fs";
import { copyFile, mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Tokenizer } from "@huggingface/tokenizers";
import { MetierError } from "../errors.ts";
import { memoize } from "../memoize.ts";
import { type Bert, type BertConfig, bertOf } from "./bert.ts";
import { addScaled, type Matrix, rowOf, zeros } from "./matrix.ts";
import { checksumOf } from "./model-file.ts";
import { compile, type Network, type Weights } from "./runtime.ts";
import { decodeTensors, type StoredTensor } from "./safetensors.ts";

export const DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";
const FILES = ["config.json", "tokenizer.json", "model.safetensors"];
const LONGEST = 128;
const LONGEST_WORD = 500;
const TOKENS_PER_BATCH = 768;
const STALLED_AFTER_MS = 30_000;
const POSITIONS = "embeddings.position_embeddings.weight";

export type Adapters = { rank: number; weights: Weights };

export type Encoder = {
  /** A text has the same vector in any batch. */
  encode: (texts: string[]) => Promise<Matrix>;
  encodeIds: (texts: number[][]) => Promise<Matrix>;
  /** A word's subwords, without the marks that frame a text. */
  idsOf: (word: string) => number[];
  idsIn: (text: string) => number[];
  /** Cuts subwords to `most`, marks included, and puts the marks around them. */
  framed: (ids: number[], most?: number) => number[];
  bert: Bert;
  /** The same encoder with trained adapters. */
  adapted: (adapters: Adapters) => Encoder;
  /** A checksum of one matrix, which tells whose adapters fit, however the files were saved. */
  base: string;
  /** Covers all of its files. */
  checksum: string;
};

type Config = BertConfig & { model_type?: string; hidden_act?: string; pad_token_id?: number };

const hub = (): string => (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");

const remedy = (folder: string, repo = DEFAULT_ENCODER): string =>
  `Download ${FILES.join(", ")} from ${hub()}/${repo} and put them in ${folder}.`;

async function download(url: string, path: string): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(new Error("no answer")), STALLED_AFTER_MS);
  try {
    const { ok, status, body, headers } = await fetch(url, { signal: stop.signal });
    if (!ok || !body) throw new Error(`status ${status}`);
    // A proxy's login page would otherwise be kept for good.
    if (headers.get("content-type")?.startsWith("text/html")) throw new Error("a web page came instead");
    async function* watched(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      for await (const chunk of chunks) {
        timer.refresh();
        yield chunk;
      }
    }
    await pipeline(watched(body), createWriteStream(draft));
    await rename(draft, path);
  } finally {
    clearTimeout(timer);
    await rm(draft, { force: true });
  }
}

/** Downloads from Hugging Face those files of an encoder that the folder lacks. */
export async function fetchEncoder(repo: string, folder: string, onNotice?: (message: string) => void): Promise<void> {
  for (const file of FILES.filter((name) => !existsSync(join(folder, name)))) {
    try {
      await mkdir(folder, { recursive: true });
      if (file === FILES[2]) onNotice?.(`Downloading the weights of ${repo} to ${folder}, this once`);
      await download(`${hub()}/${repo}/resolve/main/${file}`, join(folder, file));
    } catch (cause) {
      const message = `Cannot fetch the encoder's ${file} (${(cause as Error).message}). ${remedy(folder, repo)}`;
      throw new MetierError("DOWNLOAD_FAILED", message, { cause });
    }
  }
}

export async function copyEncoder(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const file of FILES) await copyFile(join(from, file), join(to, file));
}

export function checkEncoderFolder(folder: string): void {
  const missing = FILES.filter((file) => !existsSync(join(folder, file)));
  if (missing.length === 0) return;
  throw new MetierError("BAD_MODEL", `${folder} holds no encoder: it lacks ${missing.join(", ")}. ${remedy(folder)}`);
}

/** The tensors under the names of a bare BERT. RoBERTa is the same network, whose positions start after its padding. */
function bertTensors({ model_type = "bert", hidden_act = "gelu", pad_token_id = 1 }: Config, file: Buffer) {
  if (!["bert", "roberta", "xlm-roberta"].includes(model_type) || hidden_act !== "gelu") {
    throw new Error(`it is ${model_type} with ${hidden_act}, not BERT or RoBERTa with gelu`);
  }
  const tensors: Record<string, StoredTensor> = {};
  for (const [name, tensor] of Object.entries(decodeTensors(file)))
    tensors[name.replace(/^(?:bert|roberta)\./, "")] = tensor;
  const isCut = ({ shape, data }: StoredTensor): boolean => data.length !== shape.reduce((a, b) => a * b, 1);
  if (Object.values(tensors).some(isCut)) throw new Error(`${FILES[2]} is cut off`);
  if (!tensors[POSITIONS]) throw new Error("it has no 32-bit weights of a BERT");
  const [{ shape, data }, skipped] = [tensors[POSITIONS], model_type === "bert" ? 0 : pad_token_id + 1];
  tensors[POSITIONS] = { shape: [shape[0] - skipped, shape[1]], data: data.subarray(skipped * shape[1]) };
  return tensors;
}

/** Mean pooling. Texts run beside others of their own length, a strip each, so that no text sways another's rounding. */
function sentenceEncoder(bert: Bert, threads: number, adapters?: Adapters): Encoder["encodeIds"] {
  const states = bert.states(adapters && { rank: adapters.rank });
  let compiled: Promise<Network> | undefined;
  return async (texts) => {
    compiled ??= compile([states], { constants: { ...bert.weights, ...adapters?.weights }, threads });
    const [network, vectors] = [await compiled, zeros(texts.length, states.width)];
    const order = [...texts.keys()].sort((a, b) => texts[a].length - texts[b].length);
    for (let from = 0, to = 0; from < order.length; from = to) {
      const { length } = texts[order[from]];
      while (texts[order[to]]?.length === length && (to - from) * length < TOKENS_PER_BATCH) to++;
      const batch = order.slice(from, to);
      const { feeds, starts } = bert.feedsOf(batch.map((i) => [texts[i]]));
      const [found] = await network(feeds);
      for (const [at, i] of batch.entries())
        for (let row = 0; row < length; row++) addScaled(rowOf(vectors, i), rowOf(found, starts[at] + row), 1 / length);
    }
    return vectors;
  };
}

function readEncoder(folder: string, threads: number): Encoder {
  const files = FILES.map((file) => readFileSync(join(folder, file)));
  const [config, tokenizerJson] = files.slice(0, 2).map((bytes) => JSON.parse(bytes.toString()));
  const tokenizer = new Tokenizer(tokenizerJson, {});
  const [opening, closing] = tokenizer.encode("").ids;
  if (closing === undefined) throw new Error("its tokeniser puts no marks around a text");
  const idsOf = memoize((word) => tokenizer.encode(word, { add_special_tokens: false }).ids, 200_000);
  const tensors = bertTensors(config, files[2]);
  const positions = tensors[POSITIONS].shape[0];
  const longest = Math.min(LONGEST, positions);
  const bert = bertOf(config, tensors);
  const framed = (ids: number[], most = longest): number[] => [
    opening,
    ...ids.slice(0, Math.min(most, positions) - 2),
    closing,
  ];
  // Byte-level tokenisers spell a word's leading space as part of it.
  const space = tokenizerJson.pre_tokenizer?.type === "ByteLevel" ? " " : "";
  const idsIn = (text: string): number[] =>
    text
      .split(/\s+/, longest)
      .filter(Boolean)
      .flatMap((word, i) => idsOf((i > 0 ? space : "") + word.slice(0, LONGEST_WORD)));
  const { buffer, byteOffset, byteLength } = tensors["encoder.layer.0.output.dense.weight"].data;
  const [checksum, base] = [checksumOf(...files), checksumOf(new Uint8Array(buffer, byteOffset, byteLength))];
  const adapted = (adapters?: Adapters): Encoder => {
    const run = sentenceEncoder(bert, threads, adapters);
    const encodeIds: Encoder["encodeIds"] = (texts) => run(texts.map((ids) => framed(ids)));
    return {
      encode: (texts) => encodeIds(texts.map(idsIn)),
      encodeIds,
      idsOf,
      idsIn,
      framed,
      bert,
      adapted,
      base,
      checksum,
    };
  };
  return adapted();
}

/** A transformer sentence encoder of the BERT family, from a folder in Hugging Face's layout. */
export async function loadEncoder(folder: string, threads = 1): Promise<Encoder> {
  checkEncoderFolder(folder);
  try {
    return readEncoder(folder, threads);
  } catch (cause) {
    if (cause instanceof MetierError) throw cause;
    const reason = (cause as Error).message.replace(/\s+/g, " ").slice(0, 120);
    throw new MetierError("BAD_MODEL", `The encoder in ${folder} cannot be used (${reason}). ${remedy(folder)}`, {
      cause,
    });
  }
}
