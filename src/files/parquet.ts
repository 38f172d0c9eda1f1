import { stat } from "node:fs/promises";
import { type AsyncBuffer, asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { type Bytes, wholeBuffer } from "./bytes.ts";
import { type Entry, isObject, isoString, type RowOptions, type Values } from "./row.ts";

/** The same kinds of value as JSON has. */
function plain(value: unknown): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value instanceof Date) return isoString(value);
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  if (Array.isArray(value)) return value.map(plain);
  if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, plain(child)]));
  return value === undefined || Number.isNaN(value) ? null : value;
}

/** Parquet is read by seeking, so a pipe or a gzipped file has to be held in memory. */
async function seekable(path: string, bytes: Bytes): Promise<AsyncBuffer> {
  if (path !== "-" && (await stat(path)).isFile()) {
    const file = await asyncBufferFromFile(path);
    if (Buffer.from(await file.slice(0, 4)).equals(bytes.head.subarray(0, 4))) return file;
  }
  return new Uint8Array(await wholeBuffer(bytes)).buffer;
}

export async function* readParquet(path: string, bytes: Bytes, { onProgress }: RowOptions): AsyncGenerator<Entry> {
  const file = await seekable(path, bytes);
  const metadata = await parquetMetadataAsync(file);
  let done = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = done + Number(group.num_rows);
    for (const row of await parquetReadObjects({ file, metadata, compressors, rowStart: done, rowEnd })) {
      done++;
      onProgress?.(done / Number(metadata.num_rows));
      yield plain(row) as Values;
    }
  }
}
