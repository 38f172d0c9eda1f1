/** A `date` cell is a string, YYYY-MM-DD. */
export type Column = { name: string; type: "text" | "integer" | "number" | "date" };
export type Cell = string | number | null;

/** How records of one kind become rows. */
export type Table<T> = { columns: Column[]; rows: (record: T) => Cell[][] };

export type Chunk = string | Uint8Array;

/** Turns rows into a format's bytes, and hands them to the `emit` that it was made with. */
export type Encoder = { add: (cells: Cell[]) => void; end: () => void };

/** The rows of an Excel sheet, less the header. */
export const SHEET_ROWS = 1_048_575;

export const daysSince1970 = (date: string) => Math.floor(Date.parse(date) / 86_400_000);
