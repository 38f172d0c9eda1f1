import type { Cell, Chunk, Column, Encoder, Table } from "./table.ts";

// Writing has two steps. Each record becomes a line, which any process can do; the lines, in order, become the file.

export type OutputFormat = "jsonl" | "json" | "csv" | "tsv" | "xlsx" | "parquet";

export const isTableFormat = (format: OutputFormat): boolean => format !== "jsonl" && format !== "json";

export const isBinaryFormat = (format: OutputFormat): format is "xlsx" | "parquet" =>
  format === "xlsx" || format === "parquet";

/** A record's line is its JSON, its rows as CSV text or, for the binary formats, the JSON of its rows' cells. */
export async function serialiser<T>(format: OutputFormat, table?: Table<T>): Promise<(record: T) => string> {
  if (!table || format === "jsonl" || format === "json") return (record) => JSON.stringify(record);
  if (isBinaryFormat(format)) return (record) => JSON.stringify(table.rows(record));
  const { csvText } = await import("./csv-writer.ts");
  return (record) => csvText(table.rows(record), format);
}

/** Each call gives the file's next bytes. */
export type LineEncoder = { add: (lines: string[]) => Chunk[]; end: () => Chunk[] };

type Options = {
  columns?: Column[];
  onNotice?: (message: string) => void;
  /** A text file has its header and some lines already. */
  isBegun?: boolean;
};

async function binaryEncoder(format: "xlsx" | "parquet", { columns = [], onNotice }: Options): Promise<LineEncoder> {
  const pending: Chunk[] = [];
  const emit = (chunk: Chunk) => pending.push(chunk);
  const encoder: Encoder =
    format === "xlsx"
      ? (await import("./xlsx-writer.ts")).xlsxEncoder(columns, emit, onNotice)
      : (await import("./parquet-writer.ts")).parquetEncoder(columns, emit);
  return {
    add(lines) {
      for (const line of lines) for (const cells of JSON.parse(line) as Cell[][]) encoder.add(cells);
      return pending.splice(0);
    },
    end() {
      encoder.end();
      return pending.splice(0);
    },
  };
}

type Frame = { opening: string; between: string; after: string; closing: string; empty: string };

async function frameOf(format: "jsonl" | "json" | "csv" | "tsv", columns: Column[]): Promise<Frame> {
  if (format === "jsonl") return { opening: "", between: "\n", after: "\n", closing: "", empty: "" };
  if (format === "json") return { opening: "[\n", between: ",\n", after: "", closing: "\n]\n", empty: "[]\n" };
  const header = (await import("./csv-writer.ts")).csvHeader(
    columns.map(({ name }) => name),
    format,
  );
  return { opening: header, between: "", after: "", closing: "", empty: header };
}

export async function lineEncoder(format: OutputFormat, options: Options): Promise<LineEncoder> {
  if (isBinaryFormat(format)) return binaryEncoder(format, options);
  const { opening, between, after, closing, empty } = await frameOf(format, options.columns ?? []);
  let isBegun = options.isBegun ?? false;
  return {
    add(lines) {
      if (lines.length === 0) return [];
      const before = isBegun ? (after ? "" : between) : opening;
      isBegun = true;
      return [before + lines.join(between) + after];
    },
    end: () => [isBegun ? closing : empty],
  };
}
