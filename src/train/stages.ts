import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { kindOfModel, type Model, readModel, writeModel } from "../learn/model-file.ts";

/** The finished steps of one training run, kept on disk until it ends, so that the same call goes on after an interruption. */
export type Stages = {
  once: <T extends Model<unknown>>(name: string, work: () => T | Promise<T>) => Promise<T>;
  /** For `fitNetwork`. */
  checkpoint: (name: string) => { folder: string; key: string };
  isResumed: boolean;
  /** Also removes what other runs left. */
  clear: () => Promise<void>;
};

const FOLDER = /^checkpoint-[\da-f]{16}$/;

/** `key` is a checksum of the run's data and settings. Fails at once where `output` can't be written. */
export async function openStages(output: string, key: string): Promise<Stages> {
  const root = join(output, `checkpoint-${key.slice(0, 16)}`);
  const isResumed = existsSync(root);
  await writeModel(root, { kind: "checkpoint", settings: { key }, weights: {} });
  return {
    isResumed,
    checkpoint: (name) => ({ folder: join(root, `${name} epochs`), key }),
    async once<T extends Model<unknown>>(name: string, work: () => T | Promise<T>) {
      const folder = join(root, name);
      if (existsSync(join(folder, "model.json"))) return readModel(folder, kindOfModel(folder)) as Model<unknown> as T;
      const model = await work();
      await writeModel(folder, model);
      return model;
    },
    async clear() {
      for (const name of await readdir(output))
        if (FOLDER.test(name)) await rm(join(output, name), { recursive: true });
    },
  };
}
