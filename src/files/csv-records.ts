import Papa from "papaparse";
import type { Dialect } from "./csv-dialect.ts";
import { MAX_ROW_LENGTH } from "./row.ts";

export type CsvRecord = { cells: string[]; raw: string; fault?: "quote" | "size" };

const countQuotes = (text: string) => text.split('"').length - 1;

/**
 * Splits off the complete records of `text`. Papa Parse reads on past a quote that is never closed, taking the rows
 * below for one cell. So a record with bad quotes ends with its first line, and parsing starts again after it.
 */
function* completeRecords(text: string, dialect: Dialect, last: boolean): Generator<CsvRecord> {
  const { delimiter, newline } = dialect;
  for (let start = 0; start < text.length; ) {
    const rest = text.slice(start);
    const parsed: CsvRecord[] = [];
    let end = 0;
    let problem: Papa.ParseError | undefined;
    const parser: Papa.Parser = new Papa.Parser({
      ...dialect,
      fastMode: false,
      step: ({ data: [cells], errors, meta }: Papa.ParseStepResult<string[][]>) => {
        const raw = rest.slice(end, meta.cursor);
        problem = errors.find(({ code }) => code === "MissingQuotes") ?? errors[0];
        if (problem && (problem.code === "MissingQuotes" || !onlyInnerQuotes(cells, dialect))) return parser.abort();
        problem = undefined;
        if (/[^"\r]\r+\n$|^\r+\n$/.test(raw.slice(-4))) cells.push((cells.pop() ?? "").replace(/\r+$/, ""));
        else if (cells.at(-1)?.endsWith('"\r')) cells.push((cells.pop() ?? "").slice(0, -1));
        parsed.push({ cells, raw, fault: raw.length > MAX_ROW_LENGTH ? "size" : undefined });
        end = meta.cursor;
      },
    });
    parser.parse(rest, 0, false);
    yield* parsed.filter(({ raw }) => raw);
    const mayCloseLater = problem?.code === "MissingQuotes" && !last && rest.length - end <= MAX_ROW_LENGTH;
    if (!problem || mayCloseLater) return;

    const raw = rest.slice(end, rest.indexOf(newline, end) + 1 || undefined);
    const cells = raw.replace(/[\r\n]+$/, "").split(delimiter);
    // In `"Best" cook`, the quotes are part of the text.
    const literal = cells.every((cell) => countQuotes(cell) % 2 === 0);
    yield { cells: cells.map((cell) => cell.replace(/^"([^"]*)"$/, "$1")), raw, fault: literal ? undefined : "quote" };
    start += end + raw.length;
  }
}

/** True for `"a "quoted" word"`, and false where a quote looks like the start of a later row's cell. */
function onlyInnerQuotes(cells: string[], { delimiter, newline }: Dialect): boolean {
  const opensCell = (cell: string) => cell.includes(`${delimiter}"`) || cell.includes(`${newline}"`);
  return cells.every((cell) => !opensCell(cell) && (countQuotes(cell) % 2 === 0 || !cell.includes(newline)));
}

export async function* csvRecords(chunks: AsyncIterable<string>, dialect: Dialect): AsyncGenerator<CsvRecord> {
  let text = "";
  let wanted = 0;
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length < wanted) continue;
    let used = 0;
    for (const record of completeRecords(text.slice(0, text.lastIndexOf(dialect.newline) + 1), dialect, false)) {
      used += record.raw.length;
      yield record;
    }
    text = text.slice(used);
    // Doubling keeps the time linear when one record spans many chunks.
    wanted = 2 * text.length;
    if (text.length > 4 * MAX_ROW_LENGTH) throw new Error("a line never ends, so this is no CSV file");
  }
  yield* completeRecords(text, dialect, true);
}
