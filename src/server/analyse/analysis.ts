import { z } from "zod";
import type { NamedColumns } from "../../batch/columns.ts";
import type { Progress } from "../../batch/run.ts";
import type { ErrorRecord, Mention, Occupation, Posting, PostingRecord } from "../../record.ts";
import { CHOICES, NAME } from "../choices.ts";
import { LABELS } from "../schemas.ts";

export type Field = keyof NamedColumns;

const words = z.string().min(1).max(500);

/** How a file is read and analysed. A field that isn't named is found by the reader; null leaves it out. */
export const SETTINGS = z.strictObject({
  columns: z
    .partialRecord(z.enum(["id", "title", "text", "date", "company", "location", "salary"]), words.nullable())
    .default({}),
  sheet: words.optional(),
  encoding: NAME.optional(),
  dateOrder: z.enum(["dmy", "mdy"]).optional(),
  keep: z.array(words).max(500).optional(),
  dedupe: z.boolean().optional(),
  labels: LABELS,
  ...CHOICES,
});
export type Settings = z.output<typeof SETTINGS>;

export type Preview = {
  columns: { name: string; examples: string[] }[];
  found: NamedColumns;
  notices: string[];
};

/** A code that a posting can be corrected to. */
export type Code = Pick<Occupation, "code" | "label" | "level"> & { crosswalks?: Record<string, string[]> };

export type Outcome = {
  rows: number;
  failed: number;
  schemes: string[];
  taxonomies: string[];
  languages: string[];
  notices: string[];
};

/** By the posting's place in the file, from 0, and then by scheme. */
export type Corrections = Record<number, Record<string, Code>>;

/** One uploaded file, and what became of it. */
export type Analysis = {
  id: string;
  name: string;
  created: string;
  settings: Settings;
  preview: Preview;
  /** Why the file couldn't be read, or why the last run stopped. */
  error?: string;
  outcome?: Outcome;
  corrections: Corrections;
};

/** `progress` is there while it runs. */
export type AnalysisView = Omit<Analysis, "corrections"> & {
  corrected: number;
  progress?: Progress & { seconds: number };
};

export type Coded = { code: string; label: string; confidence: number; corrected?: true };

/** What the table shows of a posting. */
export type Entry = {
  place: number;
  id: string;
  title?: string;
  company?: string;
  location?: string;
  language?: string;
  codes: Record<string, Coded | null>;
  skills: string[];
  duplicate?: string;
  error?: string;
  /** The start and length of its lines in the files of records and of postings. */
  bytes: [record: [number, number], posting: [number, number]];
};

export const FILTER = z.strictObject({
  scheme: z.string().default("isco-08"),
  search: z.string().max(200).default(""),
  code: z.string().max(200).default(""),
  language: z.string().max(8).default(""),
  only: z.enum(["", "unsure", "uncoded", "corrected", "duplicates", "failed"]).default(""),
  order: z.enum(["file", "confidence"]).default("file"),
  from: z.coerce.number().int().min(0).default(0),
  count: z.coerce.number().int().min(1).max(500).default(50),
});
export type Filter = z.output<typeof FILTER>;

export type Found = { total: number; entries: Entry[] };

/** `record` is as the models gave it. `shown` is the text without its markup. */
export type Detail = {
  record: PostingRecord | ErrorRecord;
  posting: Posting;
  shown: { text: string; marks: Pick<Mention, "start" | "end" | "kind">[] };
  corrections: Record<string, Code>;
};

/** The files of an analysis's folder. */
export const FILES = {
  manifest: "analysis.json",
  input: "input",
  records: "records.jsonl",
  postings: "postings.jsonl",
  entries: "entries.jsonl",
  codes: "codes.json",
} as const;
