import { type Language, type Section, wordSet } from "./languages/index.ts";
import type { Span } from "./offsets.ts";
import { headingOf, INLINE_HEADING } from "./sections.ts";
import type { Token } from "./tokens.ts";

/** A sentence or list item: tokens `from` up to `to`, and the section that it stands in. */
export type Sentence = Span & { from: number; to: number; section: Section | null; heading: boolean };

const LONGEST_SENTENCE = 150;
/** Only in a sentence this long does a capitalised opener suggest a lost line break. */
const RUN_ON = 40;
const [DASHED_LIST, LONGEST_RUN_IN] = [12, 7];
const ABBREVIATIONS = wordSet("abbreviations");
const OPENERS = { en: wordSet("openers", ["en"]), nl: wordSet("openers", ["nl"]) };
const BULLET = /^(?:[•·●▪■◆◇○◎★☆►▶➢➤→✓✔\uf0a7\uf0b7\uf0d8]|(?![®©™])\p{Extended_Pictographic})/u;
const LIST_MARK = /^[–*+o]$/;

const startsUpper = ({ word }: Token): boolean => word.shape !== "lower" && word.shape !== "symbol";

function isNumbering(tokens: Token[], i: number): boolean {
  const { shape, norm } = tokens[i].word;
  return shape === "number" && norm.length <= 2 && /^[.、)]$/.test(tokens[i + 1]?.word.norm ?? "");
}

function startsSentence(text: string, tokens: Token[], i: number, chinese: boolean): boolean {
  const [before, token] = [tokens[i - 1], tokens[i]];
  const [last, word] = [before.word, token.word];
  if (token.start > before.end && text.slice(before.end, token.start).includes("\n")) {
    // A line that stops at "and" or "of" was wrapped, not finished.
    return !(last.functionIn && last.shape === "lower" && word.shape === "lower");
  }
  // The Swiss write whole francs as "80.–".
  const afterAmount = before.end === token.start && tokens[i - 2]?.word.shape === "number";
  if (word.shape === "symbol")
    return BULLET.test(word.text) || (LIST_MARK.test(word.text) && /^[.;:]$/.test(last.norm) && !afterAmount);
  if (chinese && isNumbering(tokens, i)) return !/^[(、.\-–~/]$/.test(last.norm) && !BULLET.test(last.text);
  if (last.shape !== "symbol") return before.end === token.start && word.shape === "capital" && last.shape !== "han";
  if (last.norm === "。" || (chinese && last.norm === ";")) return true;
  if (last.norm === "!" || last.norm === "?") return startsUpper(token);
  if (last.norm !== "." || i < 2 || !startsUpper(token)) return false;
  const { norm, shape, text: spelt } = tokens[i - 2].word;
  if (shape === "number") return norm.length > 2;
  return (norm.length > 1 || shape === "symbol" || shape === "han") && !ABBREVIATIONS.has(spelt.toLowerCase());
}

/** Splits list items that a scraper joined with spaces: "… met SQL Kennis van …". */
function runOnBreaks(tokens: Token[], from: number, to: number, openers: Set<string>): number[] {
  const breaks: number[] = [];
  for (let i = from + 2; i < to; i++) {
    const [last, word] = [tokens[i - 1].word, tokens[i].word];
    const open = last.shape === "symbol" ? !/^[);]$/.test(last.norm) : last.functionIn;
    if (word.shape === "capital" && !open && openers.has(word.norm) && tokens[i + 1]?.word.shape === "lower")
      breaks.push(i);
  }
  return breaks;
}

/** Where the text starts after a heading that lost its line break: "Key Responsibilities Conduct audits". */
function runInHeading(tokens: Token[], from: number, to: number, openers: Set<string>): number {
  if (tokens[from].word.shape === "lower") return 0;
  for (let i = from + 1; i < Math.min(to - 2, from + LONGEST_RUN_IN); i++) {
    const { shape, norm, functionIn } = tokens[i].word;
    if (shape !== "capital" || tokens[i + 1].word.shape !== "lower") continue;
    // "Benefits Specialist with …" is a title.
    if ((i > from + 1 || functionIn || openers.has(norm)) && headingOf(tokens, from, i)) return i;
  }
  return 0;
}

/** Splits a line of several items that each follow a dash: "Duties - Lift crates - Drive the van". */
function dashBreaks(tokens: Token[], from: number, to: number): number[] {
  const breaks: number[] = [];
  for (let i = from + 1; i < to - 2; i++) {
    if (tokens[i].word.norm === "–" && tokens[i + 1].word.shape === "capital" && tokens[i + 2].word.shape === "lower")
      breaks.push(i);
  }
  return breaks.length > 1 ? breaks : [];
}

function sentenceStarts(text: string, tokens: Token[], language: Language | null): number[] {
  const chinese = language === "zh";
  const forced = new Set<number>();
  if (chinese)
    for (const { 0: found, index } of text.matchAll(INLINE_HEADING)) forced.add(index).add(index + found.length);
  const openers = language === "en" || language === "nl" ? OPENERS[language] : undefined;
  const starts = [0];
  let from = 0;
  for (let i = 1; i <= tokens.length; i++) {
    const ends =
      i === tokens.length ||
      i - from >= LONGEST_SENTENCE ||
      (chinese && forced.has(tokens[i].start)) ||
      startsSentence(text, tokens, i, chinese) ||
      (tokens[i - 1].word.norm === ":" && headingOf(tokens, from, i));
    if (!ends) continue;
    const body = openers ? runInHeading(tokens, from, i, openers) : 0;
    if (body) starts.push(body);
    from = body || from;
    const items = i - from >= DASHED_LIST ? dashBreaks(tokens, from, i) : [];
    if (items.length > 0) starts.push(...items);
    else if (openers && i - from >= (language === "nl" ? 8 : RUN_ON))
      starts.push(...runOnBreaks(tokens, from, i, openers));
    starts.push(i);
    from = i;
  }
  return starts;
}

const looksLikeHeading = (text: string, tokens: Token[], from: number, to: number): boolean =>
  to - from > 2 && to - from <= 6 && tokens[to - 1].word.norm === ":" && text[tokens[to - 1].end] === "\n";

export function splitSentences(text: string, tokens: Token[], language: Language | null): Sentence[] {
  if (tokens.length === 0) return [];
  const starts = sentenceStarts(text, tokens, language);
  let section: Section | null = null;
  return starts.slice(1).map((to, i) => {
    const from = starts[i];
    const first = tokens[from].word.text;
    // "- Compensation and benefits" is a list item, whatever it says.
    const listed = (LIST_MARK.test(first) || first === "•") && tokens[to - 1].word.norm !== ":";
    const heading = listed ? undefined : headingOf(tokens, from, to);
    // Perks, blurb and wishes end at the next heading, even at one that we don't know.
    const unknown =
      !listed && section !== "duties" && section !== "requirements" && looksLikeHeading(text, tokens, from, to);
    section = heading ?? (unknown ? null : section);
    return { start: tokens[from].start, end: tokens[to - 1].end, from, to, section, heading: heading !== undefined };
  });
}
