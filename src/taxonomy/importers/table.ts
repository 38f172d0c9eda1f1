import { MetierError } from "../../errors.ts";
import { fileError } from "../../files/file-error.ts";
import type { Entry } from "../../files/row.ts";
import { readEntries } from "./entries.ts";
import { findSources, type Source } from "./sources.ts";

export type Paths = (string | Source)[];

export type ImportOptions = {
  /** The languages to keep, or the language of a user's own list. */
  languages?: string[];
  onNotice?: (message: string) => void;
};

/** A publisher's table, known by its columns since files get renamed. `file` tells apart those with the same columns. */
export type Layout = { file?: RegExp; columns: Record<string, RegExp>; optional?: Record<string, RegExp> };

/** `row` counts from 1 and leaves out headers and blank rows. */
export type Row<L extends Layout> = Record<keyof L["columns"] | keyof L["optional"], string> & {
  source: Source;
  row: number;
};
export type Tables<Layouts extends Record<string, Layout>> = { [Name in keyof Layouts]: Row<Layouts[Name]>[] };

export const badRow = ({ source, row }: { source: Source; row: number }, problem: string) =>
  new MetierError("BAD_TAXONOMY", `${source.path}, row ${row}: ${problem}; fetch the publisher's file again`);

export const missingFile = (paths: Paths, wanted: string) => {
  const [first = "no file was given"] = paths.map((path) => (typeof path === "string" ? path : path.path));
  const others = paths.length > 1 ? ` and ${paths.length - 1} more` : "";
  return new MetierError("BAD_TAXONOMY", `${first}${others}: found no ${wanted}; give that file, or its zip or folder`);
};

const patternsOf = ({ columns, optional }: Layout) => Object.entries({ ...columns, ...optional });

/** Which of the layouts a file has, and which of its columns holds each field. */
function recognise(first: Entry, layouts: [string, Layout][]) {
  if (first instanceof MetierError) return undefined;
  const column = (pattern: RegExp) => Object.keys(first).find((name) => pattern.test(name));
  const [name, layout] = layouts.find(([, { columns }]) => Object.values(columns).every(column)) ?? [];
  if (!name || !layout) return undefined;
  return { name, fields: patternsOf(layout).map(([field, pattern]) => [field, column(pattern) ?? ""]) };
}

async function readSource(source: Source, layouts: [string, Layout][], tables: Record<string, object[]>) {
  const patterns = layouts.flatMap(([, layout]) => patternsOf(layout));
  const isHeader = (name: string) => patterns.some(([, pattern]) => pattern.test(name));
  let table: ReturnType<typeof recognise>;
  let row = 0;
  for await (const entry of readEntries(source, { isHeader })) {
    row++;
    table ??= recognise(entry, layouts);
    if (!table) break;
    if (entry instanceof MetierError) throw new MetierError(entry.code, `row ${row}: ${entry.message}`);
    const cells: Record<string, unknown> = { source, row };
    for (const [field, column] of table.fields) cells[field] = String(entry[column] ?? "").trim();
    tables[table.name].push(cells);
  }
  if (!table && layouts.some(([, { file }]) => file)) {
    throw new MetierError("BAD_TAXONOMY", "it lacks the publisher's columns or rows; fetch the file again");
  }
  return table !== undefined;
}

/** Reads each file that has one of the layouts. The others come back as `unused`. */
export async function readTables<Layouts extends Record<string, Layout>>(
  paths: Paths,
  layouts: Layouts,
  { onNotice }: ImportOptions = {},
): Promise<Tables<Layouts> & { unused: Source[] }> {
  const tables = Object.fromEntries(Object.keys(layouts).map((name) => [name, []]));
  const unused: Source[] = [];
  for (const source of await findSources(paths)) {
    const possible = Object.entries(layouts).filter(([, { file }]) => file?.test(source.name) ?? true);
    try {
      if (possible.length === 0 || !(await readSource(source, possible, tables))) unused.push(source);
    } catch (error) {
      throw fileError(error, source.path, "UNREADABLE_FILE");
    }
  }
  if (unused.length > 0) onNotice?.(`not used: ${[...new Set(unused.map(({ name }) => name))].join(", ")}`);
  return { ...(tables as unknown as Tables<Layouts>), unused };
}
