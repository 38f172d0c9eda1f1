import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MetierError } from "../errors.ts";
import type { EpochReport } from "../learn/fit.ts";
import type { TaxonomyChoice } from "../taxonomy/open.ts";
import { type Prediction, predict, type Running } from "./evaluate-predictions.ts";
import { type Case, ranksSkills, type Task } from "./evaluate-tasks.ts";
import { groupOf } from "./gold-rows.ts";
import { textOfRow } from "./span-files.ts";
import { splitFolds } from "./split.ts";

export type FoldOptions = Running & {
  folds: number;
  /** As for the `train` command of the task. */
  method?: string;
  epochs?: number;
  seed: number;
  /** For a classifier: the taxonomy that names its classes. */
  taxonomy?: TaxonomyChoice;
  top?: number;
  onEpoch?: (report: EpochReport) => void;
  onNotice?: (message: string) => void;
};

async function train(task: Task, cases: Case[], output: string, options: FoldOptions): Promise<void> {
  const { method, epochs, seed, onEpoch, taxonomy } = options;
  // Each trainer checks its own methods.
  const shared = { output, method: method as never, epochs, seed, onEpoch };
  if (task === "spans") {
    const examples = cases.map(({ row, spans }) => ({ ...textOfRow(row), spans, group: groupOf(row) }));
    await (await import("./tagger.ts")).trainTagger(examples, shared);
    return;
  }
  const postingOf = ({ row }: Case) => ({ ...row.posting, group: groupOf(row), source: row.source });
  if (ranksSkills(task)) {
    const examples = cases.map((one) => ({ ...postingOf(one), skills: one.names }));
    await (await import("./skillset.ts")).trainSkillset(examples, shared);
    return;
  }
  const examples = cases
    .filter(({ names }) => names.length > 0)
    .map((one) => ({ ...postingOf(one), label: one.names[0] }));
  await (await import("./classifier.ts")).trainClassifier(examples, { ...shared, taxonomy });
}

/** Predicts each fold with a model trained on the others. `folds` lists the rows of each. */
export async function crossPredict(
  task: Task,
  cases: Case[],
  options: FoldOptions,
): Promise<{ predictions: (Prediction | undefined)[]; folds: number[][] }> {
  if (cases.length < options.folds) {
    throw new MetierError("BAD_OPTION", `${cases.length} rows can't fill ${options.folds} folds. Give fewer --folds.`);
  }
  if (options.taxonomy && (task === "spans" || ranksSkills(task))) {
    throw new MetierError("BAD_OPTION", "In folds, only a classifier uses a taxonomy. Leave out --taxonomy.");
  }
  const members = cases.map(({ row }, index) => ({ index, group: groupOf(row) }));
  const folds = splitFolds(members, options.folds, options.seed).map((fold) => fold.map(({ index }) => index));
  const predictions: (Prediction | undefined)[] = cases.map(() => undefined);
  const folder = await mkdtemp(join(tmpdir(), "metier-folds-"));
  try {
    for (const [i, fold] of folds.entries()) {
      options.onNotice?.(`Fold ${i + 1} of ${folds.length}`);
      const [held, model] = [new Set(fold), join(folder, `fold-${i + 1}`)];
      await train(
        task,
        cases.filter((_, index) => !held.has(index)),
        model,
        options,
      );
      const found = await predict(
        task === "spans"
          ? { verb: "extract", options: { models: [model] } }
          : { verb: "rank", options: { model, top: options.top } },
        fold.map((index) => cases[index].row),
        options,
      );
      for (const [at, index] of fold.entries()) predictions[index] = found[at];
      await rm(model, { recursive: true });
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
  return { predictions, folds };
}
