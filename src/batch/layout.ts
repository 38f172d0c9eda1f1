import { MetierError } from "../errors.ts";
import { isBlank, isObject, type Values } from "../files/row.ts";
import type { Posting } from "../record.ts";
import {
  addColumnsByName,
  type Columns,
  chooseColumns,
  findColumn,
  listColumns,
  NAMEABLE,
  type NamedColumns,
} from "./columns.ts";
import { type DateOrder, findDateOrder, readDate } from "./dates.ts";
import { FIELDS } from "./headers.ts";
import { type Profile, profileColumns } from "./profile.ts";
import { firstValue, toPosting } from "./to-posting.ts";
import { labelsOf } from "./values.ts";

export type ReadOptions = NamedColumns & {
  /** Input columns to carry along. */
  keep?: string[];
  encoding?: string;
  sheet?: string;
  /** Settles dates such as 01/02/2024 where the file doesn't. */
  dateOrder?: DateOrder;
  onNotice?: (message: string) => void;
  /** The share of the input read so far, by bytes. */
  onProgress?: (fraction: number) => void;
  /** Called as each file is opened. Its tally fills as the file is read. */
  onFile?: (file: string, tally: Tally) => void;
};

/** What the reader met in one file. `columns` has the names for each field, the best first. */
export type Tally = { columns: Record<string, string[]>; rows: number; empty_texts: number; unread_dates: number };

export const emptyTally = (): Tally => ({ columns: {}, rows: 0, empty_texts: 0, unread_dates: 0 });

const namesOf = (columns: Columns): Tally["columns"] =>
  Object.fromEntries(
    FIELDS.flatMap((field) => (columns[field] ? [[field, columns[field].map(({ name }) => name)]] : [])),
  );

/** The columns that the options name, each with its flag. */
export const namedColumns = (options: ReadOptions) => [
  ...NAMEABLE.flatMap((field) => (options[field] === undefined ? [] : [{ flag: `--${field}`, name: options[field] }])),
  ...(options.keep ?? []).map((name) => ({ flag: "--keep", name })),
];

export const unknownColumn = ({ flag, name }: { flag: string; name: string }, profiles: Profile[]) =>
  new MetierError("UNKNOWN_COLUMN", `it has no column "${name}" for ${flag}; ${listColumns(profiles)}`);

function describe(columns: Columns): string {
  const shown = FIELDS.filter((field) => columns[field] || field === "title" || field === "text");
  return shown.map((field) => (columns[field] ? `${field} = "${columns[field][0].name}"` : `no ${field}`)).join(", ");
}

type KeyTree = Map<string, KeyTree>;
const MAX_KEYS = 2000;

/** Adds a row's keys to the tree, and says whether any was new. */
function learnKeys(tree: KeyTree, values: Values, depth = 3): boolean {
  let grew = false;
  for (const key in values) {
    if (!tree.has(key) && tree.size < MAX_KEYS) {
      tree.set(key, new Map());
      grew = true;
    }
    const [branch, value] = [tree.get(key), values[key]];
    if (branch && depth > 1 && isObject(value) && learnKeys(branch, value, depth - 1)) grew = true;
  }
  return grew;
}

/** Learns a file's layout from a sample of its rows, and gives the function that reads each row by it. */
export function rowReader(
  sample: Values[],
  options: ReadOptions,
  notice: (message: string) => void,
  isAlone: boolean,
  tally = emptyTally(),
) {
  const profiles = profileColumns(sample);
  for (const named of namedColumns(options).filter(({ name }) => !findColumn(name, profiles))) {
    if (isAlone) throw unknownColumn(named, profiles);
    notice(`it has no column "${named.name}" for ${named.flag}`);
  }
  const columns = chooseColumns(profiles, options, notice);
  if (!columns.title && !columns.text) {
    const remedy = "name one with --title or --text";
    throw new MetierError(
      "UNKNOWN_COLUMN",
      `no column looks like a title or a text, so ${remedy}; ${listColumns(profiles)}`,
    );
  }
  notice(describe(columns));
  tally.columns = namesOf(columns);
  const kept = options.keep?.length
    ? options.keep.map((name) => ({ name, column: findColumn(name, profiles) }))
    : undefined;
  const order =
    options.dateOrder ?? findDateOrder(sample.flatMap((values) => labelsOf(firstValue(columns.date, values))));
  const keys: KeyTree = new Map();
  for (const values of sample) learnKeys(keys, values);

  const told = new Set<string>();
  function noticeOnce(topic: string, row: number, message: string) {
    if (!told.has(topic)) notice(`from row ${row} on, ${message}`);
    told.add(topic);
  }

  function settleDate(posting: Posting, written: string, row: number) {
    const days = readDate(written, order);
    if (days.length === 1) {
      posting.date = days[0];
      return;
    }
    delete posting.date;
    tally.unread_dates++;
    const example = `dates like "${written.replace(/\s+/g, " ").slice(0, 40)}" are left empty`;
    if (days.length === 0) noticeOnce("unread", row, `${example}: they can't be read; --date names another column`);
    else noticeOnce("ambiguous", row, `${example}: day and month can't be told apart; give --date-order dmy or mdy`);
  }

  return (values: Values, row: number): { posting: Posting; kept?: Values } => {
    // JSON and XML leave out empty fields, so a column may first appear far down.
    if (learnKeys(keys, values)) {
      const later = profileColumns([values]);
      const added = addColumnsByName(columns, later, options);
      if (added.length > 0) notice(`from row ${row} on, also ${added.join(", ")}`);
      tally.columns = namesOf(columns);
      for (const entry of kept ?? []) entry.column ??= findColumn(entry.name, later);
    }
    const posting = toPosting(values, columns);
    if (isBlank(posting.text)) tally.empty_texts++;
    if (posting.date) settleDate(posting, posting.date, row);
    if (!kept) return { posting };
    return { posting, kept: Object.fromEntries(kept.map(({ name, column }) => [name, column?.read(values) ?? null])) };
  };
}
