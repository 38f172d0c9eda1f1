import type { Command } from "commander";
import type { ReadOptions } from "../batch/postings.ts";
import type { Posting } from "../record.ts";
import type { RoundReport, TrainClassifierOptions } from "../train/classifier-options.ts";
import { repeatable, whole } from "./batch.ts";
import { count, duration, progressPrinter, say } from "./terminal.ts";
import { onEpoch, percent, postingsTrainingCommand } from "./training.ts";

type Flags = Omit<TrainClassifierOptions, "dev" | "unlabelled"> &
  Pick<ReadOptions, "title" | "text" | "company" | "encoding" | "sheet"> & {
    label?: string;
    dev?: string;
    unlabelled?: string[];
  };

/** A line every few seconds, for a stage that takes that long. */
function stagePrinter(): (stage: string, fraction: number) => void {
  let [current, started, first, shown] = ["", 0, 0, performance.now()];
  return (stage, fraction) => {
    const now = performance.now();
    if (stage !== current) [current, started, first] = [stage, now, fraction];
    if (now - shown < 5000 || fraction === first) return;
    shown = now;
    const left = (((now - started) / 1000) * (1 - fraction)) / (fraction - first);
    say(`${stage}: ${Math.floor(100 * fraction)}%, ${duration(left)} left`);
  };
}

const onRound = ({ round, taken, accuracy, macroF1 }: RoundReport): void =>
  say(`round ${round}: ${count(taken)} pseudo-labels, dev accuracy ${percent(accuracy)}, macro F1 ${percent(macroF1)}`);

/** A broken row comes as an empty posting, which training counts and leaves out. */
async function* unlabelledIn(paths: string[], options: ReadOptions): AsyncGenerator<Posting> {
  const { readPostings } = await import("../batch/postings.ts");
  const progress = { rows: 0, failed: 0, fraction: 0 };
  const print = progressPrinter();
  const onProgress = (fraction: number) => print(Object.assign(progress, { fraction }));
  for await (const row of readPostings(paths, { ...options, onProgress })) {
    progress.rows++;
    yield "posting" in row ? row.posting : {};
  }
}

async function train(files: string[], flags: Flags): Promise<void> {
  const { label, title, text, company, encoding, sheet, dev, unlabelled, ...options } = flags;
  const { readLabelledPostings } = await import("../train/labelled-postings.ts");
  const { trainClassifier } = await import("../train/classifier.ts");
  const reading = { title, text, encoding, sheet, onNotice: say };
  const read = (paths: string[]) => readLabelledPostings(paths, { ...reading, company, label });
  const scores = await trainClassifier(await read(files), {
    ...options,
    dev: dev === undefined ? undefined : await read([dev]),
    unlabelled: unlabelled && unlabelledIn(unlabelled, reading),
    onEpoch,
    onRound,
    onProgress: stagePrinter(),
    onNotice: say,
  });
  say(`Wrote ${flags.output}: accuracy ${percent(scores.accuracy)}, macro F1 ${percent(scores.macroF1)} on dev data`);
}

export const trainClassifierCommand = (): Command =>
  postingsTrainingCommand("classifier", "postings with a label column")
    .description("learn to give each posting one class, such as an occupation code")
    .option("--label <column>", "the column with each posting's class (default: code)")
    .option("--name <name>", "the classifier's name in records (default: the folder's)")
    .option("--method <name>", "blend (default), svm, forest, cnn, lstm, gru or ensemble")
    .option("--features <list>", "any of title,text,skills,degrees (default: title,text)", (list) => list.split(","))
    .option("--taxonomy <name>", "the taxonomy of the labels, whose names and descriptions help with rare classes")
    .option("--vectors <use>", "random, static or tuned word vectors (default: tuned; TF-IDF for svm and forest)")
    .option("--vectors-from <source>", 'a fastText or word2vec text file, or "postings" to learn skip-gram vectors')
    .option("--kernel <name>", "the SVM's kernel: linear (default) or rbf")
    .option("--cost <number>", "the SVM's C (default: 1, or 10 for rbf)", Number)
    .option("--gamma <number>", "the rbf kernel's gamma (default: 0.6)", Number)
    .option("--trees <count>", "the size of the forest (default: 300)", whole)
    .option("--layers <kind>", "the CNN: parallel (Xu's; default) or stacked (Green's; default in the ensemble)")
    .option("--svm-on <input>", "what the ensemble's SVM reads: tf-idf (default) or vectors")
    .option("--unlabelled <file>", "postings to pseudo-label; repeatable", repeatable)
    .option("--rule <name>", "how to choose pseudo-labels: balanced (default) or quartile (Green's)")
    .option("--rounds <count>", "the most rounds of pseudo-labelling (default: 2, or 10 for quartile)", whole)
    .option("--round-size <count>", "the most pseudo-labels that one model learns from (default: 30000)", whole)
    .action(train);
