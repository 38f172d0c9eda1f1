import { de } from "./de.ts";
import { en } from "./en.ts";
import { nl } from "./nl.ts";
import { zh } from "./zh.ts";

export const LANGUAGES = ["en", "de", "nl", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

export const SECTIONS = ["duties", "requirements", "preferred", "perks", "about", "other"] as const;
export type Section = (typeof SECTIONS)[number];

/** Word lists are separated by spaces and spelt as `foldLetters` spells them. */
export type LanguageData = {
  functionWords: string;
  /** Spellings that give the language away where there is no function word, as in a title. */
  spelling: RegExp;
  /** Words that start list items: where one is capitalised in mid-line, a scraper lost a line break. */
  openers: string;
  /** Words whose full stop ends no sentence. */
  abbreviations: string;
  expansions: Record<string, string>;
  /** Last parts of compounds that only say "knowledge of". */
  emptyHeads: string;
  /** Patterns for a word that announces a skill, such as "experience". */
  skillCues: string[];
  /** Patterns for a whole heading, without its numbering and punctuation. */
  headings: Record<Section, string[]>;
  /** Patterns for what a title says about hours, contract, start and pay. */
  titleNoise: string[];
};

export const LANGUAGE_DATA: Record<Language, LanguageData> = { en, de, nl, zh };

type WordList = "functionWords" | "openers" | "abbreviations" | "emptyHeads";

export const wordSet = (list: WordList, languages: readonly Language[] = LANGUAGES): Set<string> =>
  new Set(languages.flatMap((language) => LANGUAGE_DATA[language][list].split(/\s+/).filter(Boolean)));
