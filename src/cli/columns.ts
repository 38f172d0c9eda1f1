import { printable } from "./terminal.ts";

/** Chinese characters take two cells. */
const breadth = (text: string): number =>
  text.length + (text.match(/[\p{sc=Han}\u3000-\u303f\uff01-\uff60]/gu)?.length ?? 0);

/** Rows of cells as aligned lines: figures to the right, words to the left. The first row is the head. */
export function inColumns(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths = cells[0].map((_, i) => Math.max(...cells.map((row) => breadth(row[i]))));
  const numeric = cells[0].map((_, i) => i > 0 && cells.slice(1).every((row) => /^[\d.,]*$/.test(row[i])));
  const aligned = (cell: string, i: number): string => {
    const gap = " ".repeat(widths[i] - breadth(cell));
    return numeric[i] ? gap + cell : cell + gap;
  };
  return cells.map((row) => `${row.map(aligned).join("  ").trimEnd()}\n`).join("");
}
