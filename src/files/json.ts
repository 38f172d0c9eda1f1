import { MetierError } from "../errors.ts";
import { jsonScanner, type Piece } from "./json-scanner.ts";
import { parseRecord } from "./json-value.ts";
import { peekText } from "./peek.ts";
import { ANY_KEY, findRecordPath, noticePath, noticeUnread, type RecordPath } from "./record-path.ts";
import {
  brokenRow,
  type Entry,
  isBlank,
  isObject,
  MAX_ROW_LENGTH,
  oversizedRow,
  type RowOptions,
  type Values,
} from "./row.ts";

const SAMPLE_LENGTH = 1_000_000;

/** The start of a document as a value: cut at a comma and closed. Where that is broken, half as much is tried. */
function parseStart(head: string): unknown {
  const start = head.search(/[[{]/);
  for (let length = head.length; start >= 0 && length > start; length >>= 1) {
    const scanner = jsonScanner();
    scanner.write(head.slice(0, length));
    const { end, open } = scanner.whole();
    const record = parseRecord(`{"root":${head.slice(start, end)}${[...open].reverse().join("")}}`, "the start");
    if (!(record instanceof MetierError)) return record.root;
  }
}

/** pandas saves a table column by column: `{"title": {"0": …, "1": …}, …}`. */
function transposed(values: Values): Values[] | undefined {
  const columns = Object.entries(values).map(([name, cells]) => [name, isObject(cells) ? cells : {}] as const);
  const index = Object.keys(columns[0]?.[1] ?? {});
  if (!/^\d+$/.test(index[0]) || !columns.every(([, cells]) => index[0] in cells)) return;
  return index.map((row) => Object.fromEntries(columns.map(([name, cells]) => [name, cells[row]])));
}

function entriesIn({ text, key }: Piece, path: RecordPath): Entry[] {
  if (text.length > MAX_ROW_LENGTH) return [oversizedRow()];
  // A list of strings is a table of one column.
  const json = text[0] === '"' ? `{${JSON.stringify(path.at(-1) ?? "value")}:${text}}` : text;
  const entry = parseRecord(json, `the record of ${text.length} characters`);
  if (entry instanceof MetierError) return [entry];
  return transposed(entry) ?? [path.at(-1) === ANY_KEY && key !== undefined ? { key, ...entry } : entry];
}

/** Reads an array of records, a reply that wraps one, records under their ids, or one object after another. */
export async function* readJson(chunks: AsyncIterable<string>, options: RowOptions): AsyncGenerator<Entry> {
  const [head, text] = await peekText(chunks, SAMPLE_LENGTH);
  if (isBlank(head)) return;
  if (!/[[{]/.test(head)) throw new MetierError("UNREADABLE_FILE", "this is not JSON; check the file's extension");
  const path = findRecordPath(parseStart(head), options.isHeader);
  noticePath(path, options);
  const scanner = jsonScanner(path);
  let total = 0;
  let read = 0;
  for await (const chunk of text) {
    total += chunk.length;
    for (const piece of scanner.write(chunk)) {
      read += piece.text.length;
      yield* entriesIn(piece, path);
    }
  }
  const rest = scanner.unfinished();
  if (rest === undefined) return noticeUnread(total - read, total, options);
  yield brokenRow(
    `the JSON never closes, so its last ${rest.length} characters are unread; check whether it is cut off or has a stray quote here`,
  );
}
