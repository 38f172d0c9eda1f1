import type { Job } from "../batch/job.ts";
import { picked, READ_OPTIONS } from "../batch/run.ts";
import { MetierError } from "../errors.ts";
import { displayName } from "../files/read.ts";
import { kindOfModel } from "../learn/model-file.ts";
import { METHOD_OPTIONS, type MethodOptions } from "../models.ts";
import { checkChoice, checkCount, checkOptions } from "../options.ts";
import { openTaxonomy, type TaxonomyChoice } from "../taxonomy/open.ts";
import { crossPredict, type FoldOptions } from "./evaluate-folds.ts";
import { type Figures, inPercent, intervalsOf } from "./evaluate-measures.ts";
import {
  foundSpans,
  type Prediction,
  predict,
  rankAnswers,
  readPredictions,
  sharesNames,
} from "./evaluate-predictions.ts";
import { type ClassDetails, measureClasses, measureSets, type SetDetails } from "./evaluate-rankings.ts";
import { measureSpans, type SpanDetails } from "./evaluate-spans.ts";
import { type Case, casesOf, chooseTask, goldNames, ranksSkills, TASKS, type Task } from "./evaluate-tasks.ts";
import { type GoldOptions, type GoldRow, groupOf, readGoldRows } from "./gold-rows.ts";
import { groupsOf } from "./split.ts";

export type EvaluateOptions = Omit<GoldOptions, "by"> &
  Omit<MethodOptions, "method"> &
  Partial<FoldOptions> & {
    /** Found from the gold columns and the model by default. */
    task?: Task;
    /** A folder that `train` wrote. Without it, `predictions` or `folds`, the built-in models are scored. */
    model?: string;
    /** A file of records with the gold rows' ids. */
    predictions?: string;
    taxonomy?: TaxonomyChoice;
    level?: number;
  };

/** All figures run from 0 to 100. */
export type Evaluation = {
  format: 1;
  task: Task;
  rows: number;
  /** Rows that have no prediction, or that failed. They score as empty answers. */
  unanswered: number;
  scores: Record<string, number>;
  /** 95% intervals of the scores. */
  intervals: Record<string, [low: number, high: number]>;
  /** The scores of each fold. */
  folds?: Record<string, number>[];
} & Partial<SpanDetails & SetDetails & ClassDetails>;

type Predictions = (Prediction | undefined)[];

const READING = [...READ_OPTIONS.filter((name) => name !== "keep"), "label"] as const;
const OWN = ["task", "model", "predictions", "folds", "taxonomy", "top", "level", "epochs", "seed", "threads"] as const;
const [SETS, CLASSES]: Task[][] = [
  ["skillset", "linking"],
  ["titles", "codes"],
];

function checkEvaluation(options: EvaluateOptions): void {
  checkOptions(options, [...READING, ...METHOD_OPTIONS, ...OWN, "onEpoch", "onProgress"]);
  checkChoice("task", options.task, TASKS);
  checkCount("folds", options.folds, 2);
  checkCount("seed", options.seed, 0);
  const refuse = (names: readonly (keyof EvaluateOptions)[], reason: string): void => {
    const given = names.find((name) => options[name] !== undefined);
    if (given) throw new MetierError("BAD_OPTION", `--${given} has no use ${reason}. Leave it out.`);
  };
  const running = ["model", "level", ...METHOD_OPTIONS.filter((name) => name !== "method")] as const;
  if (options.predictions !== undefined) refuse([...running, "folds", "method", "top"], "with --predictions");
  if (options.folds !== undefined) refuse(running, "with --folds, which trains models of its own");
  else refuse(["epochs"], "without --folds");
}

/** The tasks that a model or a taxonomy can answer; nothing where that is any of them. */
async function tasksOfModel({ model, taxonomy, folds }: EvaluateOptions): Promise<Task[] | undefined> {
  if (model !== undefined) {
    const kind = kindOfModel(model);
    return kind === "tagger" ? ["spans"] : kind === "skillset" ? SETS : CLASSES;
  }
  if (!taxonomy) return undefined;
  return folds === undefined && (await openTaxonomy(taxonomy)).of === "skills" ? ["linking", "spans"] : CLASSES;
}

