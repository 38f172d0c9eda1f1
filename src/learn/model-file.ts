import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { MetierError } from "../errors.ts";
import type { Table } from "./matrix.ts";
import type { Weights } from "./runtime.ts";
import { decodeTensors, encodeTensors, type StoredTensor } from "./safetensors.ts";

export const MODEL_FORMAT = 1;

export type Model<Settings> = {
  kind: string;
  settings: Settings;
  weights: Weights;
  /** Lists of strings without line breaks, such as a tokeniser's pieces. */
  lists?: Record<string, string[]>;
  integers?: Record<string, Int32Array>;
};

/** `checksum` covers the settings and the weights. */
export type StoredModel<Settings> = Required<Model<Settings>> & { checksum: string };

type Manifest<Settings> = { format: number; kind: string; checksum: string; file: string; settings: Settings };

const WEIGHTS_FILE = /^weights-[\da-f]{8}\.safetensors$/;

export const checksumOf = (...parts: (string | Uint8Array)[]): string =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

/** Replaces the model in a folder in one step: the manifest moves last, and names its weights. */
export async function writeModel<Settings>(folder: string, model: Model<Settings>, card?: string): Promise<string> {
  const tensors: Record<string, StoredTensor> = {};
  for (const [name, { rows, columns, data, scales }] of Object.entries(model.weights)) {
    tensors[name] = { shape: [rows, columns], data };
    if (scales) tensors[`${name}:scales`] = { shape: [rows], data: scales };
  }
  for (const [name, list] of Object.entries(model.lists ?? {})) {
    const data = new TextEncoder().encode(list.map((item) => `${item}\n`).join(""));
    tensors[name] = { shape: [data.length], data };
  }
  for (const [name, data] of Object.entries(model.integers ?? {})) tensors[name] = { shape: [data.length], data };
  const bytes = encodeTensors(tensors);
  const { kind, settings } = model;
  const checksum = checksumOf(JSON.stringify(settings), bytes);
  const file = `weights-${checksum.slice(0, 8)}.safetensors`;
  const manifest: Manifest<Settings> = { format: MODEL_FORMAT, kind, checksum, file, settings };
  const place = async (name: string, content: string | Buffer): Promise<void> => {
    const draft = join(folder, `${name}.${process.pid}.part`);
    await writeFile(draft, content);
    await rename(draft, join(folder, name));
  };
  try {
    await mkdir(folder, { recursive: true });
    await place(file, bytes);
    await place("model.json", `${JSON.stringify(manifest, null, 2)}\n`);
    if (card) await place("CARD.md", card);
    for (const old of await readdir(folder)) if (WEIGHTS_FILE.test(old) && old !== file) await rm(join(folder, old));
  } catch (cause) {
    const message = `Cannot write the model to ${folder} (${(cause as Error).message}). Choose a folder that you can write to.`;
    throw new MetierError("UNWRITABLE_FILE", message, { cause });
  }
  return checksum;
}

export const badModel = (folder: string, fault: string): MetierError =>
  new MetierError(
    "BAD_MODEL",
    `The model in ${folder} ${fault}. Copy or train it again; for a built-in one, reinstall metier.`,
  );

function readManifest<Settings>(folder: string): Manifest<Settings> {
  let manifest: Manifest<Settings>;
  try {
    manifest = JSON.parse(readFileSync(join(folder, "model.json"), "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError) throw badModel(folder, "is damaged: model.json is not JSON");
    throw new MetierError("BAD_MODEL", `${folder} has no model.json. Name a folder that \`metier train\` wrote.`);
  }
  if (manifest?.format > MODEL_FORMAT) {
    const message = `The model in ${folder} has format ${manifest.format}; this metier reads up to ${MODEL_FORMAT}. Upgrade metier.`;
    throw new MetierError("BAD_MODEL", message);
  }
  if (!WEIGHTS_FILE.test(manifest?.file) || !manifest.settings)
    throw badModel(folder, "is damaged: model.json is incomplete");
  return manifest;
}

export function readModel<Settings>(folder: string, wanted: string): StoredModel<Settings> {
  const { kind, checksum, file, settings } = readManifest<Settings>(folder);
  if (kind !== wanted) throw new MetierError("BAD_MODEL", `${folder} holds a ${kind} model. Name a ${wanted} instead.`);
  let bytes: Buffer;
  try {
    bytes = readFileSync(join(folder, file));
  } catch {
    throw badModel(folder, `lacks ${file}`);
  }
  if (checksumOf(JSON.stringify(settings), bytes) !== checksum)
    throw badModel(folder, "is damaged: its checksum is wrong");
  const tensors = decodeTensors(bytes);
  const model: StoredModel<Settings> = { kind, checksum, settings, weights: {}, lists: {}, integers: {} };
  for (const [name, { shape, data }] of Object.entries(tensors)) {
    const scales = tensors[`${name}:scales`]?.data;
    if (data instanceof Uint8Array) model.lists[name] = new TextDecoder().decode(data).split("\n").slice(0, -1);
    else if (data instanceof Int32Array) model.integers[name] = data;
    else if (shape.length === 2) model.weights[name] = { rows: shape[0], columns: shape[1], data, scales } as Table;
  }
  return model;
}

export const kindOfModel = (folder: string): string => readManifest(folder).kind;

/** Reads no weights. */
export const settingsOfModel = <Settings>(folder: string): Settings => readManifest<Settings>(folder).settings;
