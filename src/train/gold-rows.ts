import { findColumn } from "../batch/columns.ts";
import { type ReadOptions, rowReader, unknownColumn } from "../batch/layout.ts";
import { profileColumns } from "../batch/profile.ts";
import { sampleFile } from "../batch/sample.ts";
import { labelsOf } from "../batch/values.ts";
import { MetierError } from "../errors.ts";
import { fileError } from "../files/file-error.ts";
import { listInputs } from "../files/inputs.ts";
import { displayName, type Values } from "../files/read.ts";
import type { Posting, Source } from "../record.ts";
import { conllLines, parseConll } from "./conll.ts";

/** A posting with all the columns of its row. Its labels are among those, and never in the posting. */
export type GoldRow = {
  id: string;
  source: Source;
  posting: Posting;
  values: Values;
  /** The posting that this row is a part of. */
  doc?: string;
  /** The values of the columns that `label` and `by` name. */
  label?: unknown;
  by?: unknown;
};

export type GoldOptions = Omit<ReadOptions, "keep" | "onProgress"> & {
  /** The column, or dotted path, that holds the labels. */
  label?: string;
  /** A column whose values divide the rows, such as a country. */
  by?: string;
};

/** Ours, then doccano's. */
export const SPAN_COLUMNS = ["spans", "entities", "label", "labels"];
const LABEL_COLUMNS = [...SPAN_COLUMNS, "skills", "gold", "code"];

/** Rows of one employer, or else of one posting, are alike, and stay on one side of any split. */
export const groupOf = ({ posting, doc }: GoldRow): string | undefined => posting.company ?? doc;

async function* rowsOf(file: string, options: GoldOptions): AsyncGenerator<Omit<GoldRow, "id">> {
  const lines = await conllLines(file, options);
  if (lines) {
    for (const { text, spans, doc, line } of parseConll(lines, file)) {
      yield { source: { file, row: line }, posting: { text }, values: { spans }, label: spans, doc };
    }
    return;
  }
  const { sample, rows, close } = await sampleFile(file, options);
  function learnLayout() {
    const profiles = profileColumns(sample);
    const [label, by] = (["label", "by"] as const).map((flag) => {
      const name = options[flag];
      const column = name === undefined ? undefined : findColumn(name, profiles);
      if (name !== undefined && !column) throw unknownColumn({ flag: `--${flag}`, name }, profiles);
      return column;
    });
    const named = [options.id, options.title, options.text];
    const hidden = [...LABEL_COLUMNS, label?.name].filter((name) => !named.includes(name));
    const shown = (values: Values): Values =>
      Object.fromEntries(Object.entries(values).filter(([name]) => !hidden.includes(name)));
    const notice = (message: string) => options.onNotice?.(`${displayName(file)}: ${message}`);
    // Older versions of doccano call the text "data".
    const text = options.text ?? (typeof sample[0].data === "string" && !("text" in sample[0]) ? "data" : undefined);
    const read = rowReader(sample.map(shown), { ...options, text }, notice, true);
    return (values: Values, row: number) => ({
      source: { file, row },
      posting: read(shown(values), row).posting,
      values,
      doc: labelsOf(values.doc)[0],
      label: label?.read(values),
      by: by?.read(values),
    });
  }
  try {
    let read: ReturnType<typeof learnLayout> | undefined;
    for await (const { row, values, error } of rows) {
      if (error) throw new MetierError("BAD_TRAINING_DATA", error.message);
      try {
        read ??= learnLayout();
      } catch (error) {
        throw fileError(error, displayName(file), "UNREADABLE_FILE");
      }
      yield read(values, row);
    }
    if (!read) throw new MetierError("BAD_TRAINING_DATA", `${displayName(file)} has no rows. Name another file.`);
  } finally {
    await close();
  }
}

/** Reads labelled files of any format, CoNLL too. A bad row stops the reading: going on would hide it. */
export async function readGoldRows(paths: string[], options: GoldOptions): Promise<GoldRow[]> {
  const rows: GoldRow[] = [];
  for (const file of await listInputs(paths, options.onNotice)) {
    for await (const row of rowsOf(file, options)) rows.push({ ...row, id: row.posting.id ?? String(rows.length + 1) });
  }
  return rows;
}
