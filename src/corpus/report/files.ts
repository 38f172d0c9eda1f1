import { realpath } from "node:fs/promises";
import { type ReadOptions, readPostings } from "../../batch/postings.ts";
import { type Progress, picked } from "../../batch/run.ts";
import { labelsOf } from "../../batch/values.ts";
import { MetierError } from "../../errors.ts";
import { isRereadable, listInputs } from "../../files/inputs.ts";
import { displayName } from "../../files/read.ts";
import { figure } from "./coverage.ts";
import { firstPosting, readRecords } from "./read.ts";
import type { RecordRow } from "./record.ts";
import { type LabelledPosting, type SummaryOptions, summariseLabelled, summariseRows } from "./summarise.ts";
import type { Summary } from "./summary.ts";

const COLUMN_OPTIONS = ["title", "text", "encoding", "sheet"] as const;

/** `title`, `text`, `encoding` and `sheet` serve to read a labelled corpus. */
export type FileOptions = Pick<ReadOptions, (typeof COLUMN_OPTIONS)[number] | "onNotice"> & {
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
};

export const FILE_OPTIONS = [...COLUMN_OPTIONS, "onNotice", "onProgress", "signal"] as const;

/** A file that is named twice would count twice. */
export async function distinctInputs(paths: string[], { onNotice }: FileOptions): Promise<string[]> {
  const files = new Map<string, string>();
  for (const file of await listInputs(paths, onNotice)) {
    const real = await realpath(file).catch(() => file);
    if (files.has(real)) onNotice?.(`${displayName(file)}: it is named twice, and read once`);
    else files.set(real, file);
  }
  return [...files.values()];
}

/** Reports progress on rows, and stops on the signal. `progress` is kept up to date. */
async function* watched<Row>(
  open: (onBytes: (fraction: number) => void) => AsyncIterable<Row>,
  isFailed: (row: Row) => boolean,
  progress: Progress,
  { onProgress, signal }: FileOptions,
): AsyncGenerator<Row> {
  for await (const row of open((fraction) => Object.assign(progress, { fraction }))) {
    signal?.throwIfAborted();
    if (isFailed(row)) progress.failed++;
    if (++progress.rows % 1000 === 0) onProgress?.({ ...progress });
    yield row;
  }
  progress.fraction = 1;
}

export const recordsIn = (files: string[], progress: Progress, options: FileOptions): AsyncIterable<RecordRow> =>
  watched(
    (onBytes) => readRecords(files, onBytes),
    ({ kind }) => kind === "unreadable",
    progress,
    options,
  );

async function summariseCorpus(
  files: string[],
  label: string,
  progress: Progress,
  options: FileOptions,
): Promise<Summary> {
  const asLabel = (message: string) => message.replace("for --keep", "for --label");
  const read = {
    ...picked(options, COLUMN_OPTIONS),
    keep: [label],
    onNotice: (text: string) => options.onNotice?.(asLabel(text)),
  };
  let fault: string | undefined;
  async function* postings(): AsyncGenerator<LabelledPosting> {
    const open = (onProgress: (fraction: number) => void) => readPostings(files, { ...read, onProgress });
    for await (const row of watched(open, (row) => "error" in row, progress, options)) {
      if ("error" in row) fault ??= row.error.message;
      else yield { ...row.posting, source: row.source, label: labelsOf(row.kept?.[label]).join("|").trim() };
    }
  }
  const summary = await summariseLabelled(postings(), label).catch((error) => {
    throw error instanceof MetierError ? new MetierError(error.code, asLabel(error.message)) : error;
  });
  const message = `Rows that can't be read are left out: ${figure(progress.failed)}. The first: ${fault}`;
  if (fault) summary.warnings.unshift({ code: "UNREADABLE_ROWS", message });
  return summary;
}

/** Files of records or, if they hold postings with a label column, of a labelled corpus. */
export async function summariseInputs(
  files: string[],
  progress: Progress,
  options: FileOptions & SummaryOptions,
): Promise<Summary> {
  const posting =
    (await isRereadable(files[0])) && (await firstPosting(files[0], picked(options, ["encoding", "sheet"])));
  // "code" is where `train` looks for a class.
  const label = posting && (options.label ?? ("code" in posting ? "code" : undefined));
  return label
    ? summariseCorpus(files, label, progress, options)
    : summariseRows(recordsIn(files, progress, options), options);
}
