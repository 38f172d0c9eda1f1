import { randomUUID } from "node:crypto";
import { open, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type JobRow, type Results, resultsOf } from "../batch/job.ts";
import { listInputs, type PostingRow, type ReadOptions, readPostings } from "../batch/postings.ts";
import { type Course, type Progress, RUN_OPTIONS, type RunOptions, runFiles } from "../batch/run.ts";
import { type DedupeRecord, dedupeTable } from "../batch/table.ts";
import { MetierError } from "../errors.ts";
import { isRereadable } from "../files/inputs.ts";
import { serialiser } from "../files/lines.ts";
import { refuseInputAsOutput } from "../files/write.ts";
import { checkOptions } from "../options.ts";
import type { ErrorRecord } from "../record.ts";
import { type DedupeOptions, dedupe } from "./dedupe.ts";

export type DedupeFileOptions = Omit<DedupeOptions, "against"> & {
  /** Files of earlier postings. */
  against?: string[];
};

export const DEDUPE_OPTIONS = ["window", "minLength", "against"] as const;
const LINES_A_WRITE = 1000;

async function checkEarlier(paths: string[], { against = [], output }: DedupeFileOptions & RunOptions): Promise<void> {
  if (against.length === 0) return;
  const real = async (list: string[]): Promise<string[]> =>
    Promise.all((await listInputs(list)).map((file) => realpath(file).catch(() => file)));
  const [inputs, earlier] = [new Set(await real(paths)), await real(against)];
  const both = earlier.find((file) => inputs.has(file));
  if (both) throw new MetierError("BAD_OPTION", `${both} is both an input and an earlier file. Name it once.`);
  if (typeof output !== "object") await refuseInputAsOutput(output, earlier);
}

function verdicts(
  rows: AsyncIterable<PostingRow>,
  read: ReadOptions,
  { window, minLength, against = [] }: DedupeFileOptions,
): ReturnType<typeof dedupe> {
  const earlier =
    against.length > 0 ? readPostings(against, { ...read, keep: [], onProgress: undefined, onFile: undefined }) : [];
  return dedupe(rows, { window, minLength, against: earlier });
}

/** Marks the duplicates among the postings of files and folders. */
export async function dedupeFiles(paths: string[], options: RunOptions & DedupeFileOptions = {}): Promise<Progress> {
  checkOptions(options, [...RUN_OPTIONS, ...DEDUPE_OPTIONS]);
  await checkEarlier(paths, options);
  const table = dedupeTable({ keep: options.keep });
  async function* results(read: ReadOptions, { format, onRead }: Course): AsyncGenerator<Results> {
    async function* counted(): AsyncGenerator<PostingRow> {
      let count = 0;
      for await (const row of readPostings(paths, read)) {
        if (++count % LINES_A_WRITE === 0) onRead(count);
        yield row;
      }
    }
    const serialise = await serialiser(format, table);
    const records: (DedupeRecord | ErrorRecord)[] = [];
    for await (const record of verdicts(counted(), read, options))
      if (records.push(record) === LINES_A_WRITE) yield resultsOf(records.splice(0), serialise);
    yield resultsOf(records, serialise);
  }
  return runFiles(paths, options, { table, results });
}

/** The rows twice. What comes through a pipe is kept in between, in a file that has no name and so is never left behind. */
async function twice(
  paths: string[],
  read: ReadOptions,
): Promise<[AsyncIterable<PostingRow>, AsyncIterable<PostingRow>]> {
  const first = readPostings(paths, { ...read, onProgress: undefined });
  const rereadable = await Promise.all((await listInputs(paths)).map(isRereadable));
  if (rereadable.every(Boolean)) return [first, readPostings(paths, { ...read, onNotice: undefined })];
  const path = join(tmpdir(), `metier-${randomUUID()}`);
  const spool = await open(path, "wx+", 0o600);
  await rm(path);
  async function* saving(): AsyncGenerator<PostingRow> {
    for await (const row of first) {
      await spool.writeFile(`${JSON.stringify(row)}\n`);
      yield row;
    }
  }
  async function* saved(): AsyncGenerator<PostingRow> {
    for await (const line of spool.readLines({ start: 0 })) yield JSON.parse(line);
  }
  return [saving(), saved()];
}

/** The rows of files, each with the id of its original, for `extract`. */
export async function* withOriginals(
  paths: string[],
  read: ReadOptions,
  options: DedupeFileOptions & RunOptions,
): AsyncGenerator<JobRow> {
  await checkEarlier(paths, options);
  const [first, second] = await twice(paths, read);
  const rows = second[Symbol.asyncIterator]();
  for await (const verdict of verdicts(first, read, options)) {
    const { value: row, done } = await rows.next();
    if (done || row.id !== verdict.id)
      throw new MetierError("UNREADABLE_FILE", "The input changed while it was read. Run again.");
    if (!("error" in verdict)) yield { ...row, duplicate_of: verdict.duplicate_of };
    else yield verdict.error.code === "TOO_SHORT" ? verdict : { ...row, duplicate_of: null };
  }
  await rows.return?.();
}
