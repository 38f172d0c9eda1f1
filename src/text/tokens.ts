import { cutChinese, HAN } from "./chinese.ts";
import { foldLetters } from "./fold.ts";
import { EMPTY_HASH, nextHash } from "./keys.ts";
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
    const folded = foldLetters(right);
    const opens = OPENERS.has(folded) || VERB_OR_ADJECTIVE.test(right) || GERMAN_WORD.test(folded);
    if (opens || sectionOf(foldLetters(left)) || (/^\p{Ll}{4,}$/u.test(left) && right.length > 2 && right !== "Innen"))
      return index;
  }
  return 0;
}

const isPlainLetter = (code: number): boolean =>
  ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 0xc0 && code <= 0xff && (code | 32) !== 0xf7);
const isSpace = (code: number): boolean => code === 32 || code === 10;
/** A comma, a bracket, a semicolon, or a full stop or colon before a space: no longer token holds these. */
const isPlainMark = (text: string, at: number): boolean => {
  const code = text.charCodeAt(at);
  return (
    code === 44 || code === 41 || code === 59 || ((code === 46 || code === 58) && isSpace(text.charCodeAt(at + 1)))
  );
};

/** The words last met, by the hash of their letters. A hit builds no string, and asks no `Map`. */
const recent = new Array<Word | undefined>(2 ** 15);

/** A plain mark, or plain letters up to one or to a space: most tokens, found without the full pattern. */
function plainWord(text: string, start: number): Word | undefined {
  let [end, hash] = [start, EMPTY_HASH];
  for (; end < start + LONGEST_WORD && isPlainLetter(text.charCodeAt(end)); end++)
    hash = nextHash(hash, text.charCodeAt(end));
  if (!isSpace(text.charCodeAt(end)) && !isPlainMark(text, end)) return undefined;
  if (end === start) hash = text.charCodeAt(end++);
  const slot = hash & (recent.length - 1);
  const word = recent[slot];
  if (word?.text.length === end - start && text.startsWith(word.text, start)) return word;
  recent[slot] = wordOf(text.slice(start, end));
  return recent[slot];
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
    let word = plainWord(text, at);
    if (!word) {
      TOKEN.lastIndex = at;
      const match = TOKEN.exec(text);
      if (!match) break;
      const [found] = match;
      at = match.index;
      if (STARTS_HAN.test(found)) {
        for (const part of cutChinese(found)) {
          const cut = part.length > 3 ? part.search(LOOSE_ENDING) : -1;
          if (cut >= 0) push(wordOf(part.slice(0, cut)));
          push(wordOf(cut < 0 ? part : part.slice(cut)));
        }
        continue;
      }
      word = wordOf(found);
    }
    const cut = word.shape === "mixed" ? lostLineBreak(word.text) : 0;
    if (cut) push(wordOf(word.text.slice(0, cut)));
    else push(word.text === "-" && !(text.charCodeAt(at - 1) > 32) ? DASH : word);
  }
  return tokens;
}
