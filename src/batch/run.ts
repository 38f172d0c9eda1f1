import { availableParallelism } from "node:os";
import { MetierError } from "../errors.ts";
import type { OutputFormat } from "../files/lines.ts";
import type { Table } from "../files/table.ts";
import { type Output, openOutput, outputFormat, refuseInputAsOutput } from "../files/write.ts";
import { checkCount } from "../options.ts";
import type { Job, JobRow, Results } from "./job.ts";
import { type Executor, runJob } from "./pool.ts";
import { listInputs, type ReadOptions } from "./postings.ts";
import { refuseOverfullSheet } from "./sheet-limit.ts";

/** `fraction` is the share of the input read, where its size is known. */
export type Progress = { rows: number; failed: number; fraction: number };

export type RunOptions = Omit<ReadOptions, "onProgress"> & {
  /** A file, whose extension picks the format, or something to write to. Standard output by default. */
  output?: string | Output<never>;
  /** All cores by default. */
  threads?: number;
  onProgress?: (progress: Progress) => void;
  /** Stops the run, and drops what it has written. */
  signal?: AbortSignal;
};

export type QueueOption = {
  /** The URL of a Redis or Valkey server. Workers that listen there do the work, in place of this machine's cores. */
  queue?: string;
};

export const READ_OPTIONS = [
  "id",
  "title",
  "text",
  "date",
  "company",
  "location",
  "salary",
  "keep",
  "encoding",
  "sheet",
  "dateOrder",
  "onNotice",
] as const;
export const RUN_OPTIONS = [...READ_OPTIONS, "output", "threads", "onProgress", "signal"] as const;

/** Those of the options that are named. */
export const picked = <T extends object, Key extends keyof T>(options: T, keys: readonly Key[]): Pick<T, Key> =>
  Object.fromEntries(keys.filter((key) => options[key] !== undefined).map((key) => [key, options[key]])) as Pick<
    T,
    Key
  >;

/** What a verb is told of the run that it gives results to. */
export type Course = {
  /** The results' lines are for this format. */
  format: OutputFormat;
  /** Reports progress where all rows are read before the first result. */
  onRead: (rows: number) => void;
};

export type Run<Record> = {
  table: Table<Record>;
  /** How many rows of a sheet a posting takes. */
  rowsEach?: number;
  results: (read: ReadOptions, course: Course) => AsyncIterable<Results>;
};

export function onThreads(
  job: Job,
  rows: AsyncIterable<JobRow>,
  threads: number = availableParallelism(),
): AsyncIterable<Results> {
  checkCount("threads", threads);
  return runJob(job, rows, threads);
}

/** On this machine's cores, or on the workers of a queue. */
export function onWorkers(
  job: Job,
  rows: AsyncIterable<JobRow>,
  { queue, threads, output, onNotice, signal }: RunOptions & QueueOption,
): AsyncIterable<Results> {
  if (queue === undefined) return onThreads(job, rows, threads);
  if (threads !== undefined)
    throw new MetierError("BAD_OPTION", "With --queue, the workers do the work. Give --threads to `metier worker`.");
  const open = async (): Promise<Executor> =>
    (await import("./queue/coordinator.ts")).coordinate(job, { queue, output, onNotice, signal });
  return runJob(job, rows, open);
}

const lineByLine = (output: Output<never>) => ({
  async writeLines(lines: string[]) {
    for (const line of lines) await output.write(line);
  },
  finish: () => output.finish(),
  abort: () => output.abort(),
});

/** Takes files to an output, one record for each row. An existing file is replaced only when all is done. */
export async function runFiles<Record>(paths: string[], options: RunOptions, run: Run<Record>): Promise<Progress> {
  const { output: target, onNotice, onProgress, signal } = options;
  const read = picked(options, READ_OPTIONS);
  const inputs = await listInputs(paths);
  if (typeof target !== "object") {
    await refuseInputAsOutput(target, inputs);
    await refuseOverfullSheet(target, paths, read, run.rowsEach);
  }
  const output =
    typeof target === "object" ? lineByLine(target) : await openOutput(target, { table: run.table, onNotice });
  const format = typeof target === "object" ? "jsonl" : outputFormat(target);
  signal?.addEventListener("abort", output.abort);
  const progress: Progress = { rows: 0, failed: 0, fraction: 0 };
  const onBytes = (fraction: number): void => {
    progress.fraction = fraction;
  };
  const onRead = (rows: number): void => onProgress?.({ ...progress, rows });
  try {
    for await (const { lines, failed } of run.results({ ...read, onProgress: onBytes }, { format, onRead })) {
      signal?.throwIfAborted();
      await output.writeLines(lines);
      progress.rows += lines.length;
      progress.failed += failed;
      onProgress?.({ ...progress });
    }
    signal?.throwIfAborted();
    await output.finish();
  } catch (error) {
    output.abort();
    throw error;
  } finally {
    signal?.removeEventListener("abort", output.abort);
  }
  return { ...progress, fraction: 1 };
}
