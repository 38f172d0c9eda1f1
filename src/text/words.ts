import { memoize } from "../memoize.ts";
import { HAN } from "./chinese.ts";
import { foldLetters } from "./fold.ts";
import { EMPTY_HASH, hashOn } from "./keys.ts";
import { LANGUAGE_DATA, LANGUAGES, wordSet } from "./languages/index.ts";

export const SHAPES = ["lower", "capital", "upper", "mixed", "number", "han", "symbol", "address", "foreign"] as const;
export type Shape = (typeof SHAPES)[number];

/** All that follows from a token's spelling, worked out once for each spelling. */
export type Word = {
  text: string;
  /** Folded, in the masculine form, with abbreviations spelt out. */
  norm: string;
  /** The norm without its inflection, for matching names. */
  stem: string;
  /** The stem's hash, as the start of a name. */
  hash: number;
  shape: Shape;
  /** One bit for each of `LANGUAGES` in which this is a function word. */
  functionIn: number;
  /** Below `WORD_SLOTS`. Words that are alive at one time seldom share it. */
  slot: number;
};

/** "*in", ":innen", "/-in", "(in)", "/r": German endings that add the other gender. */
export const GENDER_ENDING =
  /(?:[*:_·]|\/-?)in(?:nen)?|\(-?in(?:nen)?\)|(?<=[a-z]{4}e)(?:[*:_]|\/-?)[rn]|(?<=[a-z]{4}e)\([rn]\)/;

const MARKED_GENDER = new RegExp(`(?:${GENDER_ENDING.source}|(?<=[a-z]{3})In(?:nen)?)$`);
const FEMININE: [RegExp, string][] = [
  [/(?<=[a-z]{3}(?:er|ent|ant|ist|eur|tor|wirt|ekt|aer))in(?:nen)?$/, ""],
  [/(?<=og|expert|kolleg)in(?:nen)?$/, "e"],
  [/(?<=kauf|fach)frau$/, "mann"],
  [/aerztin(?:nen)?$/, "arzt"],
  [/koechin$/, "koch"],
  [/anwaeltin$/, "anwalt"],
];
const INFLECTIONS: [RegExp, string][] = [
  [/(?<=[a-z]{3}(?:isch|lich|ig|iv|al|ell|iert|aer|end|il|ent|bar))e[mnrs]?$/, ""],
  [/(?<=[a-z]{3})ies$/, "y"],
  [/(?<=[a-z]{5})(?:en|es|e)$|(?<=[a-z]{3}[a-hj-rtv-z])s$/, ""],
  [/(?<=[a-z]{3}[iy])z(?=ation|ing|ed|er|$)/, "s"],
];
const SHAPE_TESTS: [Shape, RegExp][] = [
  ["address", /.@.|^https?:\/|^www\./],
  ["han", new RegExp(`^[${HAN}]`)],
  ["number", /^\d[\d.,]*$/],
  ["symbol", /^[^\p{L}\p{N}]+$/u],
  ["foreign", /^[^\p{sc=Latin}]+$/u],
  ["lower", /^\P{Lu}+$/u],
  ["upper", /^\P{Ll}+$/u],
  ["capital", /^\p{Lu}\P{Lu}+$/u],
];
const EXPANSIONS = new Map(LANGUAGES.flatMap((language) => Object.entries(LANGUAGE_DATA[language].expansions)));
const FUNCTION_WORDS = LANGUAGES.map((language) => wordSet("functionWords", [language]));

const applyRules = (word: string, rules: [RegExp, string][]): string =>
  rules.reduce((done, [pattern, ending]) => done.replace(pattern, ending), word);

export const stemOf = (norm: string): string => applyRules(norm, INFLECTIONS);

const WORD_SLOTS = 2 ** 17;
let nextSlot = 0;

export const wordOf: (text: string) => Word = memoize((text) => {
  const bare = text.replace(MARKED_GENDER, "") || text;
  const shape = SHAPE_TESTS.find(([, test]) => test.test(bare))?.[0] ?? "mixed";
  const folded = shape === "address" ? "@" : foldLetters(bare) || bare;
  const norm = EXPANSIONS.get(folded) ?? applyRules(folded, FEMININE);
  const functionIn = FUNCTION_WORDS.reduce((bits, words, i) => (words.has(norm) ? bits | (1 << i) : bits), 0);
  const stem = stemOf(norm);
  return { text, norm, stem, hash: hashOn(EMPTY_HASH, stem), shape, functionIn, slot: nextSlot++ % WORD_SLOTS };
}, WORD_SLOTS);

/** Caches a pure function of a word by its slot, at a fraction of the cost of a `Map`. */
export function byWord<T>(compute: (word: Word) => T): (word: Word) => T {
  // Each word beside its value.
  let [entries, round]: [unknown[], number] = [[], -1];
  return (word) => {
    const at = 2 * word.slot;
    if (entries[at] !== word) {
      const [value, now] = [compute(word), Math.floor(nextSlot / WORD_SLOTS)];
      // It starts afresh whenever `wordOf` does, or it would keep that one's forgotten words alive.
      if (round !== now) [entries, round] = [new Array(2 * WORD_SLOTS), now];
      entries[at] = word;
      entries[at + 1] = value;
    }
    return entries[at + 1] as T;
  };
}

export const isContent = (word: Word): boolean => !word.functionIn && word.shape !== "symbol";
