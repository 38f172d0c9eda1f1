import type { Command } from "commander";
import type { EpochReport } from "../learn/fit.ts";
import { fileCommand, whole } from "./batch.ts";
import { duration, say } from "./terminal.ts";

export const percent = (share: number): string => (100 * share).toFixed(1);

export function onEpoch({ epoch, epochs, loss, score = 0, seconds }: EpochReport): void {
  say(
    `epoch ${epoch} of ${epochs}: loss ${loss.toFixed(4)}, dev ${percent(score)}, at most ${duration(seconds * (epochs - epoch))} left`,
  );
}

/** A subcommand of `train`, with the flags that all of them have. `files` says what it reads. */
export const trainingCommand = (name: string, files: string): Command =>
  fileCommand(name, files)
    .requiredOption("-o, --output <folder>", "where to write the model")
    .option("--dev <file>", "data for stopping and calibrating (default: a tenth of the rows)")
    .option("--epochs <count>", "the most passes over the data", whole)
    .option("--seed <number>", "the seed of all randomness (default: 1)", whole);

/** One that learns from whole postings. */
export const postingsTrainingCommand = (name: string, files: string): Command =>
  trainingCommand(name, files)
    .option("--title <column>", "the column, or dotted path, that holds the title")
    .option("--text <column>", "the column, or dotted path, that holds the text")
    .option("--company <column>", "the column that holds the employer, by which dev data is split off");
