import { Command, Option } from "commander";
import type { Effect, TuneOptions, Tuning } from "../train/tune.ts";
import { decimal, repeatable, whole } from "./batch.ts";
import { say } from "./terminal.ts";
import { percent } from "./training.ts";

type Flags = Omit<TuneOptions, "encoders"> & { output?: string; encoder?: string[] };

const quoted = (word: string): string => (/^[\w./-]+$/.test(word) ? word : JSON.stringify(word));

/** The flags that make `extract` use the best setting. */
function flagsOf({ best, taxonomy }: Tuning): string[] {
  const options = { ...(taxonomy !== "metier" && { taxonomy }), ...best.setting };
  return Object.entries(options).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
}

function effectLines(factor: string, { levels, anova }: Effect): string[] {
  const tests = Object.entries(anova).flatMap(([measure, test]) =>
    test ? [`${measure} F = ${test.f.toFixed(2)}, p = ${test.p.toFixed(3)}${test.p < 0.05 ? " *" : ""}`] : [],
  );
  return [
    `${factor}: ${tests.join("; ") || "nothing to compare"}`,
    ...levels.map(({ level, meanF1, best: { test } }) => {
      const scores = `test F1 ${percent(test.f1)}, precision ${percent(test.precision)}, recall ${percent(test.recall)}`;
      return `  ${String(level).padEnd(12)} ${scores}; mean dev F1 ${percent(meanF1)}`;
    }),
  ];
}

async function run(files: string[], { output, encoder, ...flags }: Flags): Promise<void> {
  const [{ openSink, refuseInputAsOutput }, { readSpanFiles }, { tune }] = await Promise.all([
    import("../files/sink.ts"),
    import("../train/span-files.ts"),
    import("../train/tune.ts"),
  ]);
  await refuseInputAsOutput(output, files);
  const sink = output || !process.stdout.isTTY ? await openSink(output) : undefined;
  const tuning = await readSpanFiles(files)
    .then((examples) => tune(examples, { ...flags, encoders: encoder, onNotice: say }))
    .catch((error) => {
      sink?.abort();
      throw error;
    });
  await sink?.write(`${JSON.stringify({ flags: flagsOf(tuning), ...tuning })}\n`);
  await sink?.finish();
  const { best, task, postings, effects } = tuning;
  for (const line of Object.entries(effects).flatMap(([factor, effect]) => effectLines(factor, effect))) say(line);
  say(
    `Best ${task}-task character F1: ${percent(best.dev.f1)} on ${postings.dev} dev postings, ${percent(best.test.f1)} on ${postings.test} test postings. To use it:`,
  );
  say(`metier extract FILE ${flagsOf(tuning).map(quoted).join(" ")}`);
}

export const tuneCommand = (): Command =>
  new Command("tune")
    .description("find the best settings of --method lookup for your labelled spans, and each factor's effect")
    .argument("<gold...>", "rows of {text, spans: [{start, end, label}]}")
    .option("-o, --output <file>", "where to write the whole result as JSON (default: standard output, in a pipe)")
    .option("--taxonomy <name>", "the skills to look up (default: metier)")
    .option("--accurate", "also try the default transformer, which is fetched on first use")
    .option("--encoder <folder>", "also try this transformer; repeatable", repeatable)
    .option("--thresholds <list>", "the similarities to try, such as 0.8,0.85,0.9", (list) =>
      list.split(",").map(decimal),
    )
    .option("--neighbours <count>", "how many concepts vote (default: 5)", whole)
    .addOption(
      new Option("--task <task>", "single: score spans only; multi: their labels too").choices(["single", "multi"]),
    )
    .option("--seed <number>", "the seed of the split (default: 1)", whole)
    .action(run);
