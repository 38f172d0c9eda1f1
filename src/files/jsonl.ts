import { MetierError } from "../errors.ts";
import { parseRecord } from "./json-value.ts";
import { withLineFeeds } from "./line-feeds.ts";
import { findRecordPath, noticePath, type RecordPath, recordsAt } from "./record-path.ts";
import { type Entry, isBlank, MAX_ROW_LENGTH, oversizedRow, type RowOptions } from "./row.ts";

/** A line stops growing once it is over the limit. */
export async function* lines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line = "";
  for await (const chunk of withLineFeeds(chunks)) {
    for (const [index, part] of chunk.split("\n").entries()) {
      if (index > 0) {
        yield line;
        line = "";
      }
      if (line.length <= MAX_ROW_LENGTH) line += part;
    }
  }
  yield line;
}

export async function* readJsonLines(chunks: AsyncIterable<string>, options: RowOptions): AsyncGenerator<Entry> {
  let number = 0;
  let path: RecordPath | undefined;
  for await (const line of lines(chunks)) {
    number++;
    if (isBlank(line)) continue;
    const entry =
      line.length > MAX_ROW_LENGTH ? oversizedRow() : parseRecord(line.trim().replace(/,$/, ""), `line ${number}`);
    if (entry instanceof MetierError) {
      yield entry;
      continue;
    }
    // A scraper may save one reply of many records to a line.
    if (!path) {
      path = findRecordPath([entry], options.isHeader);
      noticePath(path, options);
    }
    if (path.length > 0 && path[0] in entry) yield* recordsAt(entry, path);
    else yield entry;
  }
}
