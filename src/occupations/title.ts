import type { Doc } from "../text/doc.ts";
import { foldLetters } from "../text/fold.ts";
import { LANGUAGE_DATA, LANGUAGES } from "../text/languages/index.ts";
import { GENDER_MARKER } from "../text/tokens.ts";
import { GENDER_ENDING, wordOf } from "../text/words.ts";
import { isPlace, withoutChinesePlaces } from "./places.ts";

const LONGEST_TITLE = 300;
const AMOUNT = "\\d[\\d.,]*(?:,-)?\\s?k?";
const CURRENCY = "(?:[€£$¥]|\\b(?:eur|euro|gbp|usd|chf|rmb)\\b)";
const TO = "\\s?(?:[-–~]|to|bis|tot)\\s?";
const LEAD = "(?:\\b(?:up to|bis(?: zu)?|tot|ab|vanaf|from|max\\.?|ca\\.?|salary|gehalt|salaris):? )?";
const PER =
  "(?:\\s?(?:/|per |pro |an |a |im |p\\.?/?)\\s?(?:hour|hr|h|stunde|std|uur|day|week|woche|month|monat|maand|m|year|annum|jahr|jaar|a|w)\\b\\.?)?";
const PAY = `${LEAD}(?:${CURRENCY}\\s?${AMOUNT}(?:${TO}${CURRENCY}?\\s?${AMOUNT})?|${AMOUNT}(?:${TO}${AMOUNT})?\\s?(?:${CURRENCY}|euro?\\b)|\\b\\d{1,3}k?${TO}\\d{1,3}k\\b)\\+?(?: (?:brutto|bruto|ote))?${PER}`;
const HOURS = `${LEAD}\\b\\d[\\d.,]*(?:${TO}\\d[\\d.,]*)?\\s?(?:%|(?:hours?|hrs?|h|wochenstunden|stunden|std|uur|u|fte|wte)\\b\\.?)${PER}`;
const CHINESE_PAY = "\\d[\\d.]*(?:[-~]\\d[\\d.]*)?(?:[万千元]|薪|k(?=/|·|$))+(?:/[月年天])?";
const REFERENCE = "\\(\\s?(?:(?:ref|id|nr|kennziffer)\\b\\W{0,3})?[a-z]{0,3}[-#]?\\d{5,}\\s?\\)";
const bounded = (pattern: string): string => `(?<![a-zäöüß])(?:${pattern})(?![a-zäöüß])`;
const NOISE = new RegExp(
  [
    GENDER_MARKER.source,
    PAY,
    HOURS,
    CHINESE_PAY,
    REFERENCE,
    ...LANGUAGES.flatMap((language) => LANGUAGE_DATA[language].titleNoise.map(bounded)),
    bounded("mvx|mwd"),
  ].join("|"),
  "gi",
);
const DECORATION = /(?![®©™])\p{Extended_Pictographic}|[\ufe0f\u200d★!]/gu;
const MARKED_ENDING = new RegExp(`(?<=[a-zäöüß]{2})(?:${GENDER_ENDING.source})(?![a-zäöüß])`, "g");
const GENDER_PAIR = /([A-Za-zÄÖÜäöüß]+)\s?[/*]\s?([A-Za-zÄÖÜäöüß]+)/g;
const SEPARATOR =
  /(\s[-–—/@]+\s|\s?\|+\s?|[,;]\s?|\s?[()[\]【】]\s?|\s?[–—]\s?|(?<=[\u4e00-\u9fff])[-/+]|[-/+](?=[\u4e00-\u9fff]))/;
const PLACE_CUE =
  /(?:^|\s)(?:in |im |für |für die |voor )?(?:(?:Groß)?[Rr]aum|[Rr]egio|Region|Standort|[Oo]mgeving|[Bb]ased in|Nähe):? .*$/;
const TRAILING_PLACE = /\s(?:(?:in|at|near|te|bei|für)\s)?(?=\p{Lu})/gu;
const LOOSE_END = /^(?:[\s:/&+*.,-](?!net\b))+|(?:[\s:/&*,-]|\s[+.]|\s(?:in|oder|or|of|und|and|en|mit|met|with)$)+$/gi;

/** "Koch/Köchin" is "Koch". */
function oneGender(pair: string, first: string, second: string): string {
  const [a, b] = [first, second].map((word) => foldLetters(word));
  if (b === "frau" && a.endsWith("mann")) return first;
  if (a !== b && (wordOf(first).norm === wordOf(second).norm || b === `${a}in`))
    return b.length > a.length || b.endsWith("frau") ? first : second;
  return pair;
}

function withoutPlace(part: string, location: string, first: boolean): string {
  const rest = withoutChinesePlaces(part.replace(PLACE_CUE, ""), first);
  if (!first && isPlace(rest.replace(/^(?:in|te) /, ""), location, true)) return "";
  for (const { 0: cue, index } of rest.matchAll(TRAILING_PLACE)) {
    if (isPlace(rest.slice(index + cue.length), location, cue.length > 1)) return rest.slice(0, index);
  }
  return rest;
}

/** A title without its place, pay, hours, gender marks and reference number. */
export function cleanTitle({ text, folded }: Doc, location = ""): string {
  // Patterns read the folded text; what is kept stays in the poster's own script.
  let title = "";
  for (let i = 0; i < Math.min(text.length, LONGEST_TITLE); i++)
    title += text[i] >= "\u3400" && text[i] < "\ua000" ? text[i] : folded[i];
  const quiet = title
    .replace(/\s+/g, " ")
    .replace(DECORATION, " ")
    .replace(MARKED_ENDING, (ending) => (/^[*:_/(-]+[rn]\)?$/.test(ending) ? ending.replace(/\W|_/g, "") : ""))
    .replace(NOISE, " ")
    .replace(/ {2,}/g, " ")
    .replace(GENDER_PAIR, oneGender);
  const parts = quiet.split(SEPARATOR);
  let result = "";
  for (let i = 0; i < parts.length; i += 2) {
    const trimmed = (part: string): string => part.trim().replace(LOOSE_END, "").trim();
    const part = trimmed(withoutPlace(trimmed(parts[i]), location, result === ""));
    if (!/[\p{L}\p{N}]/u.test(part)) continue;
    const [before = "", after = ""] = [parts[i - 1], parts[i + 1]];
    if (/[([【]/.test(before) && /[)\]】]/.test(after)) result += `${result && " "}(${part})`;
    else result += result ? `${/[()[\]【】]/.test(before) ? " " : before}${part}` : part;
  }
  return result || title.trim();
}
