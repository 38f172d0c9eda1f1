import { Command } from "commander";
import type { EpochReport } from "../learn/fit.ts";
import { whole } from "./batch.ts";
import { duration, say } from "./terminal.ts";

type Flags = { output: string; dev?: string; epochs?: number; seed?: number };

const percent = (share: number): string => (100 * share).toFixed(1);

function onEpoch({ epoch, epochs, loss, score = 0, seconds }: EpochReport): void {
  say(
    `epoch ${epoch} of ${epochs}: loss ${loss.toFixed(4)}, dev ${percent(score)}, at most ${duration(seconds * (epochs - epoch))} left`,
  );
}

export function trainCommand(): Command {
  const train = new Command("train").description("train a model on your own data");
  train
    .command("tagger")
    .description("learn to mark spans")
    .argument("<files...>", "rows of {text, spans: [{start, end, label}]}")
    .requiredOption("-o, --output <folder>", "where to write the model")
    .option("--dev <file>", "data for stopping and calibrating (default: a tenth of the rows)")
    .option("--epochs <count>", "the most passes over the data (default: 10)", whole)
    .option("--seed <number>", "the seed of all randomness (default: 1)", whole)
    .action(async (files: string[], { dev, ...flags }: Flags) => {
      const [{ readSpanFiles }, { trainTagger }] = await Promise.all([
        import("../train/span-files.ts"),
        import("../train/tagger.ts"),
      ]);
      const scores = await trainTagger(await readSpanFiles(files), {
        ...flags,
        dev: dev ? await readSpanFiles([dev]) : undefined,
        onEpoch,
      });
      say(
        `Wrote ${flags.output}: exact F1 ${percent(scores.exactF1)}, character F1 ${percent(scores.characterF1)} on dev data`,
      );
    });
  return train;
}
