import { MetierError } from "../errors.ts";
import { fileError } from "./file-error.ts";
import { extensionOf, isGzipName } from "./format.ts";
import { isBinaryFormat, isTableFormat, lineEncoder, type OutputFormat, serialiser } from "./lines.ts";
import { isStandardOutput, openSink } from "./sink.ts";
import type { Chunk, Table } from "./table.ts";

export { refuseInputAsOutput } from "./sink.ts";

export type Output<T> = {
  /** Takes a record, or one line of JSON that holds it. Await each call: it waits while the reader is behind. */
  write: (record: T | string) => Promise<void>;
  /** Puts the file in its place. Until then, an existing file is untouched. */
  finish: () => Promise<void>;
  /** Drops what was written. It is synchronous, so a signal handler can call it. */
  abort: () => void;
};

/** Also takes many records at once, as the lines that `serialiser` gives for its format. */
export type FileOutput<T> = Output<T> & { writeLines: (lines: string[]) => Promise<void> };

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
  if (!format || (isGzipName(path) && isBinaryFormat(format))) {
    const known = ".jsonl, .json, .csv or .tsv (each also with .gz), .xlsx or .parquet";
    throw new MetierError("UNKNOWN_FORMAT", `${path}: this kind of file can't be written; end the name in ${known}`);
  }
  return format;
}

/** Opens a file in the format of its extension, or standard output for JSON Lines. */
export async function openOutput<T>(path: string | undefined, options: OutputOptions<T> = {}): Promise<FileOutput<T>> {
  const { table, onNotice } = options;
  const name = isStandardOutput(path) ? "standard output" : path;
  const format = outputFormat(path);
  const isTable = isTableFormat(format);
  if (isTable && !table) {
    throw new MetierError("UNKNOWN_FORMAT", `${name}: these results are no table; end the name in .jsonl`);
  }
  const notice = (message: string) => onNotice?.(`${name}: ${message}`);
  const serialise = await serialiser(format, table);
  const encoder = await lineEncoder(format, { columns: table?.columns, onNotice: notice });

  function explain(cause: NodeJS.ErrnoException): MetierError {
    if (cause.code === "EPIPE") return new MetierError("OUTPUT_CLOSED", `${name} was closed by its reader`, { cause });
    return fileError(cause, name, "UNWRITABLE_FILE");
  }
  const sink = await openSink(path).catch((error) => Promise.reject(explain(error)));

  async function send(chunks: Chunk[], last = false) {
    try {
      for (const chunk of chunks) await sink.write(chunk);
      if (last) await sink.finish();
    } catch (error) {
      sink.abort();
      throw explain(error as Error);
    }
  }

  function lineOf(record: T | string): string {
    if (typeof record !== "string") return serialise(record);
    return isTable ? serialise(JSON.parse(record)) : record.trimEnd();
  }
  const writeLines = (lines: string[]) => send(encoder.add(lines));
  return {
    write: (record) => writeLines([lineOf(record)]),
    writeLines,
    finish: () => send(encoder.end(), true),
    abort: sink.abort,
  };
}
