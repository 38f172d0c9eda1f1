import { cutChinese, HAN } from "./chinese.ts";
import { foldLetters } from "./fold.ts";
import { wordSet } from "./languages/index.ts";
import type { Span } from "./offsets.ts";
import { sectionOf } from "./sections.ts";
import { GENDER_ENDING, type Word, wordOf } from "./words.ts";

export type Token = Span & { word: Word };

/** "(m/w/d)", "m|f|x", "(gn)", "(all genders)". */
export const GENDER_MARKER =
  /\(? ?\b(?:[mwfv] ?[/|,] ?[mwfvd](?: ?[/|,] ?(?:div(?:ers)?|[mwfdxiao]))*|d ?\/ ?[mwf] ?\/ ?[mwf])\b\.? ?\)?|\((?:gn\*?|mwd|mvx|all genders?|divers)\)/gi;

const LONGEST_WORD = 60;
const LETTER = `[[\\p{L}\\p{N}\\p{M}\\u00ad\\u200b]--[${HAN}]]`;
const TOKEN = new RegExp(
  [
    `(?:https?://|www\\.)[!-~]{0,2000}[\\w\\/]`,
    "[\\w.+\\-]{1,64}@[\\w\\-]{1,63}(?:\\.[\\w\\-]{1,63}){1,5}",
    "(?<![a-zA-Z])\\.(?:NET|[Nn]et)(?![a-z])",
    "\\d{1,12}(?:[.,]\\d{1,3}){1,5}(?!\\d)",
    "[A-Za-z]{1,20}(?:\\+\\+|#|\\.(?:js|JS|Js|NET|[Nn]et|io)(?![a-z]))",
    `${LETTER}{1,${LONGEST_WORD}}(?:(?:${GENDER_ENDING.source})(?!\\p{L}))?`,
    `[${HAN}]{1,1000}`,
    "[^\\s\\p{Cf}\\ufe0f]",
  ].join("|"),
  "gv",
);
const STARTS_HAN = new RegExp(`^[${HAN}]`);
const CASE_CHANGE = /(?<=[\p{L}\d]{2})(?=\p{Lu}\p{Ll})/gu;
const OPENERS = wordSet("openers");
const VERB_OR_ADJECTIVE = /^[A-Z][a-z]{4,}(?:ive|ing|ed|ate|ize|ly|ful)$/;
const GERMAN_WORD =
  /^\p{L}{3,}(?:ung|[hk]eit|schaft|taet|nisse?|(?:lich|isch|ig|iert|end|en)e[rs]?|wahl|arbeit)(?:en)?$/u;
/** The dictionary has "computer-related" and the like as one word, where a skill ends after "computer". */
const LOOSE_ENDING = /(?<=..)(?:相关|专业|领域|(?<=证)者)$/;
const DASH = wordOf("–");

/** Where "teamWrite" or "ExcelAbility" joins two list items; 0 for "JavaScript" and "iPhone". */
function lostLineBreak(text: string): number {
  for (const { index } of text.matchAll(CASE_CHANGE)) {
    const [left, right] = [text.slice(0, index), text.slice(index)];
    const opens =
      OPENERS.has(foldLetters(right)) || VERB_OR_ADJECTIVE.test(right) || GERMAN_WORD.test(foldLetters(right));
    if (opens || sectionOf(foldLetters(left)) || (/^\p{Ll}{4,}$/u.test(left) && right.length > 2 && right !== "Innen"))
      return index;
  }
  return 0;
}

const isPlainLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/** The end of a run of plain letters that a space or a comma closes: most words, found without the full pattern. */
function plainWordEnd(text: string, start: number): number {
  let end = start;
  while (end < start + LONGEST_WORD && isPlainLetter(text.charCodeAt(end))) end++;
  const next = text.charCodeAt(end);
  return next === 32 || next === 10 || next === 44 ? end : start;
}

/** Splits text that has been through `foldScript`. Punctuation always stands alone, however it was spaced. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  const push = (word: Word): void => {
    tokens.push({ start: at, end: at + word.text.length, word });
    at += word.text.length;
  };
  while (at < text.length) {
    if (text.charCodeAt(at) <= 32) {
      at++;
      continue;
    }
    let found = text.slice(at, plainWordEnd(text, at));
    if (!found) {
      TOKEN.lastIndex = at;
      const match = TOKEN.exec(text);
      if (!match) break;
      [found, at] = [match[0], match.index];
      if (STARTS_HAN.test(found)) {
        for (const part of cutChinese(found)) {
          const cut = part.length > 3 ? part.search(LOOSE_ENDING) : -1;
          for (const word of cut < 0 ? [part] : [part.slice(0, cut), part.slice(cut)]) push(wordOf(word));
        }
        continue;
      }
    }
    const word = wordOf(found);
    const cut = word.shape === "mixed" ? lostLineBreak(found) : 0;
    if (cut) push(wordOf(found.slice(0, cut)));
    else push(found === "-" && !(text.charCodeAt(at - 1) > 32) ? DASH : word);
  }
  return tokens;
}
