import { constants } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import type { Progress, RunOptions } from "../batch/run.ts";
import { SUGGESTERS, VOTES } from "../skills/lookup/settings.ts";
import { LANGUAGES } from "../text/languages/index.ts";
import { count, duration, progressPrinter, say } from "./terminal.ts";
import { terminalView } from "./view.ts";

/** How many failed rows a run may have: a count, or a share of all rows. */
type Allowance = { amount: number; share: boolean };
export type BatchFlags = Omit<RunOptions, "output"> & { output?: string; maxErrors: Allowance };

export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function whole(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError("Give a whole number.");
  return Number(value);
}

export function decimal(value: string): number {
  if (!/^\d*\.?\d+$/.test(value)) throw new InvalidArgumentError("Give a number such as 0.8.");
  return Number(value);
}

function allowance(value: string): Allowance {
  const amount = Number(/^(\d*\.?\d+)%?$/.exec(value)?.[1]);
  if (Number.isNaN(amount)) throw new InvalidArgumentError("Give a count such as 10, or a share such as 1%.");
  return value.endsWith("%") ? { amount: amount / 100, share: true } : { amount, share: amount < 1 };
}

/** A command that reads rows from files. `files` says what they hold. */
export const fileCommand = (name: string, files: string): Command =>
  new Command(name)
    .argument("<files...>", files)
    .option("--encoding <name>", "the input's encoding, such as windows-1252")
    .option("--sheet <name>", "the sheet of a workbook, by name or number");

/** A command that reads postings from files. */
export function readingCommand(name: string): Command {
  const command = fileCommand(name, "files or folders of postings; - is standard input");
  for (const field of ["id", "title", "text", "date", "company", "location", "salary"]) {
    command.option(`--${field} <column>`, `the column, or dotted path, that holds the ${field}`);
  }
  return command.addOption(new Option("--date-order <order>", "how to read 01/02/2024").choices(["dmy", "mdy"]));
}

/** A command that gives one record for each row. */
export const batchCommand = (name: string): Command =>
  readingCommand(name)
    .option("-o, --output <file>", "a .jsonl, .csv, .xlsx or .parquet file (default: standard output)")
    .option("--keep <column>", "carry an input column along; repeatable", repeatable)
    .addOption(
      new Option("--max-errors <limit>", "exit with status 3 above this many failed rows")
        .argParser(allowance)
        .default({ amount: 0.01, share: true }, "1%"),
    );

/** A command that runs models over each row. */
export const modelCommand = (name: string): Command =>
  batchCommand(name)
    .addOption(new Option("--method <name>", "a paper's method in place of the default").choices(["lookup", "wecos"]))
    .addOption(new Option("--suggester <name>", "lookup: which phrases are tried").choices(SUGGESTERS))
    .option("--threshold <similarity>", "lookup: what a phrase's nearest concept must exceed", decimal)
    .addOption(new Option("--vote <name>", "lookup: how skill is told from knowledge").choices(VOTES))
    .option("--neighbours <count>", "lookup: how many concepts a phrase matches", whole)
    .option("--accurate", "let a transformer tag and re-rank; much slower, and fetched on first use")
    .option("--encoder <folder>", "the transformer for --accurate")
    .addOption(new Option("--labels <language>", "the language of concept labels (default: en)").choices(LANGUAGES))
    .addOption(
      new Option("--language <language>", "the language of all postings (default: detected)").choices(LANGUAGES),
    )
    .option("--resume", "go on with an interrupted run to the same output")
    .option("--restart", "drop what an interrupted run to the same output has left")
    .option("--threads <count>", "how many cores to use (default: all that memory has room for)", whole)
    .option("--queue <url>", "hand the work to `metier worker` processes, through a Redis or Valkey server");

/** Runs a verb of the library with progress, a summary and the exit status. */
export async function runBatch<Flags extends BatchFlags>(
  { maxErrors, output, ...flags }: Flags,
  verb: (options: Omit<Flags, "maxErrors" | "output"> & RunOptions) => Promise<Progress>,
): Promise<void> {
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => {
      stop.abort();
      process.exitCode = 128 + constants.signals[signal];
      // A run first takes its postings out of the queue.
      if ("queue" in flags) setTimeout(process.exit, 2500);
      else process.exit();
    });
  }
  const { rows, failed, resumed } = await verb({
    ...flags,
    output: output ?? (process.stdout.isTTY ? terminalView() : undefined),
    onNotice: say,
    onProgress: progressPrinter(),
    signal: stop.signal,
  }).finally(() => stop.signal.aborted && process.exit());
  const earlier = resumed ? ` (${count(resumed)} done earlier)` : "";
  say(
    `${count(rows)} ${rows === 1 ? "row" : "rows"} in ${duration(process.uptime())}, ${count(failed)} failed${earlier}`,
  );
  if (failed > maxErrors.amount * (maxErrors.share ? rows : 1)) {
    say("metier: more rows failed than --max-errors allows. The error records say why.");
    process.exitCode = 3;
  }
}
