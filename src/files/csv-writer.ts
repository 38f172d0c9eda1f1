import Papa from "papaparse";
import type { Cell, Chunk, Column, Encoder } from "./table.ts";

/** What a spreadsheet would run as a formula. A negative number is harmless, and stays a number for R. */
const FORMULA = /^(?!-\d+(\.\d+)?$)[=+\-@\t\r]/;

/** R's reader stops at a NUL. */
const withoutNul = (cell: Cell) => (typeof cell === "string" ? cell.replaceAll("\0", "") : cell);

export function csvEncoder(columns: Column[], emit: (chunk: Chunk) => void, delimiter: string): Encoder {
  const add = (cells: Cell[]) =>
    emit(`${Papa.unparse([cells.map(withoutNul)], { delimiter, escapeFormulae: FORMULA })}\n`);
  // Excel takes a file for UTF-8 only if it starts with a byte-order mark.
  emit("\ufeff");
  add(columns.map(({ name }) => name));
  return { add, end: () => {} };
}
