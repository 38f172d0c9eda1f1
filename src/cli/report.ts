import { Command, Option } from "commander";
import type { ReportOptions } from "../corpus/report.ts";
import { LANGUAGES } from "../text/languages/index.ts";
import { runBatch } from "./batch.ts";

const fields = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value.split(",").map((name) => name.trim()),
];

const reportOnly = (flags: string, description: string) => new Option(flags, description).conflicts("by");

export const reportCommand = (): Command =>
  new Command("report")
    .description("chart the records of extract in one HTML file, or tabulate the shares of skills")
    .argument("<records...>", "files or folders of extract's JSON Lines, or of a labelled corpus; - is standard input")
    .option("-o, --output <file>", "report.html; with --by, a .csv, .xlsx, .parquet or .jsonl file")
    .option("--by <fields>", "write a table by these fields, such as year,isco-08:2,region", fields)
    .option("--taxonomy <name>", "the taxonomy whose skills are counted (default: metier)")
    .addOption(
      new Option("--labels <language>", "the language of concept labels (default: as in the records)").choices(
        LANGUAGES,
      ),
    )
    .addOption(reportOnly("--scheme <name>", "the occupation scheme or trained classifier (default: isco-08)"))
    .addOption(reportOnly("--heading <text>", "the heading of the report"))
    .addOption(reportOnly("--label <column>", "the column that holds each posting's class"))
    .addOption(reportOnly("--title <column>", "the column of a labelled corpus that holds the title"))
    .addOption(reportOnly("--text <column>", "the column of a labelled corpus that holds the text"))
    .addOption(reportOnly("--encoding <name>", "the encoding of a labelled corpus"))
    .addOption(reportOnly("--sheet <name>", "the sheet of a labelled corpus, by name or number"))
    .action(async (files: string[], flags: ReportOptions) => {
      const { reportFiles } = await import("../corpus/report.ts");
      // Rows that can't be read are a warning in the report, and no reason to withhold it.
      const maxErrors = { amount: 1, share: true };
      await runBatch({ ...flags, maxErrors }, (options) => reportFiles(files, { ...options, output: flags.output }));
    });
