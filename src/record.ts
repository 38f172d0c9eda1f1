import type { Language } from "./text/languages/index.ts";

/** What an input's form columns say, as written. These win over the posting's text. */
export type Form = {
  salary?: string;
  salaryMin?: string;
  salaryMax?: string;
  salaryCurrency?: string;
  salaryPeriod?: string;
  degree?: string;
  experience?: string;
  jobType?: string;
  workplace?: string;
  seniority?: string;
};

/** A title alone or a text alone is a posting. Either may be HTML, Markdown or plain text. */
export type Posting = Form & {
  id?: string;
  title?: string;
  text?: string;
  /** Overrides language detection. */
  lang?: string;
  /** ISO 8601. */
  date?: string;
  company?: string;
  location?: string;
  /** A vendor's own skill list for the ad. */
  skills?: string[];
};

export type Source = { file: string; row: number };

export type ConceptRef = { taxonomy: string; id: string; label: string };

export type Mention = {
  field: "title" | "text";
  /** UTF-16 offsets into the field as it was given, markup included. */
  start: number;
  end: number;
  text: string;
  /** `skill`, `knowledge`, `certification`, `degree`, or a trained tagger's own label. */
  kind: string;
  confidence: number;
  requirement: "required" | "preferred" | null;
  concepts: ConceptRef[];
};

export type Skill = ConceptRef & { confidence: number; evidence: "stated" | "implied" };

export type Occupation = {
  code: string;
  label: string;
  confidence: number;
  /** `crosswalks` are its codes in other schemes, the main one first, where the publisher gives them. */
  best: { code: string; confidence: number; crosswalks?: Record<string, string[]> };
  /** KldB's fifth digit, however short `code` is. */
  level?: { code: string; label: string; confidence: number };
};

export type Requirements = { years: number | null; education: number | null; spoken: string[] | null };

export type Salary = {
  min: number | null;
  max: number | null;
  currency: string | null;
  period: "hour" | "day" | "week" | "month" | "year" | null;
  payments: number | null;
};

export type Offer = {
  salary: Salary | null;
  workplace: "onsite" | "hybrid" | "remote" | null;
  employment: "full-time" | "part-time" | "either" | null;
  contract: "permanent" | "fixed-term" | "freelance" | "agency" | "apprenticeship" | "internship" | "student" | null;
  seniority: "entry" | "mid" | "senior" | "lead" | "executive" | null;
};

/** What `extract` finds in one posting. */
export type Extraction = {
  version: string;
  language: Language | null;
  title: string | null;
  text_length: number;
  date?: string;
  company?: string;
  location?: string;
  occupations: Record<string, Occupation | null>;
  mentions: Mention[];
  skills: Skill[];
  requirements: Requirements;
  offer: Offer;
  emails?: string[];
};

/** One output row of a file run. `kept` holds the columns named by `--keep`. */
export type PostingRecord = {
  id: string;
  source: Source;
  duplicate_of?: string | null;
  kept?: Record<string, unknown>;
} & Extraction;

export type ErrorRecord = {
  id: string;
  source: Source;
  kept?: Record<string, unknown>;
  error: { code: string; message: string };
};

export type Ranked = { id: string; label: string; score: number };
