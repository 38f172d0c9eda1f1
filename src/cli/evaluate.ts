import { type Command, Option } from "commander";
import type { EvaluateOptions, Evaluation } from "../train/evaluate.ts";
import { readingCommand, whole } from "./batch.ts";
import { inColumns } from "./columns.ts";
import { count, progressPrinter, say } from "./terminal.ts";
import { onEpoch } from "./training.ts";

const SHOWN = 10;
const FIGURES = /^(?:precision|recall|f1)$/;

/** The first few records as a table under a title; nothing where there are none. */
function section(title: string, records: object[] = []): string[] {
  if (records.length === 0) return [];
  const rows = records
    .slice(0, SHOWN)
    .map((record) =>
      Object.entries(record).map(([name, value]) =>
        FIGURES.test(name) ? value.toFixed(1) : String(value).slice(0, 70),
      ),
    );
  const more = records.length > SHOWN ? ` (the first ${SHOWN}; a pipe gets more)` : "";
  return [`${title}${more}\n${inColumns([Object.keys(records[0]), ...rows])}`];
}

/** An evaluation as a person reads it. */
export function describeEvaluation(evaluation: Evaluation): string {
  const { task, rows, unanswered, scores, intervals, folds = [], wrong_edges: edges } = evaluation;
  const figures = Object.entries(scores).map(([name, score]) => [
    name,
    score.toFixed(1),
    intervals[name]?.map((end) => end.toFixed(1)).join(" to ") ?? "",
    ...folds.map((fold) => (Number.isFinite(fold[name]) ? fold[name].toFixed(1) : "")),
  ]);
  return [
    `${task}: ${count(rows)} rows${unanswered > 0 ? `, ${count(unanswered)} without an answer` : ""}\n`,
    inColumns([["measure", "score", "95% interval", ...folds.map((_, i) => `fold ${i + 1}`)], ...figures]),
    ...section("Classes, the largest first", evaluation.classes),
    ...section("Commonest confusions", evaluation.confusions),
    ...section("By the words in a span", evaluation.by_length),
    ...section("By how often a phrase is a gold span", evaluation.by_frequency),
    ...(edges
      ? [`Only the edges are wrong in ${count(edges.missed)} missed and ${count(edges.extra)} extra spans.\n`]
      : []),
    ...section("Most often missed", evaluation.missed),
    ...section("Most often extra", evaluation.extra),
  ].join("\n");
}

export const evaluateCommand = (): Command =>
  readingCommand("evaluate")
    .description("score a model, a file of predictions or a method against gold labels")
    .option("--model <folder>", "a model that `train` wrote (default: the built-in ones)")
    .option("--predictions <file>", "records of `extract` or `rank`, with the gold rows' ids")
    .option("--folds <count>", "train on all folds but one, and score that one, in turn", whole)
    .option(
      "--taxonomy <name>",
      "rank this taxonomy's concepts; with --folds, the one that names a classifier's classes",
    )
    .option("--label <column>", "the column with the gold labels (default: spans, skills, gold or code)")
    .addOption(
      new Option("--task <name>", "what to score (default: what the gold data and the model fit)").choices([
        "spans",
        "linking",
        "skillset",
        "titles",
        "codes",
      ]),
    )
    .option("--method <name>", "as for `extract` and `rank`; with --folds, as for `train`")
    .option("--accurate", "let a transformer tag and re-rank; much slower, and fetched on first use")
    .option("--encoder <folder>", "the transformer for --accurate")
    .option("--labels <language>", "the language of the gold skills' labels (default: en)")
    .option("--language <language>", "the language of all postings (default: detected)")
    .option("--top <count>", "how many concepts to rank (default: 100)", whole)
    .option("--level <depth>", "rank the groups at this depth, 1 being the broadest", whole)
    .option("--epochs <count>", "with --folds, the most passes over the data", whole)
    .option("--seed <number>", "the seed of the folds, the training and the intervals (default: 1)", whole)
    .option("--threads <count>", "how many cores to predict on (default: all that memory has room for)", whole)
    .action(async (files: string[], flags: EvaluateOptions) => {
      const { evaluate } = await import("../train/evaluate.ts");
      const evaluation = await evaluate(files, { ...flags, onNotice: say, onEpoch, onProgress: progressPrinter() });
      say(`Scored ${count(evaluation.rows)} rows as ${evaluation.task}`);
      process.stdout.write(process.stdout.isTTY ? describeEvaluation(evaluation) : `${JSON.stringify(evaluation)}\n`);
    });
