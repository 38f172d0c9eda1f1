import { isBlank, type RowOptions, type Values } from "./row.ts";

type Cells = unknown[];

export type Header = {
  names: string[];
  /** How many of the rows come before the data: the header and what stands above it. */
  skip: number;
  /** How many names `isHeader` recognised. */
  known: number;
};

export const HEADER_SEARCH_ROWS = 40;

const label = (cell: unknown) => String(cell ?? "").trim();
const filled = (cells: Cells) => cells.map(label).filter(Boolean);
const median = (numbers: number[]) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;
const isName = (cell: string) => cell.length <= 60 && /\p{L}/u.test(cell) && !/[。，]|\S \S.* .*[.!]$|:\/\//.test(cell);
const isCounting = (cells: string[]) => cells.every((cell, index) => cell === String(index));

function uniqueNames(cells: Cells): string[] {
  const names = new Set<string>();
  for (const [index, cell] of cells.entries()) {
    const base = label(cell) || `column_${index + 1}`;
    let name = base;
    for (let copy = 2; names.has(name); copy++) name = `${base}_${copy}`;
    names.add(name);
  }
  return [...names];
}

/** Finds the header among a table's first rows that are not blank, below any title or export details. */
export function findHeader(rows: Cells[], { isHeader, header }: RowOptions): Header {
  const labels = rows.map(filled);
  const at = (index: number, known = 0) => ({ names: uniqueNames(rows[index]), skip: index + 1, known });
  const none = (width: number) => ({ names: uniqueNames(Array(width).fill("")), skip: 0, known: 0 });
  if (header === false || rows.length === 0) return none(Math.max(0, ...rows.map((row) => row.length)));

  const known = labels.map((row, index) => {
    const count = isHeader && row.every((cell) => cell.length <= 200) ? row.filter(isHeader).length : 0;
    // Below a row as full as itself, a row with the odd known name is data.
    return 2 * count < row.length && labels.slice(0, index).some((above) => above.length >= row.length) ? 0 : count;
  });
  // A title such as "Job descriptions" may be a known name too, but it stands alone in its row.
  const scores = known.map((count, index) => count && count + (labels[index].length > 1 ? 0.5 : 0));
  const best = scores.indexOf(Math.max(...scores));
  if (known[best] > 0) return at(best, known[best]);

  const usual = median(labels.map((row) => row.length));
  const first = labels.findIndex((row) => row.length > usual / 2);
  if (!isHeader) return at(Math.max(first, 0));
  const named = labels[first]?.length > 1 && (labels[first].every(isName) || isCounting(labels[first]));
  return named ? at(first) : none(median(rows.map((row) => row.length)));
}

export function noticeHeader(rows: Cells[], { skip }: Header, { onNotice }: RowOptions): void {
  if (skip > 1) onNotice?.(`skipped ${skip - 1} row(s) above the header, from "${filled(rows[0])[0]?.slice(0, 60)}"`);
}

export const isBlankRow = (cells: Cells) => cells.every(isBlank);

/** Gives a function that names a row's cells. It gives nothing for the header and title, which joined files repeat. */
export function cellNamer(rows: Cells[], header: Header): (cells: Cells) => Values | undefined {
  const key = (cells: Cells) => filled(cells).sort().join("\n");
  const above = rows.slice(0, header.skip);
  const words = new Set(above.flatMap(filled));
  const keys = above.map(key);
  let { names } = header;
  return (cells) => {
    const repeat = cells.every((cell) => isBlank(cell) || words.has(label(cell))) ? keys.lastIndexOf(key(cells)) : -1;
    if (repeat < 0) return Object.fromEntries(names.map((name, index) => [name, cells[index] ?? ""]));
    // The next file's columns may come in another order.
    if (repeat === header.skip - 1) names = uniqueNames(cells);
  };
}
