import { LANGUAGE_DATA, LANGUAGES, SECTIONS, type Section } from "./languages/index.ts";
import type { Token } from "./tokens.ts";

export const LONGEST_HEADING = 12;

const source = (section: Section): string =>
  LANGUAGES.flatMap((language) => LANGUAGE_DATA[language].headings[section]).join("|");
// All languages at once: German and Dutch postings use English headings freely.
const HEADING = new RegExp(`^(?:${SECTIONS.map((section) => `(${source(section)})`).join("|")})$`);
const CHINESE = SECTIONS.flatMap((section) => LANGUAGE_DATA.zh.headings[section]).join("|");

/** Chinese headings stand in mid-line, known by the colon, bracket or number that follows. */
export const INLINE_HEADING = new RegExp(
  `(?:[一二三四五六]、|【)?(?=[\\u4e00-\\u9fff]{3}|福利:)(?:${CHINESE})(?: ?[:】]+|(?= ?1[.、)]))`,
  "g",
);

/** The section that a heading announces, given as folded words. */
export function sectionOf(words: string): Section | undefined {
  const found = HEADING.exec(words);
  return found ? SECTIONS[found.findIndex((group, i) => i > 0 && group !== undefined) - 1] : undefined;
}

/** The section that these tokens announce, if they are a heading and nothing more. */
export function headingOf(tokens: Token[], from: number, to: number): Section | undefined {
  if (to - from > LONGEST_HEADING) return undefined;
  let words = "";
  for (let i = from; i < to; i++) {
    const { norm, shape } = tokens[i].word;
    if (shape === "symbol" || shape === "number") continue;
    words += words && shape !== "han" ? ` ${norm}` : norm;
  }
  return sectionOf(words.replace(/^[一二三四五六]/, ""));
}
