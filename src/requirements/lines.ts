import { memoize } from "../memoize.ts";
import { type Doc, remembered } from "../text/doc.ts";
import { foldScript } from "../text/fold.ts";
import type { Section } from "../text/languages/index.ts";
import { lastAtMost, type Span } from "../text/offsets.ts";
import type { Sentence } from "../text/sentences.ts";
import { cuesFor, type Matchers } from "./cues/index.ts";
import type { Topic } from "./cues/types.ts";
import { plain } from "./matcher.ts";
import { TOPIC_BITS, topicsBySentence } from "./topics.ts";

export type Fields = { title: Doc; text: Doc };

/** A sentence, a title or a form value, ready for matching. */
export type Line = {
  /** `plain` text, which begins at `start` in its field. */
  text: string;
  /** The same with its capitals. */
  cased: string;
  start: number;
  section: Section | null;
  /** The `TOPIC_BITS` of all that the line may speak of. */
  topics: number;
  cues: Matchers;
  /** The sentence before, with its capitals. */
  previous: string;
  /** The line that opens the list in which this one stands. */
  leadIn: Line | undefined;
  readings: unknown[];
};

/** A field's topics by sentence. Most sentences have none, so each becomes a line only when it is asked for. */
type Outline = { doc: Doc; cues: Matchers; topics: number[]; lines: (Line | undefined)[] };

/** Patterns never see more than this at once, which keeps the time linear whatever the text. */
const LONGEST_LINE = 1200;
const LONGEST_LIST = 10;
/** With fewer function words than this the language is a guess, so every language's cues are tried. */
const FEW_WORDS = 4;

const BULLET = /^[ \n][-–—−•*·]/;
const ITEM_OR_SENTENCE = /^[^a-z\u4e00-\u9fff]|[.;,!。]$/;

function readOutline(doc: Doc): Outline {
  let functionWords = 0;
  const certain = doc.tokens.some(({ word }) => word.functionIn && ++functionWords >= FEW_WORDS);
  const language = certain ? doc.language : null;
  const lines = new Array(doc.sentences.length).fill(undefined);
  return { doc, cues: cuesFor(language), topics: topicsBySentence(doc, language), lines };
}

const outlineOf = (doc: Doc): Outline => remembered(doc, readOutline, () => readOutline(doc));

const casedOf = ({ folded }: Doc, { start, end }: Sentence): string =>
  folded.slice(start, Math.min(end, start + LONGEST_LINE));

/** A heading, a line that ends in a colon, or a few words above a bullet. */
function opensList(doc: Doc, sentence: Sentence): boolean {
  const { start, end, heading } = sentence;
  if (heading || doc.folded[Math.min(end, start + LONGEST_LINE) - 1] === ":") return true;
  const above = end - start < 60 && BULLET.test(doc.folded.slice(end, end + 2));
  return above && !ITEM_OR_SENTENCE.test(plain(casedOf(doc, sentence)));
}

function leadInOf(outline: Outline, index: number): Line | undefined {
  const { doc } = outline;
  for (let i = index; i >= 0 && index - i <= LONGEST_LIST; i--) {
    const sentence = doc.sentences[i];
    if (opensList(doc, sentence)) return i === index || sentence.heading ? undefined : lineOf(outline, i);
  }
  return undefined;
}

function lineOf(outline: Outline, index: number): Line {
  const { doc, cues, topics, lines } = outline;
  const known = lines[index];
  if (known) return known;
  const sentence = doc.sentences[index];
  const cased = casedOf(doc, sentence);
  lines[index] = {
    text: plain(cased),
    cased,
    start: sentence.start,
    section: sentence.section,
    topics: topics[index],
    cues,
    previous: index > 0 ? casedOf(doc, doc.sentences[index - 1]) : "",
    leadIn: leadInOf(outline, index),
    readings: [],
  };
  return lines[index];
}

export function linesAbout(doc: Doc, topic: Topic): Line[] {
  const outline = outlineOf(doc);
  const bit = TOPIC_BITS[topic];
  const lines: Line[] = [];
  for (let i = 0; i < outline.topics.length; i++) if (outline.topics[i] & bit) lines.push(lineOf(outline, i));
  return lines;
}

export function lineAt(doc: Doc, { start }: Span): Line | undefined {
  const { sentences } = doc;
  const index = lastAtMost(sentences.length, (i) => sentences[i].start, start);
  return sentences[index] && lineOf(outlineOf(doc), index);
}

let readers = 0;

/** Remembers, on the line, what a function made of it. */
export function perLine<Result>(read: (line: Line) => Result): (line: Line) => Result {
  const slot = readers++;
  return (line) => {
    if (line.readings[slot] === undefined) line.readings[slot] = read(line);
    return line.readings[slot] as Result;
  };
}

export const isAbout = (line: Line, topic: Topic): boolean => (line.topics & TOPIC_BITS[topic]) !== 0;

/** The sentence before, if it is short enough to be this one's label: "Salary", "Languages:". */
export const labelAbove = ({ previous }: Line, shorterThan: number): string =>
  previous.length < shorterThan ? plain(previous) : "";

export const inField = (line: Line, { start, end }: Span): Span => ({
  start: line.start + start,
  end: line.start + end,
});

// Form values repeat from posting to posting, and several extractors read the title.
const knownLabel = memoize(
  (value): Line => ({
    text: plain(foldScript(value))
      .replace(/[_\s]+/g, " ")
      .trim(),
    cased: "",
    start: 0,
    section: "requirements",
    topics: -1,
    cues: cuesFor(null),
    previous: "",
    leadIn: undefined,
    readings: [],
  }),
  2000,
);

/** A title or a form value, which may be in any language: "FULL_TIME" reads as "full time". */
export const labelOf = (value = ""): Line => knownLabel(value.slice(0, LONGEST_LINE));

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
