import type { Doc } from "../text/doc.ts";
import { foldLetters } from "../text/fold.ts";
import { GENDER_ENDING, wordOf } from "../text/words.ts";
import { withoutPlace } from "./places.ts";
import { withoutNoise } from "./title-noise.ts";

const LONGEST_TITLE = 300;
const DECORATION = /(?![®©™])\p{Extended_Pictographic}|[\u2700-\u27bf★!]|\ufe0f|\p{Cf}/gu;
const MARKED_ENDING = new RegExp(`(?<=[a-zäöüß]{2})(?:${GENDER_ENDING.source})(?![a-zäöüß])`, "g");
/** "Kaufmann/-frau", "Mitarbeiter /-in", "medewerk(st)er". */
const SHORT_PAIR = /(?<=mann) ?\/ ?-?frau(?![a-z])|(?<=[a-z]{3}) \/ ?-in(?![a-z])|(?<=[a-z]{3})\(st\)(?=er)/g;
const GENDER_PAIR = /(?<![A-Za-zÄÖÜäöüß])([A-Za-zÄÖÜäöüß]+) ?[/*] ?([A-Za-zÄÖÜäöüß]+)/g;
const SEPARATOR =
  /( [-/@]+ | ?[|–—]+ ?|[,;] ?|(?<=[\u4e00-\u9fff])(?:[-/]|\+(?!\+))|(?:[-/]|(?<![a-z+])\+)(?=[\u4e00-\u9fff]))/i;
const BRACKET = /[([【]([^()[\]【】]*)[)\]】]?|[)\]】]/g;
// A hyphen that touches a word stays: "Veranstaltungs-, Kongress- und Projektassistenz".
const LOOSE_START = /^(?:[ :/&+*,、_-]|\.(?!net\b))+/i;
const LOOSE_END = /(?:[ :/&*,·、]|(?<![a-zäöüß])-| [+.]| (?:in|oder|or|of|und|and|en|mit|met|with))$/i;

/** "Koch/Köchin" is "Koch". */
function oneGender(pair: string, first: string, second: string): string {
  const [a, b] = [first, second].map(foldLetters);
  if (b === "frau" && a.endsWith("mann")) return first;
  if (a === b || (wordOf(first).norm !== wordOf(second).norm && b !== `${a}in` && a !== `${b}in`)) return pair;
  return /(?:in|innen|frau)$/.test(a) ? second : first;
}

function trimmed(part: string): string {
  let rest = part.replace(LOOSE_START, "");
  while (LOOSE_END.test(rest)) rest = rest.replace(LOOSE_END, "");
  return rest;
}

/** Drops the parts that are places or that hold nothing, each with the separator before it. */
function keptParts(text: string, location: string, opensTitle: boolean): string {
  const parts = text.split(SEPARATOR);
  let kept = "";
  for (let i = 0; i < parts.length; i += 2) {
    const part = trimmed(withoutPlace(trimmed(parts[i]), location, opensTitle && kept === ""));
    if (/[\p{L}\p{N}\ue000-\ue0ff]/u.test(part)) kept += kept ? parts[i - 1] + part : part;
  }
  return kept;
}

/** Brackets are cleaned on their own; meanwhile a private-use character holds the place of each that is kept. */
function tidy(title: string, location: string): string {
  const asides: string[] = [];
  const outside = title.replace(BRACKET, (_, inside = "") => {
    const aside = keptParts(inside, location, false);
    return aside ? ` ${String.fromCharCode(0xe000 + asides.push(aside) - 1)} ` : " ";
  });
  return keptParts(outside.replace(/ {2,}/g, " ").replace(/ (?=[:,] )/g, ""), location, true).replace(
    /[\ue000-\ue0ff]/g,
    (mark) => `(${asides[mark.charCodeAt(0) - 0xe000]})`,
  );
}

/** A title without its place, pay, hours, gender marks and reference number. */
export function cleanTitle({ text, folded }: Pick<Doc, "text" | "folded">, location = ""): string {
  // Patterns read the folded text; what is kept stays in the poster's own script.
  let title = "";
  for (let i = 0; i < Math.min(text.length, LONGEST_TITLE); i++)
    title += text[i] >= "\u3400" && text[i] < "\ua000" ? text[i] : folded[i];
  const plain = title
    .replace(/\u00ad/g, "")
    .replace(DECORATION, " ")
    .replace(/[\s\ue000-\ue0ff]+/g, " ")
    .replace(SHORT_PAIR, "")
    .replace(MARKED_ENDING, (ending) => (/^[*:_/(-]+[rn]\)?$/.test(ending) ? ending.replace(/\W|_/g, "") : ""));
  const quiet = withoutNoise(plain).replace(/ {2,}/g, " ").replace(GENDER_PAIR, oneGender);
  return tidy(quiet, location) || title.trim();
}
