import Papa from "papaparse";
import type { Cell } from "./table.ts";

/** What a spreadsheet would run as a formula. A negative number is harmless, and stays a number for R. */
const FORMULA = /^(?!-\d+(\.\d+)?$)[=+\-@\t\r]/;

/** R's reader stops at a NUL. */
const withoutNul = (cell: Cell) => (typeof cell === "string" ? cell.replaceAll("\0", "") : cell);

export function csvText(rows: Cell[][], format: "csv" | "tsv"): string {
  if (rows.length === 0) return "";
  const settings = { delimiter: format === "tsv" ? "\t" : ",", newline: "\n", escapeFormulae: FORMULA };
  return `${Papa.unparse(
    rows.map((cells) => cells.map(withoutNul)),
    settings,
  )}\n`;
}

/** Excel takes a file for UTF-8 only if it starts with a byte-order mark. */
export const csvHeader = (names: string[], format: "csv" | "tsv"): string => `\ufeff${csvText([names], format)}`;
