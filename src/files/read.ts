import { createReadStream, readFileSync, statSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { MetierError } from "../errors.ts";
import { type Bytes, decode, unpack } from "./bytes.ts";
import { fileError } from "./file-error.ts";
import { binaryFormat, textFormat } from "./format.ts";
import { peekText } from "./peek.ts";
import type { Entry, Row, RowOptions } from "./row.ts";

export type { Row, RowOptions, Values } from "./row.ts";

/** Each format's libraries load when a file needs them. */
const TEXT_READERS = {
  csv: async () => (await import("./csv.ts")).readCsv,
  jsonl: async () => (await import("./jsonl.ts")).readJsonLines,
  json: async () => (await import("./json.ts")).readJson,
  xml: async () => (await import("./xml.ts")).readXml,
  html: async () => (await import("./html.ts")).readHtml,
  text: async () => (await import("./text.ts")).readText,
};

/** A stream costs several times as much as reading such a file at once, and a folder may have a million. */
const SMALL_BYTES = 65_536;

export const displayName = (path: string) => (path === "-" ? "standard input" : path);

async function entriesOf(path: string, bytes: Bytes, options: RowOptions): Promise<AsyncIterable<Entry> | Entry[]> {
  if (bytes.head.length === 0) return [];
  const format = options.format ?? binaryFormat(bytes.head, path);
  if (format === "xlsx") return (await import("./xlsx.ts")).readXlsx(bytes, options);
  if (format === "parquet") return (await import("./parquet.ts")).readParquet(path, bytes, options);
  const [head, text] = await peekText(decode(bytes, options), 16_384);
  const read = await TEXT_READERS[format ?? (await textFormat(head, path, options))]();
  return read(text, options);
}

async function* counted(chunks: AsyncIterable<Buffer> | Buffer[], size: number, { onProgress }: RowOptions) {
  let read = 0;
  for await (const chunk of chunks) {
    read += chunk.length;
    if (size > 0) onProgress?.(Math.min(read / size, 1));
    yield chunk;
  }
}

/** Streams the rows of a file in any format, gzipped or not. `-` is standard input. */
export async function* readRows(path: string, options: RowOptions = {}): AsyncGenerator<Row> {
  const name = displayName(path);
  const onNotice = (message: string) => options.onNotice?.(`${name}: ${message}`);
  let source: NodeJS.ReadStream | ReturnType<typeof createReadStream> | undefined;
  let row = 0;
  try {
    // Small files are read without waiting, so signals get their turn here.
    await setImmediate();
    const stats = path === "-" ? undefined : statSync(path);
    const size = stats?.size ?? 0;
    if (!stats?.isFile() || size > SMALL_BYTES) source = path === "-" ? process.stdin : createReadStream(path);
    const bytes = await unpack(counted(source ?? [readFileSync(path)], size, options));
    for await (const entry of await entriesOf(path, bytes, { ...options, onNotice })) {
      row++;
      yield entry instanceof MetierError
        ? { row, error: { code: entry.code, message: `${name}, row ${row}: ${entry.message}` } }
        : { row, values: entry };
    }
  } catch (error) {
    throw fileError(error, row > 0 ? `${name}, after row ${row}` : name, "UNREADABLE_FILE");
  } finally {
    source?.destroy();
  }
}
