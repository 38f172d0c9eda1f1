import type { Cell, Column, Table } from "../../files/table.ts";
import { type OutputOptions, openOutput, refuseInputAsOutput } from "../../files/write.ts";
import { rounded } from "../../learn/calibrate.ts";
import { checkCount, checkOptions } from "../../options.ts";
import { postingOf } from "./questions.ts";
import { type Item, votesOn } from "./settle.ts";
import type { Store } from "./store.ts";
import type { LabelledRow } from "./types.ts";
import { majoritySpans, told } from "./votes.ts";

export type ExportOptions = {
  /** Leaves out what was accepted unseen. */
  reviewedOnly?: boolean;
  /** Leaves out what its reviewers gave a lower mean confidence. */
  minConfidence?: number;
};

export function* labelledRows(store: Store, options: ExportOptions = {}): Generator<LabelledRow> {
  checkOptions(options, ["reviewedOnly", "minConfidence"]);
  checkCount("minConfidence", options.minConfidence);
  const items = store.all<Item>("SELECT * FROM items WHERE state IN ('accepted', 'auto') ORDER BY item");
  for (const { item, state, label, sureness } of items) {
    const votes = told(votesOn(store, item)).filter((vote) => vote.label === label);
    const given = votes.flatMap(({ confidence }) => confidence ?? []);
    const confidence = given.length > 0 ? rounded(given.reduce((a, b) => a + b) / given.length) : null;
    if ((options.reviewedOnly && state === "auto") || (confidence ?? Infinity) < (options.minConfidence ?? 0)) continue;
    yield {
      ...postingOf(store, item).posting,
      ...(label === null
        ? { spans: majoritySpans(votes) }
        : { code: store.classes[label].id, code_label: store.classes[label].label }),
      accepted_by: state === "auto" ? "model" : "reviewers",
      votes: votes.length,
      confidence,
      ...(state === "auto" && { probability: rounded(sureness ?? 0) }),
    };
  }
}

/** The table of rows whose keys are its columns. */
export function tableOf<Row>(texts: string[], numbers: string[] = []): Table<Row> {
  const columns = [
    ...texts.map((name): Column => ({ name, type: "text" })),
    ...numbers.map((name): Column => ({ name, type: "number" })),
  ];
  return { columns, rows: (row) => [columns.map(({ name }) => (row as Record<string, Cell>)[name] ?? null)] };
}

/** Takes the rows only once the file is known to be writable, and says how many there were. */
export async function writeRows<Row>(
  store: Store,
  path: string | undefined,
  rowsOf: () => Iterable<Row>,
  options: OutputOptions<Row>,
): Promise<number> {
  await refuseInputAsOutput(path, [store.path]);
  const output = await openOutput(path, options);
  let count = 0;
  try {
    for (const row of rowsOf()) {
      await output.write(row);
      count++;
    }
    await output.finish();
    return count;
  } catch (error) {
    output.abort();
    throw error;
  }
}

const CLASS_TABLE = tableOf<LabelledRow>(
  ["id", "title", "text", "lang", "company", "code", "code_label", "accepted_by"],
  ["votes", "confidence", "probability"],
);

export const exportCorpus = (store: Store, path: string | undefined, options?: ExportOptions): Promise<number> =>
  writeRows(store, path, () => labelledRows(store, options), {
    table: store.settings.task === "classes" ? CLASS_TABLE : undefined,
  });
