import { type ReadOptions, readPostings } from "../batch/postings.ts";
import { labelsOf } from "../batch/values.ts";
import { MetierError } from "../errors.ts";
import { displayName } from "../files/read.ts";
import type { Posting, Source } from "../record.ts";

/** Postings of one `group`, by default the company, are never on both sides of a split. */
export type Labelled<Label> = Posting & { label: Label; group?: string; source?: Source };

export type LabelOptions = Omit<ReadOptions, "keep"> & {
  /** The column, or dotted path, that holds the label. */
  label: string;
};

/** Turns a cell into a label, or says what is wrong with it. */
export type LabelParser<Label> = (cell: unknown, fail: (fault: string) => never) => Label;

/** An error that names the file and row, or else the position in the list. */
export function badExample({ source }: { source?: Source }, index: number, fault: string): MetierError {
  const place = source ? `${displayName(source.file)}, row ${source.row}` : `Example ${index + 1}`;
  return new MetierError("BAD_TRAINING_DATA", `${place}: ${fault}`);
}

/** Exactly one class, as text. */
export const oneClass: LabelParser<string> = (cell, fail) => {
  const labels = labelsOf(cell).map((label) => label.replace(/\s+/g, " ").trim());
  if (labels.length > 1) fail(`holds ${labels.length} labels; give each posting one class`);
  return labels[0] || fail("is empty; fill it in, or move the row to the unlabelled postings");
};

/** Reads postings with a label column. A bad row stops the reading: training on the rest would hide it. */
export async function readLabelled<Label>(
  paths: string[],
  { label, ...options }: LabelOptions,
  parse: LabelParser<Label>,
): Promise<Labelled<Label>[]> {
  const examples: Labelled<Label>[] = [];
  const asLabel = (message: string): string => message.replace("for --keep", "for --label");
  const onNotice = (message: string) => options.onNotice?.(asLabel(message));
  try {
    for await (const row of readPostings(paths, { ...options, onNotice, keep: [label] })) {
      if ("error" in row) throw badExample(row, examples.length, row.error.message);
      const fail = (fault: string): never => {
        throw badExample(row, examples.length, `"${label}" ${fault}`);
      };
      const { posting, id, source, kept } = row;
      examples.push({ ...posting, id, label: parse(kept?.[label], fail), group: posting.company, source });
    }
  } catch (error) {
    throw error instanceof MetierError ? new MetierError(error.code, asLabel(error.message)) : error;
  }
  // A column such as "occupation" can pass for the title, and a model that reads its label learns nothing.
  if (examples.length > 0 && examples.every(({ title, label }) => title?.replace(/\s+/g, " ").trim() === label)) {
    for (const example of examples) delete example.title;
    onNotice(`"${label}" is the label, so it is not read as the title; --title names another column`);
  }
  return examples;
}

/** Postings with one class each, in the column `code` unless another is named. */
export const readLabelledPostings = (
  paths: string[],
  options: Partial<LabelOptions> = {},
): Promise<Labelled<string>[]> => readLabelled(paths, { ...options, label: options.label ?? "code" }, oneClass);
