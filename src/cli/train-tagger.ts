import type { Command } from "commander";
import { say } from "./terminal.ts";
import { onEpoch, percent, trainingCommand } from "./training.ts";

type Flags = { output: string; dev?: string; epochs?: number; seed?: number };

export function trainTaggerCommand(): Command {
  return trainingCommand("tagger", "rows of {text, spans: [{start, end, label}]}")
    .description("learn to mark spans")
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
}
