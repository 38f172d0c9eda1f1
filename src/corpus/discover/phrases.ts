import type { Range } from "../../learn/crf.ts";
import type { Tag } from "../../skills/tagger.ts";
import { keyOf } from "../../taxonomy/names.ts";
import type { Doc } from "../../text/doc.ts";
import { isContent, stemOf, type Word } from "../../text/words.ts";
import { EMPTY_HEADS, GENERIC, GRADES, JOINERS, PARTICLES, SHOWN_HEADS } from "./cues.ts";

/** In words that carry meaning. A longer mention describes a task, and names nothing. */
const LONGEST_TERM = 4;
const LONGEST_CHUNK = 3;
const LONGEST_KEY = 60;
/** Signs that may stand inside a name, where no space is beside them. */
const INNER_SIGN = /^[-.'/&+]$/;
const INFLECTED_ADJECTIVE = /(?:sch|lich|lijk|ell|iv|al|iert)e[mnrs]?$/;
/** The stem of "NodeJS" has lost its "s". */
const JS_ENDING = /(?<=[a-z]{3})(?:\.?js|(?<!i)j)$/;

/** "Vue", "Vue.js" and "VueJS" have one key, and so have other cases, hyphens and inflections. */
export const termKey = (words: Word[]): string =>
  bareKey(keyOf(words.length > 1 && SHOWN_HEADS.has(words[words.length - 1].stem) ? words.slice(0, -1) : words));

export const bareKey = (key: string): string =>
  (JS_ENDING.test(key) ? stemOf(key.replace(JS_ENDING, "")) : key).replace(/[.'–]/g, "");

/** In capitals among other words, a function word is an acronym: "IT", "DAS". */
function isClosed({ tokens }: Doc, at: number): boolean {
  const { word } = tokens[at];
  if (word.shape === "upper" && word.text.length > 1 && tokens[at + 1]?.word.shape !== "upper") return false;
  return !isContent(word) || PARTICLES.has(word.stem);
}

const isGlued = ({ tokens }: Doc, at: number): boolean =>
  tokens[at - 1]?.end === tokens[at].start && tokens[at + 1]?.start === tokens[at].end;

function trimmed(doc: Doc, { from, to }: Range): Range {
  const { tokens } = doc;
  const isHyphen = (at: number): boolean => /^[-/]$/.test(tokens[at]?.word.norm) && isGlued(doc, at);
  const opens = (at: number): boolean =>
    isHyphen(at + 1)
      ? isContent(tokens[at].word) || at + 2 < to
      : !isClosed(doc, at) && !GRADES.has(tokens[at].word.stem);
  while (from < to && (tokens[from].word.shape === "symbol" || !opens(from))) from++;
  while (from < to && (isClosed(doc, to - 1) || EMPTY_HEADS.has(tokens[to - 1].word.stem))) to--;
  return { from, to };
}

/** Whether tokens can be a term at all: no address or figure, no half of a word, and more than "tools". */
function isTerm(doc: Doc, { from, to }: Range): boolean {
  const { tokens } = doc;
  if (from >= to || tokens[to - 1].end - tokens[from].start > LONGEST_KEY) return false;
  if (tokens[from - 1]?.word.norm === "-" && tokens[from - 1].end === tokens[from].start) return false;
  if (tokens[to]?.word.norm === "-" && !EMPTY_HEADS.has(tokens[to + 1]?.word.stem)) return false;
  let [content, specific] = [0, false];
  for (let at = from; at < to; at++) {
    const { word } = tokens[at];
    if (word.shape === "address" || (word.shape === "number" && at === from)) return false;
    if (word.shape === "symbol") {
      if (word.norm !== "&" && !(INNER_SIGN.test(word.norm) && isGlued(doc, at))) return false;
    } else if (!isClosed(doc, at)) {
      content++;
      specific ||= word.shape !== "number" && !GENERIC.has(word.stem) && !GRADES.has(word.stem);
    }
  }
  const { word } = tokens[from];
  const isLetter = word.text.length === 1 && word.shape !== "upper";
  const lacksNoun = doc.language !== "en" && word.shape === "lower" && INFLECTED_ADJECTIVE.test(word.norm);
  return (
    content <= LONGEST_TERM &&
    (specific || (content > 1 && content === to - from)) &&
    !(to - from === 1 && (isLetter || lacksNoun))
  );
}

export const isJoiner = (word: Word): boolean => JOINERS.has(word.stem) || word.norm === "(" || word.norm === ")";

/** "CI/CD" and "R&D" are one word. */
const cutsList = (doc: Doc, at: number): boolean =>
  isJoiner(doc.tokens[at].word) &&
  !(
    /^[/&]$/.test(doc.tokens[at].word.norm) &&
    isGlued(doc, at) &&
    [at - 1, at + 1].some((side) => /^[A-Za-z]{1,2}$/.test(doc.tokens[side].word.text))
  );

/** The terms in a tagged span: itself, and the items of a list. */
export function termsIn(doc: Doc, span: Tag): Range[] {
  const items: Range[] = [];
  let from = span.from;
  for (let at = from; at <= span.to; at++) {
    if (at < span.to && !cutsList(doc, at)) continue;
    items.push(trimmed(doc, { from, to: at }));
    from = at + 1;
  }
  const last = items[items.length - 1];
  // "Written" in "written and spoken English" leans on the last item, and so does "Aufbau" in "Aufbau und Pflege von …".
  const standsAlone = ({ from, to }: Range): boolean =>
    from === last.from ||
    last.to - last.from <= 1 ||
    (span.label !== "skill" && (to - from > 1 || doc.tokens[from]?.word.shape !== "lower"));
  const whole = items.length > 1 ? [trimmed(doc, span)] : [];
  return [...whole, ...items.filter(standsAlone)].filter((range) => isTerm(doc, range));
}

/** What an English task is about, its first word being the verb: "site inspections" in "conduct site inspections". */
export function objectsIn(doc: Doc, span: Tag): Range[] {
  if (span.label !== "skill" || doc.language !== "en" || span.to - span.from < 3) return [];
  const objects: Range[] = [];
  for (let from = span.from + 1, at = from; at <= span.to; at++) {
    if (at < span.to && (!isClosed(doc, at) || (!cutsList(doc, at) && isGlued(doc, at)))) continue;
    objects.push(trimmed(doc, { from, to: at }));
    from = at + 1;
  }
  const isVerbOrAdverb = ({ from, to }: Range): boolean =>
    doc.tokens[from - 1].word.norm === "to" || /[^p]ly$/.test(doc.tokens[to - 1].word.norm);
  return objects.filter((range) => isTerm(doc, range) && !isVerbOrAdverb(range));
}

/** A German phrase is adjectives and then a noun. */
function isNounPhrase({ tokens, language }: Doc, starts: number[], to: number): boolean {
  if (language !== "de" || starts.length === 1) return true;
  const isAdjective = (end: number): boolean =>
    tokens[end - 1].word.shape === "lower" && /e[mnrs]?$/.test(tokens[end - 1].word.norm);
  return tokens[to - 1].word.shape !== "lower" && starts.slice(1).every(isAdjective);
}

/** Every run of up to three open words in a sentence. Hyphens make one word of two. */
export function chunksIn(doc: Doc, sentence: Range): Range[] {
  const chunks: Range[] = [];
  let starts: number[] = [];
  for (let from = sentence.from, to = from + 1; from < sentence.to; from = to++) {
    while (to + 1 < sentence.to && doc.tokens[to].word.norm === "-" && isGlued(doc, to)) to += 2;
    const { word } = doc.tokens[from];
    if (to - from === 1 && (isClosed(doc, from) || GRADES.has(word.stem) || EMPTY_HEADS.has(word.stem))) starts = [];
    else if (word.shape !== "symbol") {
      starts = [...starts.slice(1 - LONGEST_CHUNK), from];
      for (const [i, start] of starts.entries())
        if (isNounPhrase(doc, starts.slice(i), to)) chunks.push(trimmed(doc, { from: start, to }));
    }
  }
  return chunks.filter((range) => isTerm(doc, range));
}
