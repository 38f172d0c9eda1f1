import { hashed } from "../../learn/random.ts";
import { memoize } from "../../memoize.ts";
import { HAN } from "../../text/chinese.ts";
import { foldLetters, foldScript } from "../../text/fold.ts";
import { decodeEntities } from "../../text/html.ts";
import { COUNTRIES, LEGAL_FORMS, LOCATION_FILLERS, NAME_PREFIXES, PLACE_NAMES } from "./cues.ts";

/** Hashed words: of the part that names the town, of all parts, and the state's code. */
export type Location = { town: number[]; area: number[]; state: number[] };

const LONGEST_NAME = 200;
const CACHED_NAMES = 20_000;
const NAME_WORD = new RegExp(`[${HAN}]+|[[\\p{L}\\p{N}]--[${HAN}]]+[+#]*`, "gv");
const PREFIX = new RegExp(`(?<=^| )(${NAME_PREFIXES.join("|")}|united) `, "g");
const CHINESE_UNIT = new RegExp(`(?<=[${HAN}]{2})(?:[省市县镇]|新?区)`, "g");
const COUNTRY_PREFIX = /\b[A-Z]{1,2}-(?=[A-Z\d])/g;
const CODE = /^[A-Z]{2}$/;

export const hashWord = (word: string): number => hashed(word, 2 ** 32);

export const splitWords = (text: string): string[] => text.match(NAME_WORD) ?? [];

const readName = (name: string): string => foldScript(decodeEntities(name.slice(0, LONGEST_NAME)).text);

/** "New York" and "Bad Tölz" are one word each; "上海市浦东新区" is "上海" and "浦东". */
export function placeWords(name: string): string[] {
  const words = splitWords(foldLetters(name).replace(CHINESE_UNIT, " ")).join(" ").replace(PREFIX, "$1");
  return splitWords(words)
    .filter((word) => !LOCATION_FILLERS.has(word))
    .map((word) => (Object.hasOwn(PLACE_NAMES, word) ? PLACE_NAMES[word] : word));
}

export const readLocation: (location: string) => Location = memoize((location) => {
  const written = readName(location)
    .replace(COUNTRY_PREFIX, "")
    .split(/[,;|]/)
    .map((part) => part.trim());
  const codes = written.length > 1 ? written.filter((part) => CODE.test(part)) : [];
  const parts = written
    .filter((part) => !codes.includes(part))
    .map(placeWords)
    .filter((words) => words.length > 0);
  const isCountry = (words: string[]) => words.every((word) => COUNTRIES.has(word));
  // In "Haren, Groningen, Netherlands" the middle is a province, not the town of that name.
  if (parts.length === 3 && isCountry(parts[2])) parts.splice(1, 1);
  const town = parts.find((words) => !isCountry(words)) ?? parts[0] ?? [];
  const hashes = (words: string[]) => [...new Set(words)].map(hashWord);
  return { town: hashes(town), area: hashes(parts.flat()), state: hashes(codes) };
}, CACHED_NAMES);

export const companyWords: (company: string) => string[] = memoize(
  (company) => splitWords(foldLetters(readName(company))).filter((word) => !LEGAL_FORMS.has(word)),
  CACHED_NAMES,
);
