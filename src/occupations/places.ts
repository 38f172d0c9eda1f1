import { foldLetters } from "../text/fold.ts";
import { CHINESE_PLACES, PLACES } from "./place-names.ts";

const keyOf = (name: string): string =>
  foldLetters(name)
    .replace(/[^a-z\u4e00-\u9fff]+/g, " ")
    .trim();

const KNOWN = new Set(PLACES.split(/,\s*/).map(keyOf));
/** Towns that are words of trade too. */
const ALSO_WORDS = new Set([
  "reading",
  "essen",
  "bath",
  "best",
  "halle",
  "mobile",
  "phoenix",
  "hagen",
  "gouda",
  "china",
]);
const TOWN_ENDING =
  /^[a-z]{3,}(?:burg|berg|hausen|dorf|heim|stadt|bach|hofen|kirchen|feld|furt|bruecken?|ingen|hafen|hoven|dam|drecht|wijk|veen|huizen|shire|bury|borough|mouth|chester|ville|ford|ington|ingham)$|^(?:bad|sankt) [a-z]+$/;
const STATE =
  /^(?:A[KLZ]|CO|CT|FL|GA|I[AL]|K[SY]|M[AINO]|N[CEHJMVY]|O[HK]|RI|SC|T[NX]|UT|V[AT]|W[AIVY]|DC|CA|UK|USA?)$/;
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
  if (several.length > 1) return several.every((one) => isPlace(one, location, announced));
  return (
    announced &&
    (TOWN_ENDING.test(key) ||
      STATE.test(name) ||
      KNOWN.has(
        key.replace(
          /^(?:greater|central|north|south|east|west) | (?:area|mitte|nord|sued|ost|west|zuid|noord|oost|centrum|(?:am|an der|bei|im|aan den?|upon) .+)$/,
          "",
        ),
      ))
  );
}

export const withoutChinesePlaces = (part: string, first: boolean): string =>
  !first && CHINESE_PLACE.test(part) && !/(?:师|员|经理|主管|总监|方向)$/.test(part)
    ? ""
    : part.replace(CITY_AT_EDGE, "");
