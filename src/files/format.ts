import { extname } from "node:path";
import { MetierError } from "../errors.ts";
import type { Format, RowOptions, TextFormat } from "./row.ts";

const EXTENSIONS: Record<string, Format> = {
  ".csv": "csv",
  ".tsv": "csv",
  ".tab": "csv",
  ".psv": "csv",
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
  ".jl": "jsonl",
  ".json": "json",
  ".jsonld": "json",
  ".xml": "xml",
  ".rss": "xml",
  ".atom": "xml",
  ".html": "html",
  ".htm": "html",
  ".xhtml": "html",
  ".txt": "text",
  ".md": "text",
  ".xlsx": "xlsx",
  ".xlsm": "xlsx",
  ".parquet": "parquet",
};

const REFUSED: [signature: RegExp, advice: string][] = [
  [/^\xd0\xcf.\xe0\xa1\xb1/, "an old or password-protected Office file; save it as .xlsx or CSV, without a password"],
  [/^%PDF-/, "a PDF file; save its text as .txt"],
  [
    /^(BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!)|^.{257}ustar/s,
    "an archive other than gzip; unpack it first",
  ],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, "an image; give the text that it shows"],
  [/^SQLite format/, "a database; export the table as CSV"],
];

export const isGzipName = (path: string): boolean => /\.gz$/i.test(path);

export const extensionOf = (path: string) => extname(path.replace(/\.gz$/i, "")).toLowerCase();

export const formatByName = (path: string): Format | undefined => EXTENSIONS[extensionOf(path)];

export function binaryFormat(head: Buffer, path: string): "xlsx" | "parquet" | undefined {
  const start = head.toString("latin1", 0, 300);
  if (start.startsWith("PK\x03\x04")) return "xlsx";
  if (start.startsWith("PAR1") || formatByName(path) === "parquet") return "parquet";
  const refusal = REFUSED.find(([signature]) => signature.test(start));
  if (refusal) throw new MetierError("UNKNOWN_FORMAT", `this is ${refusal[1]}`);
  return formatByName(path) === "xlsx" ? "xlsx" : undefined;
}

function jsonKind(start: string, named?: Format): TextFormat {
  const lines = start.split(/[\r\n]+/, 20).filter((line) => line.trim());
  const objects = lines.filter((line) => line[0] === "{" && line.trimEnd().endsWith("}")).length;
  if (objects > 0 && objects >= lines.length / 2 && (lines.length > 1 || named === "jsonl")) return "jsonl";
  return named === "jsonl" && !/^(\[|\{\s*[\r\n]\s*")/.test(start) ? "jsonl" : "json";
}

/** Prose has commas too, so a table needs known names or rows of one width with no space after the separator. */
async function isTable(head: string, options: RowOptions): Promise<boolean> {
  const { findLayout } = await import("./csv-dialect.ts");
  const { header, rows, regular, delimiter } = findLayout(head, options);
  if (header.names.length === 1) return header.known > 0 && header.skip === 1 && /^[a-z_]+$/.test(header.names[0]);
  const even = header.skip > 0 && regular >= 0.9 && rows.length > header.skip;
  if (header.known > 0) return even || header.skip === 1;
  return even && header.skip === 1 && delimiter.length === 1 && !rows[0].some((cell) => cell.startsWith(" "));
}

/** The extension decides, except where people use one for several formats or the content plainly differs. */
export async function textFormat(head: string, path: string, options: RowOptions): Promise<TextFormat> {
  const named = formatByName(path);
  const start = head.trimStart();
  if ((head.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 10 + head.length / 20) {
    throw new MetierError("UNKNOWN_FORMAT", "this is not text; save it as CSV or JSON Lines, or name its --encoding");
  }
  if (named === "html" || named === "xml") return named;
  if (named === "json" || named === "jsonl" || /^(\[\s*)?\{\s*"|^\[\s*\]\s*$/.test(start))
    return jsonKind(start, named);
  if (/^(<\?xml[^>]*>\s*)?(<!--[^>]*>\s*)*<(!doctype html|html|head|body|script)\b/i.test(start)) return "html";
  if (/^<(\?xml|(?!(p|div|span|h\d|ul|ol|b|strong|br|section|article|table)\b)[\w:-]+[^<>]*>\s*<)/i.test(start))
    return "xml";
  if (named === "csv") return named;
  return extensionOf(path) !== ".md" && (await isTable(head, options)) ? "csv" : "text";
}
