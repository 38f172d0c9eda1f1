export const TOPICS = [
  "need",
  "years",
  "degree",
  "certification",
  "spoken",
  "salary",
  "payments",
  "workplace",
  "employment",
  "contract",
] as const;
export type Topic = (typeof TOPICS)[number];

/** Labelled cues, tried in the order written in `en.ts`. `ignore` takes false friends out of the others' way. */
type Table<Label extends string> = Record<Label, string> & { ignore?: string };

type Contract = "apprenticeship" | "internship" | "student" | "freelance" | "agency" | "fixed-term" | "permanent";
type Seniority = "executive" | "lead" | "senior" | "mid" | "entry";

/**
 * What one language says, in the notation of `sourceOf`. Cues match whole words of `plain` text. One whose name ends
 * in "Before" or "After" is tried on the text next to a finding, so `$` or `^` is where the finding stands.
 */
export type Cues = {
  /** A cue marked "Ahead" governs only what follows it; the others also what stands before them. */
  need: Table<"waivedAhead" | "waived" | "preferredAhead" | "preferred" | "requiredAhead" | "required">;
  /** What ends a clause, and what joins the items of a list. */
  joint: Table<"stop" | "and" | "or">;
  /** Words that, with a capital in mid-line, start another list item. */
  itemAfter: string;
  /** Words that open a new demand rather than go on with a list. */
  openerAfter: string;
  /** A cue followed by these speaks of what comes next: "a plus if you …". */
  leadsOnAfter: string;
  /** A cue followed by these only narrows one demand: "ideally in retail". */
  narrowsAfter: string;
  /** Words that leave a cue without a subject of its own: "but it would be a plus". */
  filler: string;
  examples: string;
  /** Wording that asks something of the applicant, without saying how firmly. */
  asks: string;
  /** Who is spoken of. */
  subject: Table<"applicant" | "employer">;
  deniedBefore: string;
  deniedAfter: string;

  duration: Table<"decades" | "years" | "months">;
  experience: string;
  experienceAfter: string;
  notExperienceBefore: string;
  notExperienceAfter: string;
  /** A form's way of saying zero years. */
  noExperience: string;
  bound: Table<"from" | "upTo">;
  boundAfter: Table<"from" | "upTo">;

  /** `tertiary` is a university degree whose level isn't named. */
  degree: Table<"doctor" | "master" | "bachelor" | "shortCycle" | "upper" | "lower" | "primary" | "tertiary">;
  /** Wording that makes a degree a demand where no heading does. */
  qualified: string;
  /** A degree that is under way, offered or somebody else's. */
  unearnedBefore: string;
  unearnedAfter: string;
  alternative: string;

  /** `named` stands alone; a `head` needs the words before it, and a `lead` those after it. A `tag` needs a capitalised name. */
  certification: Table<"named" | "lead" | "head" | "tag">;
  /** Words that are no part of a certificate's name. */
  notInName: string;

  speaking: string;
  /** What may follow the name of a language, where "German cars" may not. */
  languageAfter: string;
  /** Where a language is that of an application or a course. */
  notSpokenBefore: string;

  /** What an amount of money is for. */
  money: Table<"other" | "pay">;
  /** What makes a range the size of something else: "projects of …". */
  sizeBefore: string;
  /** What ends the words that describe an amount: "plus", "including". */
  besides: string;
  /** All that may stand between the two ends of a range. */
  rangeJoint: string;
  period: Table<"hour" | "day" | "week" | "month" | "year">;
  payments: string;

  /** `home` is work from home of unstated extent. */
  workplace: Table<"hybrid" | "remote" | "onsite" | "home">;
  /** Words that suffice in a title or a form. */
  workplaceLabel: Table<"hybrid" | "remote" | "onsite">;
  /** A few weeks a year somewhere else, which is a perk. */
  workation: string;
  employment: Table<"full-time" | "part-time" | "hours">;
  /** The hours that pay is quoted for, which need not be the job's. */
  basisBefore: string;
  contract: Table<Contract>;
  contractLabel: Table<Contract>;
  /** A contract that may come later, or that the applicant had before. */
  prospectBefore: string;
  prospectAfter: string;
  seniority: Table<Seniority>;
  /** Levels as forms name them, which in a title would mean something else. */
  seniorityLabel: Table<Seniority>;
};

export type LanguageCues = {
  /** Parts of the norm of a word. A sentence is read for a topic only if one of its words has one. */
  triggers: Record<Topic, string>;
  /** The words for 1, 2, 3 and so on, with variants split by `|`. */
  numbers: string;
  cues: Cues;
};
