import type { PostingRow } from "../batch/postings.ts";
import type { DedupeRecord as TableRecord } from "../batch/table.ts";
import { MetierError } from "../errors.ts";
import { checkOptions } from "../options.ts";
import type { ErrorRecord, Posting, Source } from "../record.ts";
import { cleanText } from "../text/clean.ts";
import { findOriginals } from "./dedupe/groups.ts";
import { withoutTags } from "./dedupe/letters.ts";
import { rowStore } from "./dedupe/rows.ts";
import { packSketch, unpackSketch } from "./dedupe/sketch.ts";
import { byteStore, column } from "./dedupe/store.ts";

type Many<T> = AsyncIterable<T> | Iterable<T>;

export type DedupeOptions<Row = PostingRow> = {
  /** Days after its original within which a copy is a duplicate. The default is 60; `Infinity` sets no limit. */
  window?: number;
  /** A posting whose text has fewer characters, without markup, gets the error `TOO_SHORT`. */
  minLength?: number;
  /** Earlier postings. They are originals before any of the input, and get no records. */
  against?: Many<Row>;
};

/** A duplicate also has its original's source, since ids may repeat, within a file and between files. */
export type DedupeRecord = TableRecord & { original?: Source };

const DAY = 86_400_000;
const FIELDS = ["title", "text", "date", "company", "location"] as const;

export const isMany = (value: unknown): boolean =>
  typeof value === "object" && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value);

function checkCall(rows: unknown, options: DedupeOptions<unknown>): void {
  const { window = 0, minLength = 0, against = [] } = options;
  const refuse = (message: string) => {
    throw new MetierError("BAD_OPTION", message);
  };
  checkOptions(options, ["window", "minLength", "against"]);
  if (!(typeof window === "number" && window >= 0)) refuse(`the window is ${window}; give a number of days, 0 or more`);
  if (!(Number.isInteger(minLength) && minLength >= 0)) {
    refuse(`the minimum length is ${minLength}; give a whole number of characters, 0 or more`);
  }
  if (!isMany(rows) || !isMany(against)) refuse("dedupe takes lists of postings; give an array or another iterable");
}

/** A posting's sketch and day, or why it takes no part. */
function readPosting(posting: Posting, minLength: number) {
  const fail = (code: string, message: string) => ({ error: { code, message } });
  const bad = FIELDS.find((field) => typeof (posting?.[field] ?? "") !== "string");
  if (bad) return fail("BAD_POSTING", `its ${bad} is no string; give one, or leave it out`);
  const [title, text, date, company, location] = FIELDS.map((field) => posting?.[field] ?? "");
  const day = date ? Date.parse(/^\d{4}-\d\d-\d\d/.exec(date)?.[0] ?? "") / DAY : Number.NaN;
  if (date && Number.isNaN(day)) return fail("BAD_POSTING", "its date can't be read; write it as YYYY-MM-DD");
  const plain = withoutTags(text);
  if (!plain.trim() && !title.trim()) return fail("EMPTY_POSTING", "it has neither title nor text; check the columns");
  const length = minLength && cleanText(text).text.length;
  if (length < minLength) {
    return fail(
      "TOO_SHORT",
      `its text has ${length} characters, not ${minLength}; lower the minimum length to keep it`,
    );
  }
  return { sketch: packSketch({ title, company, location }, plain), day };
}

async function* records(rows: Many<PostingRow>, options: DedupeOptions): AsyncGenerator<DedupeRecord | ErrorRecord> {
  const { window = 60, minLength = 0, against = [] } = options;
  const [labels, sketches, days] = [rowStore(), byteStore(), column()];
  let count = 0;

  /** Stores rows, and gives their postings from the earliest on; undated ones come last. */
  async function read(rows: Many<PostingRow>): Promise<Uint32Array> {
    const postings = column();
    for await (const row of rows) {
      const read = "error" in row ? row : readPosting(row.posting, minLength);
      labels.push({ ...row, error: "error" in read ? read.error : undefined });
      sketches.push("sketch" in read ? read.sketch : new Uint8Array());
      days.push("day" in read ? read.day : Number.NaN);
      if ("sketch" in read) postings.push(count);
      count++;
    }
    const dayOf = (posting: number) => (Number.isNaN(days.at(posting)) ? Number.MAX_VALUE : days.at(posting));
    return Uint32Array.from(postings.values()).sort((a, b) => dayOf(a) - dayOf(b) || a - b);
  }

  const earlier = await read(against);
  const first = count;
  const own = await read(rows);
  const order = new Uint32Array(earlier.length + own.length);
  order.set(earlier);
  order.set(own, earlier.length);
  const sketchOf = (posting: number) => unpackSketch(sketches.at(posting));
  const originals = findOriginals({ order, days: days.values(), sketchOf }, window);

  for (let row = first; row < count; row++) {
    const { error, ...label } = labels.at(row);
    const original = originals[row] === row ? undefined : labels.at(originals[row]);
    if (error) yield { ...label, error };
    else yield { ...label, duplicate_of: original?.id ?? null, ...(original && { original: original.source }) };
  }
}

/** One record for each row, in order. It reads the rows once, and all of them before the first record. */
export function dedupe(
  rows: Many<PostingRow>,
  options: DedupeOptions = {},
): AsyncGenerator<DedupeRecord | ErrorRecord> {
  checkCall(rows, options);
  return records(rows, options);
}

export async function* asRows(postings: Many<Posting>, file: string): AsyncGenerator<PostingRow> {
  let row = 0;
  for await (const posting of postings) {
    row++;
    yield { id: String(posting?.id ?? row), source: { file, row }, posting };
  }
}

/** `dedupe` for plain postings. A source's `file` is "postings" or "against", and its `row` counts from 1. */
export async function findDuplicates(
  postings: Many<Posting>,
  options: DedupeOptions<Posting> = {},
): Promise<(DedupeRecord | ErrorRecord)[]> {
  checkCall(postings, options);
  const against = asRows(options.against ?? [], "against");
  const results: (DedupeRecord | ErrorRecord)[] = [];
  for await (const record of records(asRows(postings, "postings"), { ...options, against })) results.push(record);
  return results;
}
