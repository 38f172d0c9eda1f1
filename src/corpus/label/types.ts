import type { Language } from "../../text/languages/index.ts";

/** In UTF-16 units of a question's `text`. */
export type LabelSpan = { start: number; end: number; label: string };

/** A class, or in a project of spans, a kind of span. */
export type LabelClass = { id: string; label: string; description?: string };

export const shownClass = ({ id, label }: LabelClass): string => (id === label ? id : `${id} ${label}`);

export type LabelSettings = {
  task: "classes" | "spans";
  taxonomy: string | null;
  /** `xu` is the paper's plain loop. */
  method: "active" | "xu";
  /** The share of postings that several reviewers see, and how many of them do. */
  overlap: number;
  reviewers: number;
  /** A posting is given up after this many rejected classes. */
  proposals: number;
  /** The work is done when less than this share is unlabelled. */
  stop: number;
};

/** Without markup. */
export type LabelPosting = { id: string; title: string; text: string; lang?: Language; company?: string };

export type Question = {
  /** Goes back in the answer. */
  id: string;
  posting: LabelPosting;
  /** The class in question; null in a project of spans. */
  proposal: (LabelClass & { confidence: number }) | null;
  /** The runners-up, to pick from. */
  alternatives: LabelClass[];
  rejected: LabelClass[];
  /** The tagger's proposals; empty in a project of classes. */
  spans: LabelSpan[];
};

/** `other` comes with a `label`, `spans` with `spans`; `unsure` is "can't tell". `yes` also confirms proposed spans. */
export const VERDICTS = ["yes", "no", "other", "unsure", "spans"] as const;

export type Answer = {
  question: string;
  verdict: (typeof VERDICTS)[number];
  /** A class's id. */
  label?: string;
  spans?: LabelSpan[];
  /** 1 is unsure, 2 confident, 3 certain. */
  confidence?: number;
};

/**
 * `open`: has a question; `disputed`: a tie, which takes one more reviewer; `waiting`: for the next round;
 * `auto`: accepted unseen; `unclear`: reviewers can't tell; `exhausted`: every proposal was rejected.
 */
export const STATES = ["open", "disputed", "waiting", "accepted", "auto", "unclear", "exhausted"] as const;
export type State = (typeof STATES)[number];

export type LabelProgress = Record<State, number> & {
  postings: number;
  answers: number;
  round: number;
  /** `nextRound` has enough new answers to learn from. */
  roundDue: boolean;
  done: boolean;
};

/** A kappa is null where it is undefined. `items` counts the questions, or tokens, that it rests on. */
export type Kappas = {
  items: number;
  fleiss: number | null;
  cohen: { reviewers: [string, string]; items: number; kappa: number | null }[];
};

export type Agreement = Kappas & {
  /** On whether the proposal is right, whatever was picked instead; null for spans. */
  yesNo: Kappas | null;
  /** The pairs most disagreed on. */
  confused: { classes: [LabelClass, LabelClass]; count: number }[];
};

export type LabelStatus = LabelProgress & { reviewers: { name: string; answers: number }[]; agreement: Agreement };

/** A row of the corpus: with `code` or with `spans`, as `train` reads them. */
export type LabelledRow = LabelPosting & {
  code?: string;
  code_label?: string;
  spans?: LabelSpan[];
  accepted_by: "reviewers" | "model";
  votes: number;
  /** The mean of the 1 to 3 that its reviewers gave. */
  confidence: number | null;
  /** Of a row that was accepted unseen. */
  probability?: number;
};
