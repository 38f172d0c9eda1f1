import { createWriteStream, existsSync, readFileSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Tokenizer } from "@huggingface/tokenizers";
import { MetierError } from "../errors.ts";
import { memoize } from "../memoize.ts";
import { bertEncoder } from "./bert.ts";
import type { Matrix } from "./matrix.ts";
import { decodeTensors } from "./safetensors.ts";

export const DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";
const FILES = ["config.json", "tokenizer.json", "model.safetensors"];
const LONGEST = 128;

export type Encoder = {
  encode: (texts: string[]) => Promise<Matrix>;
  encodeIds: (texts: number[][]) => Promise<Matrix>;
  /** A word's subwords, without the marks that frame a text. */
  idsOf: (word: string) => number[];
};

/** Downloads from Hugging Face those files of an encoder that the folder lacks. */
export async function fetchEncoder(repo: string, folder: string): Promise<void> {
  const hub = process.env.HF_ENDPOINT ?? "https://huggingface.co";
  for (const path of FILES.filter((file) => !existsSync(join(folder, file)))) {
    try {
      const { ok, status, body } = await fetch(`${hub}/${repo}/resolve/main/${path}`);
      if (!ok || !body) throw new Error(`status ${status}`);
      await mkdir(folder, { recursive: true });
      const draft = join(folder, `${path}.${process.pid}.part`);
      await pipeline(body, createWriteStream(draft));
      await rename(draft, join(folder, path));
    } catch (cause) {
      const remedy = `Download ${FILES.join(", ")} from ${hub}/${repo} and put them in ${folder}.`;
      throw new MetierError("BAD_MODEL", `Cannot fetch ${path} (${(cause as Error).message}). ${remedy}`, { cause });
    }
  }
}

/** A transformer sentence encoder of the BERT family, from a folder in Hugging Face's layout. */
export async function loadEncoder(folder: string, threads = 1): Promise<Encoder> {
  const [config, tokenizerJson] = FILES.slice(0, 2).map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
  const tokenizer = new Tokenizer(tokenizerJson, {});
  const [opening, closing] = tokenizer.encode("").ids;
  const idsOf = memoize((word) => tokenizer.encode(word, { add_special_tokens: false }).ids, 200_000);
  const run = await bertEncoder(config, decodeTensors(readFileSync(join(folder, FILES[2]))), threads);
  const encodeIds = (texts: number[][]): Promise<Matrix> =>
    run(texts.map((ids) => [opening, ...ids.slice(0, LONGEST - 2), closing]));
  const encode = (texts: string[]): Promise<Matrix> =>
    encodeIds(texts.map((text) => text.split(/\s+/, LONGEST).filter(Boolean).flatMap(idsOf)));
  return { encode, encodeIds, idsOf };
}
