import { findLayout } from "./csv-dialect.ts";
import { csvRecords } from "./csv-records.ts";
import { cellNamer, isBlankRow, noticeHeader } from "./header.ts";
import { peekText } from "./peek.ts";
import { brokenRow, type Entry, oversizedRow, type RowOptions } from "./row.ts";

function occurrences(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count++;
  return count;
}

export async function* readCsv(chunks: AsyncIterable<string>, options: RowOptions): AsyncGenerator<Entry> {
  const [head, text] = await peekText(chunks, 65_536);
  const { delimiter, newline, rows, header } = findLayout(head, options);
  const width = header.names.length;
  const nameCells = cellNamer(rows, header);
  const isPadded = width > 1 && rows[header.skip - 1]?.slice(1).every((name) => name.startsWith(" "));
  noticeHeader(rows, header, options);

  const warned = new Set<string>();
  const warnOnce = (line: number, message: string) => {
    if (!warned.has(message)) options.onNotice?.(`line ${line} ${message}`);
    warned.add(message);
  };
  const looksLikeRow = (line: string) => occurrences(line, delimiter) === width - 1;

  let nextLine = 1;
  let unclosedAt = 0;
  const unclosed = (end: number) =>
    brokenRow(
      `a quote on line ${unclosedAt} is never closed${end > unclosedAt ? `, so lines up to ${end} are unread` : ""}; ` +
        "close it, or check whether the file is cut off",
    );

  for await (const { cells, raw, fault } of csvRecords(text, { delimiter, newline })) {
    const line = nextLine;
    const breaks = occurrences(raw, newline);
    nextLine += breaks;
    if (isBlankRow(cells)) continue;
    if (unclosedAt) {
      // The rest of the unclosed cell's text, up to the next whole row.
      if (cells.length !== width && !(fault && cells.length > width)) continue;
      yield unclosed(line - 1);
      unclosedAt = 0;
    }
    const values = nameCells(isPadded ? cells.map((cell) => cell.replace(/^ /, "")) : cells);
    if (!values) continue;

    if (fault === "quote") {
      unclosedAt = line;
    } else if (fault === "size") {
      yield oversizedRow();
    } else if (!isBlankRow(cells.slice(width))) {
      yield brokenRow(
        `line ${line} has ${cells.length} cells, not ${width}; put text that holds "${delimiter}" in quotes`,
      );
    } else if (cells.length < width && options.header !== false && !raw.endsWith(newline)) {
      yield brokenRow(`the last line has ${cells.length} of ${width} cells; check whether the file is cut off`);
    } else if (cells.length === 1 && width > 2 && options.header !== false) {
      yield brokenRow(`line ${line} has 1 cell, not ${width}; put text that holds line breaks in quotes`);
    } else {
      if (cells.length < width) warnOnce(line, "has fewer cells than the header; the last columns are taken as empty");
      if (breaks > 1 && width > 1 && raw.trimEnd().split(newline).every(looksLikeRow)) {
        warnOnce(line, "has a quoted cell whose lines look like rows; check for a stray quote");
      }
      yield values;
    }
  }
  if (unclosedAt) yield unclosed(nextLine - 1);
}
