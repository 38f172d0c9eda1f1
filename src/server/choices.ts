import { stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { MetierError } from "../errors.ts";
import { MANIFEST, metierHome, rootOf } from "../taxonomy/store.ts";
import type { Context } from "./context.ts";

/** One name, and never a path. */
export const NAME = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u, "give a name, not a path");

/** The taxonomies and trained models that a request chooses, by name. */
export const CHOICES = {
  taxonomies: z.array(NAME).max(16).optional().describe("Added taxonomies, used beside the built-in ones."),
  models: z.array(NAME).max(16).optional().describe("Trained models in the server's library."),
};

export type Choices = { taxonomies?: string[]; models?: string[] };

/** Each trained model that requests may name is a folder in here. */
export const modelsFolder = (): string => join(metierHome(), "models");

const changedAt = (path: string): Promise<number | undefined> =>
  stat(path).then(
    ({ ctimeMs }) => ctimeMs,
    () => undefined,
  );

/** Turns names into the library's options. `stamp` changes when one of them is replaced, so that workers load it anew. */
export async function resolveChoices(
  { taxonomies = [], models = [] }: Choices,
  always?: Context["always"],
): Promise<{ taxonomies: string[]; models: string[]; stamp: string }> {
  const names = [...new Set([...(always?.taxonomies ?? []), ...taxonomies])];
  const folders = [...(always?.models ?? [])];
  const stamps = await Promise.all(names.map((name) => changedAt(join(rootOf(), name, MANIFEST))));
  for (const name of new Set(models)) {
    const folder = join(modelsFolder(), name);
    const stamp = await changedAt(join(folder, "model.json"));
    if (!stamp) throw new MetierError("BAD_MODEL", `No model is named "${name}". Add it to the library first.`);
    folders.push(folder);
    stamps.push(stamp);
  }
  return { taxonomies: names, models: folders, stamp: stamps.join() };
}
