import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { MetierError } from "../errors.ts";
import { readModel } from "../learn/model-file.ts";
import { loadBaseVectors } from "../learn/vectors.ts";
import type { TaggerSettings } from "../skills/tagger.ts";
import { createTagger } from "../skills/tagger.ts";
import { tagExamples } from "./decoding.ts";
import { badExample } from "./labelled-postings.ts";
import type { PartExample } from "./span-files.ts";
import { exactF1 } from "./span-scores.ts";
import {
  checkTraining,
  hasSpans,
  splitSpans,
  type TaggerScores,
  type TrainTaggerOptions,
  trainTagger,
} from "./tagger.ts";
import { markdownTable } from "./tagger-card.ts";

export type TrainByPartOptions = Omit<TrainTaggerOptions, "dev"> & {
  dev?: PartExample[];
  onNotice?: (message: string) => void;
};

/** `part` is null for the joint model. `exactF1` is on the dev data of each of the table's `parts`. */
export type PartModel = { part: string | null; folder: string; exactF1: number[] };
export type PartTable = { joint: TaggerScores; parts: string[]; models: PartModel[] };

const [MOST_PARTS, LEAST_TEXTS] = [50, 10];

/** A name that any file system takes, also one that ignores case. */
function folderNames(parts: string[]): string[] {
  const names = parts.map((part) => part.replace(/[^\p{L}\p{N}-]+/gu, "_").slice(0, 40));
  const isShared = (name: string) => names.filter((other) => other.toLowerCase() === name.toLowerCase()).length > 1;
  return names.map((name, i) => (isShared(name) ? `${name}.${i + 1}` : name));
}

/** The table's cells, the head first. */
export const partCells = ({ parts, models }: PartTable): string[][] => [
  ["trained on", ...parts],
  ...models.map(({ part, exactF1 }) => [part ?? "(all)", ...exactF1.map((score) => (100 * score).toFixed(1))]),
];

/** Trains a joint tagger in `output` and one for each part in `output/by`, and scores each on each (Liu). */
export async function trainTaggerByPart(
  examples: PartExample[],
  { onNotice, ...options }: TrainByPartOptions,
): Promise<PartTable> {
  await checkTraining(examples, options);
  const lacking = examples.findIndex(({ part }) => !part);
  if (lacking >= 0) throw badExample({}, lacking, 'it has no "part"; say which it belongs to');
  const all = [...new Set(examples.map(({ part }) => part as string))].sort();
  if (all.length < 2 || all.length > MOST_PARTS) {
    const message = `--by needs a column with 2 to ${MOST_PARTS} values, and this has ${all.length}. Name another.`;
    throw new MetierError("BAD_TRAINING_DATA", message);
  }
  // Each part is split by itself, so that the joint model has seen no part's dev data.
  const splits = all.flatMap((part) => {
    const own = examples.filter((example) => example.part === part);
    const dev = options.dev?.filter((example) => example.part === part);
    if (own.filter(hasSpans).length >= LEAST_TEXTS && (!dev || dev.some(hasSpans))) {
      return { part, ...(dev ? { train: own, dev } : splitSpans(own, options.seed ?? 1)) };
    }
    onNotice?.(`"${part}" has under ${LEAST_TEXTS} texts with spans, or no dev data: only the joint model learns it`);
    return [];
  });
  const parts = splits.map(({ part }) => part);
  const dev = options.dev ?? (splits.length > 0 ? splits.flatMap((split) => split.dev) : undefined);
  const held = new Set(dev);
  onNotice?.("Training the joint model");
  const joint = await trainTagger(
    examples.filter((example) => !held.has(example)),
    { ...options, dev },
  );

  const vectors = loadBaseVectors();
  async function scored(part: string | null, folder: string): Promise<PartModel> {
    const model = readModel<TaggerSettings>(folder, "tagger");
    const scores: number[] = [];
    for (const split of splits) scores.push(exactF1(await tagExamples(await createTagger(model, vectors), split.dev)));
    return { part, folder, exactF1: scores };
  }
  const table = { joint, parts, models: [await scored(null, options.output)] };
  for (const [i, name] of folderNames(parts).entries()) {
    onNotice?.(`Training the model for "${parts[i]}", ${i + 1} of ${parts.length}`);
    const output = join(options.output, "by", name);
    await trainTagger(splits[i].train, { ...options, dev: splits[i].dev, output });
    table.models.push(await scored(parts[i], output));
  }
  const about = "Exact F1 of each model (row) on each part's dev data (column). The parts' own models lie in `by`.";
  await appendFile(join(options.output, "CARD.md"), `\n${about}\n\n${markdownTable(partCells(table))}`);
  return table;
}
