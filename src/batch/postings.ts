import { stat } from "node:fs/promises";
import { MetierError } from "../errors.ts";
import { eachFile } from "../files/each-file.ts";
import { fileError } from "../files/file-error.ts";
import { isRereadable, listInputs } from "../files/inputs.ts";
import { displayName, type Values } from "../files/read.ts";
import type { Posting, Source } from "../record.ts";
import { findColumn } from "./columns.ts";
import { emptyTally, namedColumns, type ReadOptions, rowReader, type Tally, unknownColumn } from "./layout.ts";
import { type Profile, profileColumns } from "./profile.ts";
import { sampleFile } from "./sample.ts";
import { MOST_IDS, seenIds } from "./seen-ids.ts";

export type { ReadOptions };
export { listInputs };

type Outcome = { kept?: Values } & ({ posting: Posting } | { error: { code: string; message: string } });

export type PostingRow = { id: string; source: Source } & Outcome;

async function* filePostings(
  file: string,
  options: ReadOptions,
  isAlone: boolean,
  tally: Tally,
): AsyncGenerator<[number, Outcome]> {
  const notice = (message: string) => options.onNotice?.(`${displayName(file)}: ${message}`);
  const { sample, rows, close } = await sampleFile(file, options);
  function learnLayout(rows: Values[]) {
    try {
      return rowReader(rows, options, notice, isAlone, tally);
    } catch (error) {
      throw fileError(error, displayName(file), "UNREADABLE_FILE");
    }
  }
  try {
    let read = sample.length > 0 ? learnLayout(sample) : undefined;
    let isEmpty = true;
    for await (const { row, values, error, progress } of rows) {
      isEmpty = false;
      options.onProgress?.(progress);
      if (error) yield [row, { error }];
      else {
        read ??= learnLayout([values]);
        yield [row, read(values, row)];
      }
    }
    if (isEmpty) notice("it has no rows");
  } finally {
    await close();
  }
}

/** One bad file among a folder's thousands is a failed row, not a failed run. */
async function* orErrorRow(
  postings: AsyncIterable<[number, Outcome]>,
  { onNotice }: ReadOptions,
): AsyncGenerator<[number, Outcome]> {
  let row = 0;
  try {
    for await (const entry of postings) {
      row = entry[0];
      yield entry;
    }
  } catch (error) {
    if (!(error instanceof MetierError) || /^(BAD_OPTION|AMBIGUOUS_COLUMN)$/.test(error.code)) throw error;
    onNotice?.(error.message);
    yield [row + 1, { error: { code: error.code, message: error.message } }];
  }
}

/** Files may differ in their columns, but one that no file has is a slip, to be told before the work starts. */
async function checkNamedColumns(files: string[], options: ReadOptions): Promise<void> {
  let missing = namedColumns(options);
  let profiles: Profile[] = [];
  for (const file of files) {
    if (missing.length === 0 || !(await isRereadable(file))) return;
    const opened = await sampleFile(file, { ...options, onNotice: undefined }).catch(() => undefined);
    await opened?.close();
    profiles = profileColumns(opened?.sample ?? []);
    missing = missing.filter(({ name }) => !findColumn(name, profiles));
  }
  if (missing.length > 0)
    throw fileError(unknownColumn(missing[0], profiles), `${files.at(-1)}, like every input`, "UNREADABLE_FILE");
}

/** A folder's files mostly have the same things to tell, so each is told for the first few alone. */
function withoutRepeats(onNotice: ReadOptions["onNotice"]): (message: string) => void {
  const counts = new Map<string, number>();
  return (message) => {
    const topic = message.slice(message.indexOf(": "));
    const count = (counts.get(topic) ?? 0) + 1;
    counts.set(topic, count);
    if (count <= 10) onNotice?.(count === 10 ? `${message} (not repeated for further files)` : message);
  };
}

/**
 * Streams the postings of files and folders, one for each row and in order. `-` is standard input.
 * A row without an id gets its number, counted through all the files.
 */
export async function* readPostings(paths: string[], options: ReadOptions = {}): AsyncGenerator<PostingRow> {
  const files = await listInputs(paths, options.onNotice);
  if (files.length > 1) await checkNamedColumns(files, options);
  const sizes = await eachFile(files, async (file) =>
    options.onProgress && file !== "-" ? (await stat(file)).size : 0,
  );
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const given = new Set(paths);
  const onNotice = withoutRepeats(options.onNotice);
  const isRepeat = seenIds();
  let repeats = 0;
  let count = 0;
  let done = 0;

  for (const [index, file] of files.entries()) {
    const onProgress = (fraction: number) =>
      total > 0 && options.onProgress?.((done + fraction * sizes[index]) / total);
    const tally = emptyTally();
    options.onFile?.(file, tally);
    const postings = filePostings(file, { ...options, onNotice, onProgress }, files.length === 1, tally);
    for await (const [row, outcome] of given.has(file) ? postings : orErrorRow(postings, options)) {
      count++;
      tally.rows++;
      const own = "posting" in outcome ? outcome.posting.id : undefined;
      const id = own ?? String(count);
      if (isRepeat(id) && repeats++ === 0) {
        onNotice(`${displayName(file)}: row ${row} repeats the id ${JSON.stringify(id)}; --id names another column`);
      }
      yield { id, source: { file, row }, ...outcome };
    }
    done += sizes[index];
  }
  if (repeats > 1) options.onNotice?.(`${count > MOST_IDS ? "at least " : ""}${repeats} rows repeat an earlier id`);
}
