import { peek } from "../files/peek.ts";
import { type Row, type RowOptions, readRows } from "../files/read.ts";
import { isTitleOrText, normaliseName } from "./headers.ts";
import type { ReadOptions } from "./layout.ts";

/** Columns are chosen from the first thousand rows, or fewer long ones. */
const SAMPLE_SIZE = 2_000_000;
const sampleSize = ({ values }: Row) => Math.max(JSON.stringify(values ?? "").length, SAMPLE_SIZE / 1000);

export function rowOptions({ title, text, encoding, sheet, onNotice }: ReadOptions): RowOptions {
  const named = [title, text].flatMap((name) => (name ? [name, ...name.split(","), name.split(".").at(-1) ?? ""] : []));
  const wanted = new Set(named.map(normaliseName));
  const known = new Map<string, boolean>();
  function isHeader(name: string): boolean {
    if (known.size > 10_000) known.clear();
    if (!known.has(name))
      known.set(name, name.length < 100 && (wanted.has(normaliseName(name)) || isTitleOrText(name)));
    return known.get(name) === true;
  }
  return { encoding, sheet, onNotice, isHeader, itemType: "JobPosting" };
}

/** Opens a file and reads far enough to know its columns. Each row carries the progress at which it was read. */
export async function sampleFile(file: string, options: ReadOptions) {
  let progress = 0;
  const onProgress = (fraction: number) => {
    progress = fraction;
  };
  const source = readRows(file, { ...rowOptions(options), onProgress });
  async function* stamped() {
    for await (const row of source) yield { ...row, progress };
  }
  const [head, rows] = await peek(stamped(), SAMPLE_SIZE, sampleSize);
  const sample = head.flatMap(({ values }) => (values ? [values] : []));
  return { sample, rows, close: () => source.return(undefined) };
}
