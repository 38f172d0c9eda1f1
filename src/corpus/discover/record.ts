import type { Cell, Column, Table } from "../../files/table.ts";
import { rounded } from "../../learn/calibrate.ts";
import type { Scored } from "./emerging.ts";
import type { Growth } from "./growth.ts";
import type { Nearest } from "./known.ts";
import type { MissedSkill } from "./listed.ts";
import { OBJECT } from "./scan.ts";
import type { Origin } from "./seeded.ts";
import { distinct } from "./sketches.ts";
import { EXAMPLES } from "./tally.ts";
import { spellingsOf } from "./variants.ts";

/** One record of `discover`. A term that grew from seeds also has `round`, `patterns` and `similarity`. */
export type Term = {
  term: string;
  score: number;
  postings: number;
  /** Null where none of its postings names a company. */
  employers: number | null;
  /** Other spellings, the most frequent first. */
  variants: string[];
  /** The tagger's usual label for it. */
  kind: string | null;
  nearest: Nearest | null;
  first_seen: string | null;
  growth: Growth | null;
  examples: { id: string; text: string }[];
} & Partial<Origin>;

export function termOf({
  entry,
  score,
  nearest,
  origin,
  growth,
}: Scored & { origin?: Origin; growth: Growth | null }): Term {
  const [term, ...variants] = spellingsOf(entry);
  const labels = Object.entries(entry.labels).filter(([label]) => label !== "" && label !== OBJECT);
  return {
    term,
    score: rounded(score),
    postings: entry.postings,
    employers: Math.min(entry.postings, distinct(entry.employers)) || null,
    variants,
    kind: labels.sort((a, b) => b[1] - a[1])[0]?.[0] ?? null,
    nearest,
    first_seen: entry.first ?? null,
    growth,
    ...origin,
    examples: entry.uses.slice(0, EXAMPLES).map(({ id, text }) => ({ id, text: text.trim() })),
  };
}

type Field<T> = [name: string, type: Column["type"], of: (record: T) => Cell | undefined];

const tableOf = <T>(fields: Field<T>[]): Table<T> => ({
  columns: fields.map(([name, type]) => ({ name, type })),
  rows: (record) => [fields.map(([, , of]) => of(record) ?? null)],
});

const ORIGIN: Field<Term>[] = [
  ["round", "integer", ({ round }) => round],
  ["patterns", "text", ({ patterns }) => patterns?.join(" | ")],
  ["similarity", "number", ({ similarity }) => similarity],
];

/** `taxonomy add csv` reads `term` and `alt_labels`, and passes over the rest. */
export const termTable = (seeded: boolean): Table<Term> =>
  tableOf<Term>([
    ["term", "text", ({ term }) => term],
    ["score", "number", ({ score }) => score],
    ["postings", "integer", ({ postings }) => postings],
    ["employers", "integer", ({ employers }) => employers],
    ["alt_labels", "text", ({ variants }) => variants.join("|") || null],
    ["kind", "text", ({ kind }) => kind],
    ["nearest_id", "text", ({ nearest }) => nearest?.id],
    ["nearest_label", "text", ({ nearest }) => nearest?.label],
    ["nearest_similarity", "number", ({ nearest }) => nearest?.similarity],
    ["first_seen", "date", ({ first_seen }) => first_seen],
    ["growth", "number", ({ growth }) => growth?.rate],
    ["growth_low", "number", ({ growth }) => growth?.low],
    ["growth_high", "number", ({ growth }) => growth?.high],
    ["growth_per", "text", ({ growth }) => growth?.per],
    ...(seeded ? ORIGIN : []),
    ["examples", "text", ({ examples }) => examples.map(({ id, text }) => `[${id}] ${text}`).join(" | ")],
  ]);

export const missedTable: Table<MissedSkill> = tableOf<MissedSkill>([
  ["term", "text", ({ term }) => term],
  ["postings", "integer", ({ postings }) => postings],
  ["missed", "integer", ({ missed }) => missed],
  ["missed_in_text", "integer", ({ missed_in_text }) => missed_in_text],
]);
