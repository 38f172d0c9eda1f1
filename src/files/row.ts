import { type ErrorCode, MetierError } from "../errors.ts";

export type Values = Record<string, unknown>;

/** `row` counts from 1 and leaves out headers and blank rows. */
export type Row =
  | { row: number; values: Values; error?: undefined }
  | { row: number; values?: undefined; error: { code: ErrorCode; message: string } };

/** What a format's reader yields. `readRows` numbers the entries and names the file in their errors. */
export type Entry = Values | MetierError;

export type TextFormat = "csv" | "jsonl" | "json" | "xml" | "html" | "text";
export type Format = TextFormat | "xlsx" | "parquet";

export type RowOptions = {
  encoding?: string;
  /** A sheet's name, or its number from 1. */
  sheet?: string;
  /** Overrides the extension and the look of the content. */
  format?: Format;
  /** With `false`, every row of a CSV file or a sheet is data, under `column_1`, `column_2` and so on. */
  header?: boolean;
  /** Recognises the names of the columns that matter. They mark the header row, the sheet and the list of records. */
  isHeader?: (name: string) => boolean;
  /** The schema.org type to take from a saved page. */
  itemType?: string;
  onNotice?: (message: string) => void;
  /** The share of the file read so far. */
  onProgress?: (fraction: number) => void;
};

/** In characters. */
export const MAX_ROW_LENGTH = 32_000_000;
export const MAX_DEPTH = 100;

export const brokenRow = (message: string) => new MetierError("BROKEN_ROW", message);

export const oversizedRow = () =>
  new MetierError("TOO_LARGE", `it has over ${MAX_ROW_LENGTH.toLocaleString("en")} characters; shorten or split it`);

export const overnestedRow = () =>
  new MetierError("TOO_LARGE", `it is nested more than ${MAX_DEPTH} levels deep; flatten it`);

export const isObject = (value: unknown): value is Values =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isBlank = (value: unknown) => value == null || (typeof value === "string" && !/\S/.test(value));

/** Dates have no time where it is midnight, which is how sheets and Parquet store a day. */
export const isoString = (date: Date) => date.toJSON()?.replace("T00:00:00.000Z", "") ?? null;
