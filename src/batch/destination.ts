import type { OutputFormat } from "../files/lines.ts";
import type { Table } from "../files/table.ts";
import { type Output, openOutput, outputFormat } from "../files/write.ts";
import type { Results } from "./job.ts";
import type { ReadOptions } from "./layout.ts";

export type Count = { rows: number; failed: number };

/** Where a run's results go. */
export type Destination = Pick<ReadOptions, "onFile"> & {
  format: OutputFormat;
  /** The first rows, which an earlier run has done. */
  done: Count;
  write: (results: Results) => Promise<void>;
  finish: () => Promise<void>;
  /** For a run that is stopped, or fails by a fault. It is synchronous, so a signal handler can call it. */
  abort: (isFault: boolean) => void;
  /** Called last, however the run has ended. */
  close?: () => Promise<void>;
};

/** A stream, a caller's object, or a file that keeps nothing of a run that fails. */
export async function plainDestination<T>(
  target: string | Output<never> | undefined,
  table: Table<T>,
  onNotice?: (message: string) => void,
): Promise<Destination> {
  const done = { rows: 0, failed: 0 };
  if (typeof target === "object") {
    const write = async ({ lines }: Results): Promise<void> => {
      for (const line of lines) await target.write(line);
    };
    return { format: "jsonl", done, write, finish: () => target.finish(), abort: () => target.abort() };
  }
  const { writeLines, finish, abort } = await openOutput(target, { table, onNotice });
  return { format: outputFormat(target), done, write: ({ lines }) => writeLines(lines), finish, abort };
}
