import type { Model } from "./model-file.ts";

/** The kind and settings of each model in a bundle. */
export type Contents = Record<string, { kind: string; settings: unknown }>;
export type Parts = Record<string, Model<unknown>>;

const SHELVES = ["weights", "lists", "integers"] as const;

/** Several models as one, so that one step replaces them all and one checksum covers them. */
export function bundle<Settings>(
  kind: string,
  settings: Settings,
  parts: Parts,
): Model<Settings & { contents: Contents }> {
  const all = Object.entries(parts);
  const contents = Object.fromEntries(all.map(([name, { kind, settings }]) => [name, { kind, settings }]));
  const model = { kind, settings: { ...settings, contents }, weights: {}, lists: {}, integers: {} };
  for (const shelf of SHELVES) {
    for (const [name, part] of all) {
      for (const [key, value] of Object.entries(part[shelf] ?? {}))
        Object.assign(model[shelf], { [`${name}/${key}`]: value });
    }
  }
  return model;
}

export function unbundle(model: Model<{ contents: Contents }>): Parts {
  const within = (name: string, shelf: object = {}) =>
    Object.fromEntries(
      Object.entries(shelf).flatMap(([key, value]) =>
        key.startsWith(`${name}/`) ? [[key.slice(name.length + 1), value]] : [],
      ),
    );
  return Object.fromEntries(
    Object.entries(model.settings.contents).map(([name, part]) => [
      name,
      {
        ...part,
        weights: within(name, model.weights),
        lists: within(name, model.lists),
        integers: within(name, model.integers),
      },
    ]),
  );
}