/** Where the gold data has skills and codes too, a ranking is for those that it has names of. */
function tasksOfPredictions(rows: GoldRow[], predictions: Predictions, label: string | undefined): Task[] {
  const has = (field: keyof Prediction): boolean => predictions.some((prediction) => prediction?.[field]);
  const ranked = [
    ...(has("ranking") || has("skills") ? SETS : []),
    ...(has("ranking") || has("occupations") ? CLASSES : []),
  ];
  const gold = (task: Task): string[][] => rows.map((row) => goldNames(row, task, label));
  const shared = ranked.filter((task) => sharesNames(rankAnswers(gold(task), predictions, task)));
  return [...(has("mentions") ? ["spans" as const] : []), ...(shared.length > 0 ? shared : ranked)];
}

function jobOf(task: Task, options: EvaluateOptions): Job {
  const { model, taxonomy } = options;
  const method = picked(options, METHOD_OPTIONS) as MethodOptions;
  if (task === "spans") {
    return {
      verb: "extract",
      options: { ...method, models: model ? [model] : [], taxonomies: taxonomy ? [taxonomy] : [] },
    };
  }
  const builtIn = !model && !taxonomy && { taxonomy: ranksSkills(task) ? "metier" : "isco-08" };
  return {
    verb: "rank",
    options: { ...method, ...picked(options, ["model", "taxonomy", "top", "level"]), ...builtIn },
  };
}

function measure(task: Task, cases: Case[], predictions: Predictions, { taxonomy, onNotice }: EvaluateOptions) {
  if (task === "spans") {
    const answers = cases.map(({ row, spans }, i) => ({
      text: row.posting.text ?? "",
      doc: row.doc ?? `row ${i}`,
      gold: spans,
      found: foundSpans(predictions[i]),
    }));
    const labels = new Set(cases.flatMap(({ spans }) => spans.map(({ label }) => label)));
    const others = new Set(
      answers.flatMap(({ found }) => found.map(({ label }) => label).filter((label) => !labels.has(label))),
    );
    if (others.size > 0)
      onNotice?.(`Not scored, since no gold span has the label: ${[...others].slice(0, 20).join(", ")}`);
    return measureSpans(answers);
  }
  const gold = cases.map(({ names }) => names);
  const answers = rankAnswers(gold, predictions, task, typeof taxonomy === "object" ? taxonomy.name : taxonomy);
  if (!sharesNames(answers)) {
    onNotice?.(`No ranking has any gold label, such as "${gold.flat()[0]}". Do both use the same taxonomy and level?`);
  }
  return ranksSkills(task) ? measureSets(answers) : measureClasses(answers);
}

const scoresOf = (figures: Figures, rows: number[]): Record<string, number> =>
  Object.fromEntries(Object.entries(figures(rows)).map(([name, value]) => [name, inPercent(value)]));

/** Scores a model, the built-in ones, a file of predictions, or a method by cross-validation, against gold files. */
export async function evaluate(gold: string | string[], options: EvaluateOptions = {}): Promise<Evaluation> {
  checkEvaluation(options);
  const { label, folds, seed = 1 } = options;
  const files = [gold].flat();
  const rows = await readGoldRows(files, picked(options, READING));
  const given = options.predictions === undefined ? undefined : await readPredictions(options.predictions, rows);
  const able = given ? tasksOfPredictions(rows, given, label) : await tasksOfModel(options);
  const task = options.task ?? chooseTask(rows, label, able, displayName(files[0]));
  if (given && !able?.includes(task) && (task === "spans" || !able?.some((other) => other !== "spans"))) {
    throw new MetierError("BAD_OPTION", `${options.predictions} can't be scored as ${task}. Leave out --task.`);
  }
  const cases = casesOf(rows, task, label);
  const crossed = folds === undefined ? undefined : await crossPredict(task, cases, { ...options, folds, seed });
  const predictions = given ?? crossed?.predictions ?? (await predict(jobOf(task, options), rows, options));

  const { figures, details } = measure(task, cases, predictions, options);
  const groups = groupsOf(rows.map((row, index) => ({ index, group: groupOf(row) })));
  return {
    format: 1,
    task,
    rows: rows.length,
    unanswered: predictions.filter((prediction) => !prediction).length,
    scores: scoresOf(figures, [...rows.keys()]),
    intervals: intervalsOf(
      figures,
      groups.map((group) => group.map(({ index }) => index)),
      seed,
    ),
    folds: crossed?.folds.map((fold) => scoresOf(figures, fold)),
    ...details,
  };
}
