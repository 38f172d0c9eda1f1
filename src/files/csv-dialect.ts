import Papa from "papaparse";
import { findHeader, HEADER_SEARCH_ROWS, type Header, isBlankRow } from "./header.ts";
import type { RowOptions } from "./row.ts";

export type Dialect = { delimiter: string; newline: "\n" | "\r" };

/** `rows` are the first that are not blank, and `regular` is the share of them that are as wide as the header. */
export type Layout = Dialect & { rows: string[][]; header: Header; regular: number };

/** With a space, for files in which a quote opens after one. */
const DELIMITERS = [",", ";", "\t", "|", ", ", "; "];
/** A noncharacter: in a file of one column, commas are text. */
const NO_DELIMITER = "\uffff";

function layoutWith(head: string, dialect: Dialect, options: RowOptions): Layout {
  const { data } = Papa.parse<string[]>(head, { ...dialect, preview: 5 * HEADER_SEARCH_ROWS });
  const rows = data.filter((cells) => !isBlankRow(cells)).slice(0, HEADER_SEARCH_ROWS);
  const header = findHeader(rows, options);
  const body = rows.slice(Math.max(header.skip - 1, 0));
  const regular = body.filter((cells) => cells.length === header.names.length).length / (body.length || 1);
  return { ...dialect, rows, header, regular };
}

/** Tries each separator on the start of a file. Known names decide, then rows of equal width, then more columns. */
export function findLayout(head: string, options: RowOptions): Layout {
  const newline = /^[^\n]*\r(?!\n|\r+\n|$)/.test(head.slice(0, head.search(/[\r\n]/) + 3)) ? "\r" : "\n";
  const [best] = DELIMITERS.filter((delimiter) => head.includes(delimiter.length > 1 ? `${delimiter}"` : delimiter))
    .map((delimiter) => layoutWith(head, { delimiter, newline }, options))
    .filter(({ header, regular }) => header.names.length > 1 && (header.known > 0 || regular >= 0.5))
    .sort(
      (a, b) =>
        b.header.known - a.header.known ||
        b.regular - a.regular ||
        b.header.names.length - a.header.names.length ||
        b.delimiter.length - a.delimiter.length,
    );
  const single = layoutWith(head, { delimiter: NO_DELIMITER, newline }, options);
  const loneName = single.header.known > 0 || (!options.isHeader && best && best.header.skip > 1 && best.regular < 1);
  return !best || (loneName && best.header.known === 0) ? single : best;
}
