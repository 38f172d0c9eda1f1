import type { Values } from "../../files/row.ts";
import type { ReportRecord } from "./record-schema.ts";

export type { ReportRecord };

/** A record with all its fields as they were given, or the record of a failed row, or why a row is no record. */
export type RecordRow =
  { kind: "record"; record: ReportRecord; values: Values } | { kind: "failed" } | { kind: "unreadable"; fault: string };

/** The schema's library is slow to load, and a program that imports metier may never make a report. */
export const loadSchema = () => import("./record-schema.ts");

export type Records = Iterable<object> | AsyncIterable<object>;

export async function* recordRows(records: Records): AsyncGenerator<RecordRow> {
  const { recordRow } = await loadSchema();
  let count = 0;
  for await (const values of records) {
    count++;
    yield recordRow(values as Values, () => `Item ${count}`);
  }
}

/** Labels and names come from users' files, and one of them must not swell the report. */
export const clipped = (name: string): string =>
  name.length > 160 ? `${[...name.slice(0, 320)].slice(0, 159).join("")}…` : name;
