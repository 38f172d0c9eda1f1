import { MetierError } from "../errors.ts";
import { fileError } from "./file-error.ts";
import { extensionOf } from "./format.ts";
import { isStandardOutput, openSink } from "./sink.ts";
import type { Chunk, Column, Encoder, Table } from "./table.ts";

export { refuseInputAsOutput } from "./sink.ts";

export type OutputFormat = "jsonl" | "json" | "csv" | "tsv" | "xlsx" | "parquet";

export type Output<T> = {
  /** Takes a record, or one line of JSON that holds it. Await each call: it waits while the reader is behind. */
  write: (record: T | string) => Promise<void>;
  /** Puts the file in its place. Until then, an existing file is untouched. */
  finish: () => Promise<void>;
  /** Drops what was written. It is synchronous, so a signal handler can call it. */
  abort: () => void;
};

export type OutputOptions<T> = {
  /** Needed for every format but JSON and JSON Lines. */
  table?: Table<T>;
  onNotice?: (message: string) => void;
};

const FORMATS: Record<string, OutputFormat> = {
  "": "jsonl",
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
  ".json": "json",
  ".csv": "csv",
  ".tsv": "tsv",
  ".xlsx": "xlsx",
  ".parquet": "parquet",
};

export function outputFormat(path: string | undefined): OutputFormat {
  if (path === undefined) return "jsonl";
  const format = FORMATS[extensionOf(path)];
  if (!format || (/\.gz$/i.test(path) && (format === "xlsx" || format === "parquet"))) {
    const known = ".jsonl, .json, .csv or .tsv (each also with .gz), .xlsx or .parquet";
    throw new MetierError("UNKNOWN_FORMAT", `${path}: this kind of file can't be written; end the name in ${known}`);
  }
  return format;
}

async function encoderFor(
  format: OutputFormat,
  columns: Column[],
  emit: (chunk: Chunk) => void,
  onNotice: (message: string) => void,
): Promise<Encoder> {
  if (format === "xlsx") return (await import("./xlsx-writer.ts")).xlsxEncoder(columns, emit, onNotice);
  if (format === "parquet") return (await import("./parquet-writer.ts")).parquetEncoder(columns, emit);
  return (await import("./csv-writer.ts")).csvEncoder(columns, emit, format === "tsv" ? "\t" : ",");
}

/** Opens a file in the format of its extension, or standard output for JSON Lines. */
export async function openOutput<T>(path: string | undefined, options: OutputOptions<T> = {}): Promise<Output<T>> {
  const { table, onNotice } = options;
  const name = isStandardOutput(path) ? "standard output" : path;
  const format = outputFormat(path);
  const isTable = format !== "jsonl" && format !== "json";
  if (isTable && !table) {
    throw new MetierError("UNKNOWN_FORMAT", `${name}: these results are no table; end the name in .jsonl`);
  }
  const pending: Chunk[] = [];
  const emit = (chunk: Chunk) => pending.push(chunk);
  const notice = (message: string) => onNotice?.(`${name}: ${message}`);
  const encoder = isTable && table ? await encoderFor(format, table.columns, emit, notice) : undefined;

  function explain(cause: NodeJS.ErrnoException): MetierError {
    if (cause.code === "EPIPE") return new MetierError("OUTPUT_CLOSED", `${name} was closed by its reader`, { cause });
    return fileError(cause, name, "UNWRITABLE_FILE");
  }
  const sink = await openSink(path).catch((error) => Promise.reject(explain(error)));

  async function send(last: boolean) {
    try {
      for (const chunk of pending.splice(0)) await sink.write(chunk);
      if (last) await sink.finish();
    } catch (error) {
      sink.abort();
      throw explain(error as Error);
    }
  }

  let count = 0;
  return {
    write(record) {
      if (encoder && table) {
        for (const cells of table.rows(typeof record === "string" ? JSON.parse(record) : record)) encoder.add(cells);
      } else {
        const line = typeof record === "string" ? record.trimEnd() : JSON.stringify(record);
        emit(format === "json" ? `${count++ === 0 ? "[" : ","}\n${line}` : `${line}\n`);
      }
      return send(false);
    },
    finish() {
      encoder?.end();
      if (format === "json") emit(count === 0 ? "[]\n" : "\n]\n");
      return send(true);
    },
    abort: sink.abort,
  };
}
