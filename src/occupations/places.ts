import { foldLetters } from "../text/fold.ts";
import { CHINESE_PLACES, PLACES } from "./place-names.ts";

const keyOf = (name: string): string =>
  foldLetters(name)
    .replace(/[^a-z\u4e00-\u9fff\ue000-\ue0ff]+/g, " ")
    .trim();

const KNOWN = new Set(PLACES.split(/,\s*/).map(keyOf));
/** Towns that are words of trade too. */
const ALSO_WORDS = new Set(["reading", "essen", "bath", "best", "halle", "phoenix", "hagen", "gouda", "hull", "cork"]);
const TOWN_ENDING =
  /^[a-z]{3,}(?:burg|berg|hausen|dorf|heim|stadt|bach|hofen|kirchen|feld|furt|bruecken?|(?<![ae]l?)lingen|fingen|hafen|hoven|dam|drecht|wijk|veen|huizen|shire|bury|borough|mouth|chester|ville|ford|ington|ingham)$|^(?:bad|sankt) [a-z]+$/;
const NO_TOWN =
  /(?:pflege|alten|alters|senioren|wohn|kinder|tier|jugend)heim|(?:um|pruef|ungs|berufs|tags?)feld|flughafen/;
/** Not CT, CO, NC or DC, which are terms of trade. */
const STATE = /^(?:A[KZ]|FL|IL|K[SY]|M[NO]|N[HJMVY]|O[HK]|T[NX]|W[IVY]|UK|USA?)$/;
const REGION =
  /(?:^| )(?:in |im |am |für |für die |voor )?(?:(?:Groß)?[Rr]aum|[Rr]egio|Region|Standort|[Oo]mgeving|[Bb]ased in|Nähe):? (.*)$/;
/** After "Region" these make a job, not a place. */
const JOB_WORD = /manag|leit|direct|lead|head|sales|plan|co[oö]rdin|advis|engineer|^(?:und|en|and) /i;
const BEFORE_PLACE = / (?:(?:in|at|near|te|bei|für) )?(?=\p{Lu})/gu;
const LONGEST_PLACE = 60;
const CITY = `(?:${CHINESE_PLACES.split(/\s+/).join("|")})`;
const CHINESE_PLACE = new RegExp(
  `^(?:base|驻|工作地点?:?)? ?(?:${CITY}[\\u4e00-\\u9fff]{0,6}|[\\u4e00-\\u9fff]{2,5}(?:[省市县镇]|园区|新区|开发区))$`,
  "i",
);
const CITY_AT_EDGE = new RegExp(`^${CITY}市? ?(?=[^ ]{2})|(?<=[^ ]{2}) ?${CITY}(?:市|地区)?$`, "g");

/** `announced`: it stands alone or after "in", so that the look of a town's name is enough. */
export function isPlace(name: string, location: string, announced: boolean): boolean {
  const key = keyOf(name);
  if (!key) return false;
  if (location.split(/[,;/|(]/).some((part) => keyOf(part) === key)) return true;
  if (KNOWN.has(key)) return announced || !ALSO_WORDS.has(key);
  const several = name.split(/\s?(?:\/|&| (?:und|oder|and|or|en|of) )\s?/);
  if (several.length > 1 && several.every((one) => isPlace(one, location, announced))) return true;
  return (
    announced &&
    ((TOWN_ENDING.test(key) && !NO_TOWN.test(key)) ||
      STATE.test(name) ||
      KNOWN.has(
        key.replace(
          /^(?:greater|central|north|south|east|west) | (?:area|mitte|nord|sued|ost|west|zuid|noord|oost|centrum|m|(?:am|an der|bei|im|aan den?|upon) .+)$/,
          "",
        ),
      ))
  );
}

export const withoutChinesePlaces = (part: string, first: boolean): string =>
  !first && CHINESE_PLACE.test(part) && !/(?:师|员|经理|主管|总监|方向)$/.test(part)
    ? ""
    : part.replace(CITY_AT_EDGE, "");

/** One part of a title without the place that it is, or ends in. The part that opens a title is never all place. */
export function withoutPlace(part: string, location: string, opensTitle: boolean): string {
  const unregioned = part.replace(REGION, (whole, name: string) => (JOB_WORD.test(name) ? whole : ""));
  const rest = withoutChinesePlaces(unregioned, opensTitle);
  if (!opensTitle && isPlace(rest.replace(/^(?:in|te) /, ""), location, true)) return "";
  // What follows the place may be a mark for a bracket.
  const end = rest.search(/[ \ue000-\ue0ff]*$/);
  for (const { 0: cue, index } of rest.matchAll(BEFORE_PLACE)) {
    const name = rest.slice(index + cue.length, end);
    if (name.length <= LONGEST_PLACE && isPlace(name, location, cue.length > 1))
      return rest.slice(0, index) + rest.slice(end);
  }
  return rest;
}
