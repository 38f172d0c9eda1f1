import Papa from "papaparse";
import type { Dialect } from "./csv-dialect.ts";
import { MAX_ROW_LENGTH } from "./row.ts";

export type CsvRecord = { cells: string[]; raw: string; fault?: "quote" | "size" };

const [MIN_WINDOW, USUAL_WINDOW] = [256, 65_536];

const hasPairedQuotes = (cell: string) => cell.split('"').length % 2 === 1;

/** Papa Parse knows one line end, and files mix two. So it splits at LF, and an unquoted last cell keeps the CR. */
function withoutReturn(cells: string[], raw: string): string[] {
  const last = cells[cells.length - 1];
  return last.endsWith("\r") && raw.endsWith(`${last}\n`) ? cells.with(-1, last.replace(/\r\r?$/, "")) : cells;
}

/**
 * Papa Parse reads on past a bad quote, taking the rows below for one cell. So the record stands only where its
 * quotes are plainly part of the text, and otherwise it ends with its first line. Gives nothing if it may yet close.
 */
function mended(record: CsvRecord, errors: string[], dialect: Dialect, canWait: boolean): CsvRecord | undefined {
  const { delimiter, newline } = dialect;
  const opensCell = (cell: string) => cell.includes(`${delimiter}"`) || cell.includes(`${newline}"`);
  const reachesNextRow = errors.includes("InvalidQuotes") && record.cells.some(opensCell);
  const isClosed = !errors.includes("MissingQuotes");
  // "a "quoted" word"
  if (isClosed && !reachesNextRow && record.cells.every(hasPairedQuotes)) return record;

  const raw = record.raw.slice(0, record.raw.indexOf(newline) + 1 || undefined);
  const cells = raw.replace(/\r?\n$|\r$/, "").split(delimiter);
  // "Best" cook
  if (cells.every((cell) => !cell.startsWith('"') || hasPairedQuotes(cell)))
    return { cells: cells.map((cell) => cell.replace(/^"([^"]*)"$/, "$1")), raw };
  return !isClosed && !reachesNextRow && canWait ? undefined : { cells, raw, fault: "quote" };
}

/** The complete records at the start of some whole lines, up to the first with bad quotes. */
function leadingRecords(lines: string, dialect: Dialect, last: boolean): CsvRecord[] {
  const records: CsvRecord[] = [];
  let end = 0;
  const parser: Papa.Parser = new Papa.Parser({
    ...dialect,
    fastMode: false,
    step: ({ data: [cells], errors, meta }: Papa.ParseStepResult<string[][]>) => {
      const raw = lines.slice(end, meta.cursor);
      const fault = raw.length > MAX_ROW_LENGTH ? "size" : undefined;
      const parsed: CsvRecord = { cells: withoutReturn(cells, raw), raw, fault };
      const codes = errors.map(({ code }) => code);
      const record = codes.length > 0 ? mended(parsed, codes, dialect, !last && !fault) : parsed;
      if (record?.raw) records.push(record);
      if (record !== parsed) parser.abort();
      end = meta.cursor;
    },
  });
  parser.parse(lines, 0, false);
  return records;
}

/** Parses a window at a time. It doubles while a record outgrows it and shrinks after bad quotes, so time is linear. */
export async function* csvRecords(chunks: AsyncIterable<string>, dialect: Dialect): AsyncGenerator<CsvRecord> {
  let text = "";
  let window = USUAL_WINDOW;
  function* drain(ended: boolean) {
    while (text.length > (ended ? 0 : window)) {
      const last = text.length <= window;
      const lines = last ? text : text.slice(0, text.lastIndexOf(dialect.newline, window) + 1);
      if (!lines && window > 2 * MAX_ROW_LENGTH) throw new Error("a line never ends, so this is no CSV file");
      const records = leadingRecords(lines, dialect, last);
      const used = records.reduce((sum, { raw }) => sum + raw.length, 0);
      text = text.slice(used);
      window = used === 0 ? 2 * window : Math.min(Math.max(4 * used, MIN_WINDOW), USUAL_WINDOW);
      yield* records;
    }
  }
  for await (const chunk of chunks) {
    text += chunk;
    yield* drain(false);
  }
  yield* drain(true);
}
