import type { Language } from "../../text/languages/index.ts";

// What a report shows, as plain JSON. The browser's code imports this file, so it needs nothing from Node.

export const SUMMARY_FORMAT = 1;

/** Fewer postings than this give no pay figure for a group, and make no pair or distinctive skill. */
export const SMALLEST_GROUP = 5;

/** How many of each pay period make a year of full-time work. */
export const PERIODS_A_YEAR = { hour: 2080, day: 260, week: 52, month: 12, year: 1 } as const;

export type Count = { name: string; postings: number };

export type Warning = {
  code:
    | "NO_POSTINGS"
    | "NO_SKILLS"
    | "UNREADABLE_ROWS"
    | "MIXED_VERSIONS"
    | "SOURCE_MIX"
    | "OCCUPATION_MIX"
    | "DUPLICATES_UNMARKED"
    | "NO_DATES"
    | "ONE_MONTH"
    | "SOME_UNDATED"
    | "SKILLS_PER_POSTING"
    | "UNKNOWN_SCHEME"
    | "UNLABELLED";
  message: string;
};

/** Every row is exactly one of these. `counted` is the base of all shares. */
export type Rows = { counted: number; duplicate: number; noText: number; failed: number; unreadable: number };

/** In postings. `required` and `preferred` are parts of `stated`; `implied` is apart from it. */
export type SkillCount = { stated: number; required: number; preferred: number; implied: number };
export type SkillSummary = SkillCount & { id: string; label: string };

/** A place in `Summary.skills`, and a number of postings. */
export type SkillPostings = [skill: number, postings: number];

export type Quartiles = { postings: number; low: number; median: number; high: number };

export type OccupationSummary = {
  code: string;
  label: string;
  parent: string | null;
  /** 1 is the top of the hierarchy. */
  level: number;
  /** With those of narrower groups, like every figure here. */
  postings: number;
  /** Postings without a text, which are in no other figure. */
  titlesOnly: number;
  skills: SkillPostings[];
  /** The skills that most set it apart from all other postings. */
  distinctive: SkillPostings[];
  /** Yearly pay by currency. */
  pay: Record<string, Quartiles>;
  /** Postings that name a level of education, and those of them that ask for a bachelor's degree or more. */
  education: { postings: number; degree: number };
  years: Quartiles | null;
};

export type Pair = { skills: [number, number]; postings: number };

export type Stretch = { from: string; to: string; postings: number };

export type Trend = {
  skill: number;
  /** Postings in each of `Time.periods`. */
  postings: number[];
  early: number;
  late: number;
  /** The 95% interval of the change in share. */
  interval: [number, number];
  /** Null where chance could explain the change. */
  direction: "rising" | "falling" | null;
};

export type Time = {
  unit: "month" | "quarter" | "year";
  /** Those that have postings. `step` counts units since the year 0, so that gaps show. */
  periods: (Count & { step: number })[];
  early: Stretch;
  late: Stretch;
  /** Of risers, fallers and the most stated skills; the strongest rise first, the strongest fall last. */
  trends: Trend[];
  /** The postings of the largest source files in each period. */
  sources: { name: string; postings: number[] }[];
};

export type CurrencyPay = { currency: string; all: Quartiles; skills: (Quartiles & { skill: number })[] };

export type Term = { term: string; postings: number; elsewhere: number };

export type ClassSummary = Count & {
  /** Its postings in each of `Classes.files`. */
  files: number[];
  /** The postings whose words were read: the base of `length` and the terms. */
  sampled: number;
  length: Quartiles | null;
  /** Single words, pairs and triples, in that order. */
  distinctive: Term[][];
  frequent: Term[][];
  skills: SkillPostings[];
};

export type Classes = {
  field: string;
  /** Records hold no full text, so their words are those of the title and the mentions. */
  words: "text" | "mentions";
  postings: number;
  sampled: number;
  /** How many classes there are; `largest` may be fewer. */
  count: number;
  files: string[];
  largest: ClassSummary[];
};

/** All that is counted from `extract`'s records. */
export type Market = {
  taxonomy: string;
  scheme: string;
  labels: Language;
  rows: Rows;
  duplicatesMarked: boolean;
  /** The first and the last month, and the postings that have a date. */
  dates: Stretch | null;
  /** The most stated first. Of the rare ones, only those that another part points to. */
  skills: SkillSummary[];
  distinctSkills: number;
  withSkills: number;
  /** The largest first. */
  occupations: OccupationSummary[];
  /** Postings by the level of their code; the first are the uncoded ones. */
  codedAt: number[];
  /** `grid[i][j]` postings state both of the skills in the places i and j. */
  together: { grid: number[][]; pairs: Pair[] };
  /** Null without dates, or with one month only. */
  time: Time | null;
  /** `unusable` postings name pay without a currency or a period. */
  pay: { currencies: CurrencyPay[]; periods: Count[]; unusable: number };
  /** Postings by ISCED 2011 level, and by whole years of experience up to "10 or more". */
  education: number[];
  years: number[];
  languages: Count[];
  versions: Count[];
  files: Count[];
  /** Occupation codes and stated skills, by tenths of confidence. */
  confidence: { occupations: number[]; skills: number[] };
};

export type Summary = {
  format: typeof SUMMARY_FORMAT;
  warnings: Warning[];
  /** Null for a labelled corpus that has not been through `extract`. */
  market: Market | null;
  classes: Classes | null;
};

/** What the HTML file hands to its charts. `version` is metier's. */
export type Page = { summary: Summary; heading: string; version: string };
