import { type Command, Option } from "commander";
import type { Term } from "../corpus/discover.ts";
import type { Output } from "../files/write.ts";
import { LANGUAGES } from "../text/languages/index.ts";
import { type BatchFlags, batchCommand, decimal, runBatch, whole } from "./batch.ts";
import { count, printable, say } from "./terminal.ts";

const SHOWN_TERMS = 50;

const percent = (rate: number): string => `${rate < 0 ? "" : "+"}${Math.round(100 * rate)}%`;

function describe({ term, postings, employers, growth, nearest, round }: Term): string {
  const facts = [
    `${count(postings)} postings`,
    employers && `${count(employers)} employers`,
    growth && `${percent(growth.rate)} a ${growth.per} (${percent(growth.low)} to ${percent(growth.high)})`,
    round && `round ${round}`,
    nearest && `near ${nearest.label}`,
  ];
  return printable(`${term.padEnd(32)} ${facts.filter(Boolean).join(", ")}`);
}

const termView: Output<never> = {
  async write(line) {
    process.stdout.write(`${process.stderr.isTTY ? "\r\x1b[K" : ""}${describe(JSON.parse(line))}\n`);
  },
  finish: async () => {},
  abort: () => {},
};

export function discoverCommand(): Command {
  const command = batchCommand("discover");
  // A record here is a term, so there is no row to carry a column along.
  command.options.find(({ long }) => long === "--keep")?.hideHelp();
  return command
    .description("find the skills that a taxonomy lacks, or grow a list of terms from seeds")
    .option("--seeds <file>", "terms of the kind that is wanted, one on each line")
    .option("--taxonomy <name>", "leave out this taxonomy's names (default: the built-in one; with seeds, none)")
    .option("--model <folder>", "use a tagger that `train` wrote")
    .addOption(new Option("--sort <order>", "what comes first (default: score)").choices(["score", "growth"]))
    .option("--top <count>", `how many terms to give (default: all, and ${SHOWN_TERMS} on a terminal)`, whole)
    .option("--min-postings <count>", "leave out rarer terms (default: 2)", whole)
    .option("--similarity <least>", "how close to the seeds a term must be, from 0 to 1", decimal)
    .option("--missed <file>", "also write the skills of the ads' own lists that the tagger missed")
    .addOption(new Option("--labels <language>", "the language of concept labels (default: en)").choices(LANGUAGES))
    .addOption(
      new Option("--language <language>", "the language of all postings (default: detected)").choices(LANGUAGES),
    )
    .option("--threads <count>", "how many cores to use (default: all that memory has room for)", whole)
    .action(async (files: string[], flags: BatchFlags) => {
      const { discoverFiles } = await import("../corpus/discover-files.ts");
      await runBatch(flags, async (options) => {
        const shown = typeof options.output === "object" ? { top: SHOWN_TERMS, ...options, output: termView } : options;
        const { terms, rows, failed, duplicates } = await discoverFiles(files, shown);
        say(`${count(terms.length)} terms; ${count(duplicates)} duplicate postings were left out`);
        return { rows, failed, fraction: 1 };
      });
    });
}
