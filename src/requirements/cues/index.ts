import { LANGUAGES, type Language } from "../../text/languages/index.ts";
import { type Matcher, matcherOf } from "../matcher.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { nl } from "./nl.ts";
import type { Cues, LanguageCues } from "./types.ts";
import { zh } from "./zh.ts";

export const LANGUAGE_CUES: Record<Language, LanguageCues> = { en, de, nl, zh };

export type Matchers = {
  [Name in keyof Cues]: Cues[Name] extends string ? Matcher : Matcher<Exclude<keyof Cues[Name] & string, "ignore">>;
};

type Table = Record<string, string | undefined>;

function compile(languages: readonly Language[]): Matchers {
  const entries = (Object.keys(en.cues) as (keyof Cues)[]).map((name) => {
    const tableIn = (language: Language): Table => {
      const cue = LANGUAGE_CUES[language].cues[name];
      return typeof cue === "string" ? { cue } : cue;
    };
    const labels = Object.keys({ ignore: "", ...tableIn("en") });
    const merged = labels.map((label) => [label, languages.map((one) => tableIn(one)[label] ?? "").join("\n")]);
    return [name, matcherOf(Object.fromEntries(merged))];
  });
  return Object.fromEntries(entries);
}

const compiled = new Map<Language | null, Matchers>();

/** Whose cues a posting is read with: its language's and the English ones, which all borrow; for null, everyone's. */
export const languagesFor = (language: Language | null): Language[] =>
  language ? [...new Set([language, "en" as const])] : LANGUAGES.toReversed();

export function cuesFor(language: Language | null): Matchers {
  let matchers = compiled.get(language);
  if (!matchers) {
    matchers = compile(languagesFor(language));
    compiled.set(language, matchers);
  }
  return matchers;
}
