import type { Doc } from "../text/doc.ts";
import { foldScript } from "../text/fold.ts";
import { LANGUAGES, type Section } from "../text/languages/index.ts";
import { lastAtMost, type Span } from "../text/offsets.ts";
import type { Word } from "../text/words.ts";
import { cuesFor, LANGUAGE_CUES, type Matchers } from "./cues/index.ts";
import { LANGUAGE_NAME_TRIGGERS } from "./cues/language-names.ts";
import { TOPICS, type Topic } from "./cues/types.ts";
import { plain, sourceOf } from "./matcher.ts";

export type Fields = { title: Doc; text: Doc };

/** A sentence, a title or a form value, ready for matching. */
export type Line = {
  /** `plain` text, which begins at `start` in its field. */
  text: string;
  /** The same with its capitals. */
  cased: string;
  start: number;
  section: Section | null;
  heading: boolean;
  /** One bit for each of `TOPICS` that the line may speak of. */
  topics: number;
  cues: Matchers;
  previous?: Line;
  /** The line that opens the list in which this one stands. */
  leadIn?: Line;
  readings?: Map<unknown, unknown>;
};

/** Patterns never see more than this at once, which keeps the time linear whatever the text. */
const LONGEST_LINE = 1200;
const LONGEST_LIST = 10;
/** With fewer function words than this the language is a guess, so every language's cues are tried. */
const FEW_WORDS = 4;

const BULLET = /^ [-•*·]/;
const ITEM_OR_SENTENCE = /^[^a-z\u4e00-\u9fff]|[.;,!。]$/;

const TRIGGERS = TOPICS.map((topic) => {
  const triggers = LANGUAGES.map((language) => LANGUAGE_CUES[language].triggers[topic]);
  return new RegExp(sourceOf([...triggers, topic === "spoken" ? LANGUAGE_NAME_TRIGGERS : ""].join("\n")));
});

// Keyed by the shared Word, which spares comparing strings for every token.
const topicsByWord = new WeakMap<Word, number>();

function topicsOf(word: Word): number {
  let topics = topicsByWord.get(word);
  if (topics === undefined) {
    topics = TRIGGERS.reduce((bits, trigger, i) => (trigger.test(word.norm) ? bits | (1 << i) : bits), 0);
    topicsByWord.set(word, topics);
  }
  return topics;
}

function readLines(doc: Doc): Line[] {
  const whole = plain(doc.folded);
  let functionWords = 0;
  const certain = doc.tokens.some(({ word }) => word.functionIn && ++functionWords >= FEW_WORDS);
  const cues = cuesFor(certain ? doc.language : null);
  const lines: Line[] = [];
  let opened = Number.NEGATIVE_INFINITY;
  for (const { start, end, from, to, section, heading } of doc.sentences) {
    let topics = 0;
    for (let i = from; i < to; i++) topics |= topicsOf(doc.tokens[i].word);
    const text = whole.slice(start, Math.min(end, start + LONGEST_LINE));
    const above = text.length < 60 && !ITEM_OR_SENTENCE.test(text) && BULLET.test(whole.slice(end, end + 3));
    const opens = heading || above || text.endsWith(":");
    const leadIn = !opens && lines.length - opened <= LONGEST_LIST ? lines[opened] : undefined;
    if (opens) opened = heading ? Number.NEGATIVE_INFINITY : lines.length;
    lines.push({
      text,
      cased: doc.folded.slice(start, start + text.length),
      start,
      section,
      heading,
      topics,
      cues,
      previous: lines.at(-1),
      leadIn,
      readings: undefined,
    });
  }
  return lines;
}

// The extractors read one posting's two fields in turn. A WeakMap would do, at twice the cost in garbage collection.
let recent: { doc: Doc; lines: Line[] }[] = [];

export function linesOf(doc: Doc): Line[] {
  const known = recent.find((entry) => entry.doc === doc);
  if (known) return known.lines;
  recent = [{ doc, lines: readLines(doc) }, ...recent.slice(0, 1)];
  return recent[0].lines;
}

/** Remembers, on the line, what a function made of it. */
export function perLine<Result>(read: (line: Line) => Result): (line: Line) => Result {
  return (line) => {
    line.readings ??= new Map();
    if (!line.readings.has(read)) line.readings.set(read, read(line));
    return line.readings.get(read) as Result;
  };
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
  cased: "",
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
