import { stat } from "node:fs/promises";
import { MetierError } from "../../errors.ts";
import { displayName, readRows, type Values } from "../../files/read.ts";
import { isObject } from "../../files/row.ts";
import { loadSchema, type RecordRow } from "./record.ts";

/** These keys tell the JSON readers that a line is itself the record, and not a wrapper of its mentions. */
const isHeader = (name: string) => name === "text_length" || name === "version";

const isRecord = (values: Values) =>
  (isObject(values.error) && "source" in values) ||
  (typeof values.text_length === "number" && Array.isArray(values.skills));

function noRecords(file: string, values: Values): MetierError {
  const remedy = `write them with "metier extract POSTINGS -o records.jsonl.gz"`;
  const fault =
    "text_length" in values
      ? `this is a table of extract, which lacks the mentions and confidences of its records; ${remedy}`
      : `these rows are no records of extract; ${remedy}, or name the class column of a labelled corpus with --label`;
  return new MetierError("UNREADABLE_FILE", `${displayName(file)}: ${fault}`);
}

/** The first row of a file, if it holds something other than records or their table. */
export async function firstPosting(
  file: string,
  options: { encoding?: string; sheet?: string },
): Promise<Values | undefined> {
  for await (const { values } of readRows(file, { ...options, isHeader })) {
    if (values) return isRecord(values) || "text_length" in values ? undefined : values;
  }
}

/** Streams the records of files. A file that starts with something else fails; a broken row further on doesn't. */
export async function* readRecords(files: string[], onProgress: (fraction: number) => void): AsyncGenerator<RecordRow> {
  const { recordRow } = await loadSchema();
  const sizes = await Promise.all(files.map(async (file) => (file === "-" ? 0 : (await stat(file)).size)));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  let [done, found] = [0, false];
  for (const [i, file] of files.entries()) {
    let [isChecked, fault] = [false, ""];
    const options = { isHeader, onProgress: (part: number) => onProgress((done + part * sizes[i]) / total) };
    for await (const { row, values, error } of readRows(file, options)) {
      if (error) {
        fault ||= error.message;
        yield { kind: "unreadable", fault: error.message };
        continue;
      }
      if (!isChecked && !isRecord(values)) throw noRecords(file, values);
      isChecked = true;
      yield recordRow(values, () => `${displayName(file)}, row ${row}`);
    }
    if (fault && !isChecked) throw new MetierError("UNREADABLE_FILE", fault);
    found ||= isChecked;
    done += sizes[i];
  }
  if (!found) {
    const fault = `${files.length === 1 ? `${displayName(files[0])} has` : "These files have"} no rows`;
    throw new MetierError("UNREADABLE_FILE", `${fault}; name the output of "metier extract"`);
  }
}
