import type { Progress } from "../batch/run.ts";
import { MetierError } from "../errors.ts";
import { fileError } from "../files/file-error.ts";
import { extensionOf } from "../files/format.ts";
import { openSink } from "../files/sink.ts";
import { openOutput, refuseInputAsOutput } from "../files/write.ts";
import { checkOptions } from "../options.ts";
import { distinctInputs, FILE_OPTIONS, type FileOptions, recordsIn, summariseInputs } from "./report/files.ts";
import { type HtmlOptions, loadShell } from "./report/html.ts";
import { LABEL_OPTIONS } from "./report/labels.ts";
import { shareTable, tabulateRows } from "./report/share-table.ts";
import { SUMMARY_OPTIONS, type SummaryOptions } from "./report/summarise.ts";
import type { Summary } from "./report/summary.ts";

export { type HtmlOptions, reportHtml } from "./report/html.ts";
export { type ShareOptions, type ShareRow, type Shares, tabulateShares } from "./report/share-table.ts";
export { type LabelledPosting, type SummaryOptions, summariseLabelled, summariseRecords } from "./report/summarise.ts";
export type { Summary } from "./report/summary.ts";

export type ReportOptions = FileOptions &
  SummaryOptions &
  HtmlOptions & {
    /** `.html` for the report, `.json` for its summary. With `by`, a table's format; standard output by default. */
    output?: string;
    /** Writes the table of shares by these fields, in place of the report. */
    by?: string[];
  };

const noProgress = (): Progress => ({ rows: 0, failed: 0, fraction: 0 });

/** The summary of files of records, or of a labelled corpus. */
export async function summariseFiles(paths: string[], options: FileOptions & SummaryOptions = {}): Promise<Summary> {
  checkOptions(options, [...FILE_OPTIONS, ...SUMMARY_OPTIONS]);
  return summariseInputs(await distinctInputs(paths, options), noProgress(), options);
}

async function writeTable(files: string[], by: string[], progress: Progress, options: ReportOptions): Promise<void> {
  const { output: path, onNotice, signal } = options;
  const output = await openOutput(path, { table: shareTable(by), onNotice });
  try {
    const { shares, warnings } = await tabulateRows(recordsIn(files, progress, options), { ...options, by });
    for (const { message } of warnings) onNotice?.(message);
    for (const row of shares) {
      signal?.throwIfAborted();
      await output.write(row);
    }
    await output.finish();
  } catch (error) {
    output.abort();
    throw error;
  }
}

async function writeReport(files: string[], progress: Progress, options: ReportOptions): Promise<void> {
  const { output = "", onNotice } = options;
  if (![".html", ".htm", ".json"].includes(extensionOf(output))) {
    throw new MetierError(
      "BAD_OPTION",
      "Name a report with -o report.html, or a table with --by FIELD,… -o table.csv.",
    );
  }
  const render = extensionOf(output) === ".json" ? (summary: Summary) => JSON.stringify(summary) : await loadShell();
  const unwritable = (error: unknown) => Promise.reject(fileError(error, output, "UNWRITABLE_FILE"));
  // Opened first, so that a wrong path shows before millions of records are read.
  const sink = await openSink(output).catch(unwritable);
  try {
    const summary = await summariseInputs(files, progress, options);
    for (const { message } of summary.warnings) onNotice?.(message);
    await sink.write(render(summary, options)).then(sink.finish).catch(unwritable);
  } catch (error) {
    sink.abort();
    throw error;
  }
}

/** Writes the report of files and folders, or their table of shares. Warnings also go to `onNotice`. */
export async function reportFiles(paths: string[], options: ReportOptions): Promise<Progress> {
  const { by, output } = options;
  checkOptions(options, [...FILE_OPTIONS, "output", "by", ...(by ? LABEL_OPTIONS : [...SUMMARY_OPTIONS, "heading"])]);
  const [files, progress] = [await distinctInputs(paths, options), noProgress()];
  await refuseInputAsOutput(output, files);
  await (by ? writeTable(files, by, progress, options) : writeReport(files, progress, options));
  return progress;
}
