import { memoize } from "../memoize.ts";
import type { Doc } from "../text/doc.ts";
import { foldScript } from "../text/fold.ts";
import { LANGUAGES, type Section } from "../text/languages/index.ts";
import { lastAtMost, type Span } from "../text/offsets.ts";
import { cuesFor, LANGUAGE_CUES, type Matchers } from "./cues/index.ts";
import { LANGUAGE_NAME_TRIGGERS } from "./cues/language-names.ts";
import { TOPICS, type Topic } from "./cues/types.ts";
import { plain, sourceOf } from "./matcher.ts";

export type Fields = { title: Doc; text: Doc };

/** A sentence, a title or a form value, ready for matching. */
export type Line = {
  /** `plain` text, which begins at `start` in its field. */
  text: string;
  start: number;
  section: Section | null;
  heading: boolean;
  /** One bit for each of `TOPICS` that the line may speak of. */
  topics: number;
  cues: Matchers;
  previous?: Line;
  /** The line with a colon that opens the list in which this one stands. */
  leadIn?: Line;
};

/** Patterns never see more than this at once, which keeps the time linear whatever the text. */
const LONGEST_LINE = 1200;
const LONGEST_LIST = 10;
/** The language of a text shorter than this is a guess, so it is read with every language's cues. */
const FEW_TOKENS = 8;

const TRIGGERS = TOPICS.map((topic) => {
  const triggers = LANGUAGES.map((language) => LANGUAGE_CUES[language].triggers[topic]);
  return new RegExp(sourceOf([...triggers, topic === "spoken" ? LANGUAGE_NAME_TRIGGERS : ""].join("\n")));
});

const topicsOf = memoize(
  (norm) => TRIGGERS.reduce((bits, trigger, i) => (trigger.test(norm) ? bits | (1 << i) : bits), 0),
  100_000,
);

function readLines(doc: Doc): Line[] {
  const whole = plain(doc.folded);
  const cues = cuesFor(doc.tokens.length < FEW_TOKENS ? null : doc.language);
  const lines: Line[] = [];
  let opened = Number.NEGATIVE_INFINITY;
  for (const { start, end, from, to, section, heading } of doc.sentences) {
    let topics = 0;
    for (let i = from; i < to; i++) topics |= topicsOf(doc.tokens[i].word.norm);
    const text = whole.slice(start, Math.min(end, start + LONGEST_LINE));
    const opens = heading || text.endsWith(":");
    const leadIn = !opens && lines.length - opened <= LONGEST_LIST ? lines[opened] : undefined;
    if (opens) opened = heading ? Number.NEGATIVE_INFINITY : lines.length;
    lines.push({ text, start, section, heading, topics, cues, previous: lines.at(-1), leadIn });
  }
  return lines;
}

// All the extractors read the same posting in turn, and share one pass over its tokens.
const linesByDoc = new WeakMap<Doc, Line[]>();

export function linesOf(doc: Doc): Line[] {
  const lines = linesByDoc.get(doc) ?? readLines(doc);
  linesByDoc.set(doc, lines);
  return lines;
}

export const isAbout = (line: Line, topic: Topic): boolean => (line.topics & (1 << TOPICS.indexOf(topic))) !== 0;

export function linesAbout(doc: Doc, topic: Topic): Line[] {
  const bit = 1 << TOPICS.indexOf(topic);
  return linesOf(doc).filter((line) => line.topics & bit);
}

export const inField = (line: Line, { start, end }: Span): Span => ({
  start: line.start + start,
  end: line.start + end,
});

export const lineAt = (lines: Line[], { start }: Span): Line | undefined =>
  lines[lastAtMost(lines.length, (i) => lines[i].start, start)];

/** A title or a form value, which may be in any language: "FULL_TIME" reads as "full time". */
export const labelOf = (value = ""): Line => ({
  text: plain(foldScript(value.slice(0, LONGEST_LINE)))
    .replace(/[_\s]+/g, " ")
    .trim(),
  start: 0,
  section: "requirements",
  heading: false,
  topics: -1,
  cues: cuesFor(null),
});

/** The form values that are filled in, and then the title: each is believed before the text. */
export const labelsOf = (...values: (string | undefined)[]): Line[] => values.filter(Boolean).map(labelOf);

/** The first answer that any of the items gives. */
export function firstOf<Item, Answer>(items: Item[], read: (item: Item) => Answer | null | undefined): Answer | null {
  for (const item of items) {
    const answer = read(item);
    if (answer != null) return answer;
  }
  return null;
}
