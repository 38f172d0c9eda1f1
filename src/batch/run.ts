import { MetierError } from "../errors.ts";
import { holdAtLeast, isRereadable } from "../files/inputs.ts";
import type { OutputFormat } from "../files/lines.ts";
import { displayName } from "../files/read.ts";
import { isReplaceable, isStandardOutput, outputAmong } from "../files/sink.ts";
import type { Table } from "../files/table.ts";
import { type Output, refuseInputAsOutput } from "../files/write.ts";
import { checkCount } from "../options.ts";
import { defaultThreads } from "./cores.ts";
import { type Count, type Destination, plainDestination } from "./destination.ts";
import type { Job, JobRow, Results } from "./job.ts";
import type { Subject } from "./plan.ts";
import { type Executor, type Extent, runJob } from "./pool.ts";
import { listInputs, type ReadOptions } from "./postings.ts";
import type { ResumeOptions } from "./resume.ts";
import { refuseOverfullSheet } from "./sheet-limit.ts";

/** `fraction` is the share of the input read, where its size is known. `resumed` of the rows were done earlier. */
export type Progress = Count & { fraction: number; resumed?: number };

export type RunOptions = Omit<ReadOptions, "onProgress" | "onFile"> & {
  /** A file, whose extension picks the format, or something to write to. Standard output by default. */
  output?: string | Output<never>;
  /** By default, all the cores that memory has room for. */
  threads?: number;
  onProgress?: (progress: Progress) => void;
  /** Stops the run. An existing output stays as it is. */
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
export type Course = Extent & {
  /** The results' lines are for this format. */
  format: OutputFormat;
  /** Reports progress where all rows are read before the first result. */
  onRead: (rows: number) => void;
};

export type Run<Record> = {
  table: Table<Record>;
  /** How many rows of a sheet a posting takes. */
  rowsEach?: number;
  /** With this, an output file gets a manifest, and a run to it can be resumed. */
  subject?: Subject;
  results: (read: ReadOptions, course: Course) => AsyncIterable<Results>;
};

export function onThreads(
  job: Job,
  rows: AsyncIterable<JobRow>,
  threads: number = defaultThreads(job.verb === "discover" ? {} : job.options),
  extent?: Extent,
): AsyncIterable<Results> {
  checkCount("threads", threads);
  return runJob(job, rows, threads, extent);
}

/** On this machine's cores, or on the workers of a queue. */
export function onWorkers(
  job: Job,
  rows: AsyncIterable<JobRow>,
  { queue, threads, output, onNotice, signal }: RunOptions & QueueOption,
  extent?: Extent,
): AsyncIterable<Results> {
  if (queue === undefined) return onThreads(job, rows, threads, extent);
  if (threads !== undefined)
    onNotice?.("With --queue, the workers do the work, so --threads does nothing here. Give it to `metier worker`.");
  const open = async (): Promise<Executor> =>
    (await import("./queue/coordinator.ts")).coordinate(job, { queue, output, onNotice, signal });
  return runJob(job, rows, open, extent);
}

/** More than a few chunks, unless it is one huge page. */
const LARGE_BYTES = 4_000_000;

async function refuseUnresumable({ output, restart }: RunOptions & ResumeOptions, inputs: string[]): Promise<void> {
  if (restart) throw new MetierError("BAD_OPTION", "--resume keeps earlier work and --restart drops it. Give one.");
  if (typeof output === "object" || !(await isReplaceable(output))) {
    const name =
      typeof output === "object" ? "an Output object" : isStandardOutput(output) ? "standard output" : output;
    throw new MetierError("CANNOT_RESUME", `A run to ${name} cannot be resumed. Write to a file with -o.`);
  }
  for (const input of inputs) {
    if (await isRereadable(input)) continue;
    const reason = "a pipe gives its rows once. Save them to a file, and name that";
    throw new MetierError("CANNOT_RESUME", `A run from ${displayName(input)} cannot be resumed: ${reason}.`);
  }
}

/** Gives the counts instead where the output is finished already. */
async function destinationOf<Record>(
  paths: string[],
  inputs: string[],
  options: RunOptions & ResumeOptions,
  { table, rowsEach, subject }: Run<Record>,
): Promise<Destination | Count> {
  const { output, resume, restart, onNotice } = options;
  if (resume) await refuseUnresumable(options, [...inputs, ...(subject?.against ?? [])]);
  if (typeof output === "object") return plainDestination(output, table, onNotice);
  const check = async (): Promise<void> => {
    await refuseInputAsOutput(output, inputs);
    await refuseOverfullSheet(output, paths, picked(options, READ_OPTIONS), rowsEach);
  };
  if (!subject || output === undefined || !(await isReplaceable(output))) {
    await check();
    return plainDestination(output, table, onNotice);
  }
  // A run may have finished into the folder that it read.
  const own = await outputAmong(output, inputs);
  if (own !== undefined && (!resume || paths.includes(own))) await check();
  const { resumableDestination } = await import("./resumable.ts");
  const others = inputs.filter((input) => input !== own);
  return resumableDestination(output, {
    subject,
    inputs: others,
    columns: table.columns,
    resume,
    restart,
    onNotice,
    check,
  });
}

/** Takes files to an output, one record for each row. An existing file is replaced only when all is done. */
export async function runFiles<Record>(
  paths: string[],
  options: RunOptions & ResumeOptions,
  run: Run<Record>,
): Promise<Progress> {
  const { onProgress, signal } = options;
  checkCount("threads", options.threads);
  const inputs = await listInputs(paths);
  const isLarge = await holdAtLeast(inputs, LARGE_BYTES);
  const destination = await destinationOf(paths, inputs, options, run);
  if (!("write" in destination)) return { ...destination, fraction: 1, resumed: destination.rows };
  const { format, done, onFile } = destination;
  const progress: Progress = { ...done, fraction: 0, ...(done.rows > 0 && { resumed: done.rows }) };
  const onBytes = (fraction: number): void => {
    progress.fraction = fraction;
  };
  const onRead = (rows: number): void => onProgress?.({ ...progress, rows });
  const read = { ...picked(options, READ_OPTIONS), onProgress: onBytes, onFile };
  const stop = (): void => destination.abort(false);
  signal?.addEventListener("abort", stop);
  try {
    signal?.throwIfAborted();
    for await (const results of run.results(read, { format, onRead, isLarge, done: done.rows })) {
      signal?.throwIfAborted();
      await destination.write(results);
      progress.rows += results.lines.length;
      progress.failed += results.failed;
      onProgress?.({ ...progress });
    }
    signal?.throwIfAborted();
    await destination.finish();
  } catch (error) {
    destination.abort(true);
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
    await destination.close?.();
  }
  return { ...progress, fraction: 1 };
}
