import { parse } from "csv-parse/sync";
import readXlsx from "read-excel-file/node";
import type { Source } from "./sources.ts";

export type Row<Key extends string> = Record<Key, string>;

async function readSheets(source: Source): Promise<string[][][]> {
  const bytes = Buffer.from(await source.bytes());
  if (source.name.endsWith(".xlsx"))
    return (await readXlsx(bytes)).map(({ data }) => data.map((row) => row.map((cell) => String(cell ?? ""))));
  if (source.name.endsWith(".txt")) return [parse(bytes, { delimiter: "\t", quote: false, relax_column_count: true })];
  return [parse(bytes, { bom: true, relax_column_count: true })];
}

export async function readTable<Key extends string, Extra extends string = never>(
  source: Source,
  required: Record<Key, RegExp>,
  optional = {} as Record<Extra, RegExp>,
): Promise<Row<Key | Extra>[]> {
  for (const rows of await readSheets(source)) {
    const at = rows.findIndex((row) => Object.values<RegExp>(required).every((re) => row.some((c) => re.test(c))));
    if (at < 0) continue;
    const columns = Object.entries<RegExp>({ ...required, ...optional }).map(
      ([key, re]) => [key, rows[at].findIndex((cell) => re.test(cell))] as const,
    );
    return rows
      .slice(at + 1)
      .map((row) => Object.fromEntries(columns.map(([key, i]) => [key, row[i]?.trim() ?? ""])) as Row<Key | Extra>);
  }
  return [];
}
