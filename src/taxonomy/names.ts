import type { Range } from "../learn/crf.ts";
import { withoutLink } from "../text/compounds.ts";
import { type Doc, remembered, wordsOf } from "../text/doc.ts";
import { EMPTY_HASH, flagsAt, hashOn, indexKeys, type Keys, PREFIX, placeOf, WHOLE } from "../text/keys.ts";
import { LANGUAGES, type Language, wordSet } from "../text/languages/index.ts";
import { byWord, stemOf, type Word } from "../text/words.ts";
import type { Concept } from "./concept.ts";

/** A name as it is looked up. */
export type Name = {
  /** Its stems run together, so that "Power BI", "PowerBI" and "power-bi" are one. */
  key: string;
  concept: number;
  /** One bit for each of `LANGUAGES` in whose postings it can be trusted: Dutch "lassen" is welding, German is not. */
  trustedIn: number;
  /** For a proper name, which does not inflect, its exact norm. Otherwise empty. */
  proper: string;
  /** An acronym is trusted only in capitals. */
  acronym: boolean;
};

/** `sure` is false where the words may well mean something else. */
export type NameMatch = Range & { name: Name; sure: boolean };

export type NameIndex = {
  byKey: { get: (key: string) => Name[] | undefined; keys: () => Set<string> };
  names: Name[];
  keys: Keys;
  /** False where no key has a Chinese character. */
  chinese: boolean;
};

const ALL_LANGUAGES = (1 << LANGUAGES.length) - 1;
const LONGEST_NAME = 16;
const EMPTY_HEADS = [...wordSet("emptyHeads", ["de", "nl"])];

const isJoiner = (word: Word): boolean => word.shape === "symbol" && word.norm === "-";
const joined = (words: Word[], form: "stem" | "norm"): string =>
  words.reduce((key, word) => (isJoiner(word) ? key : key + word[form]), "");
export const keyOf = (words: Word[]): string => joined(words, "stem");

/** "Java (computer programming)" is written "Java". */
export const withoutQualifier = (name: string): string => name.replace(/(?<=\S) \([^()]*\)$/, "");

/** "Amazon Web Services (AWS)" is also written in two shorter ways. */
function spellingsOf(name: string): string[] {
  const short = withoutQualifier(name);
  if (short === name) return [name];
  const qualifier = name.slice(short.length + 2, -1);
  const abbreviates = /^[A-Z]{2,6}$/.test(qualifier) && short.length > 2 * qualifier.length;
  return abbreviates && short[0].toUpperCase() === qualifier[0] ? [name, short, qualifier] : [name, short];
}

export function namesIn(concepts: Concept[]): Name[] {
  return concepts.flatMap(({ names, ambiguous = [], group }, concept) => {
    if (group) return [];
    const found = new Map<string, Name>();
    for (const [language, list] of Object.entries(names)) {
      const index = LANGUAGES.indexOf(language as Language);
      for (const text of list.flatMap(spellingsOf)) {
        const words = wordsOf(text);
        const [key, norm] = [keyOf(words), joined(words, "norm")];
        const unsure = ambiguous.includes(text);
        const trustedIn = unsure ? 0 : language === "de" || language === "nl" ? 1 << index : ALL_LANGUAGES;
        const earlier = found.get(norm);
        if (earlier) earlier.trustedIn |= earlier.trustedIn && trustedIn;
        if (earlier || !key || words.length > LONGEST_NAME) continue;
        const proper = words.length === 1 && language !== "de" && /^[.\p{Lu}]|^.\p{Lu}/u.test(text) ? norm : "";
        found.set(norm, { key, concept, trustedIn, proper, acronym: /^[A-Z]{1,4}$/.test(text) });
      }
    }
    return [...found.values()];
  });
}

export const formatName = ({ key, concept, trustedIn, proper, acronym }: Name): string =>
  [key, concept, trustedIn, proper, acronym ? 1 : ""].join("\t");

export function parseName(line: string): Name {
  const [key, concept, trustedIn, proper, acronym] = line.split("\t");
  return { key, concept: Number(concept), trustedIn: Number(trustedIn), proper, acronym: acronym !== "" };
}

/** The names whose key has this hash and is this key. */
function namesWith({ names, keys }: Pick<NameIndex, "names" | "keys">, hash: number, key: string): Name[] | undefined {
  const found: Name[] = [];
  for (let at = placeOf(keys, hash); at >= 0; at = placeOf(keys, hash, at))
    if (names[at].key === key) found.push(names[at]);
  return found.length > 0 ? found : undefined;
}

export function indexNames(names: Name[]): NameIndex {
  const keys = indexKeys(names.length, (at) => names[at].key);
  const byKey: NameIndex["byKey"] = {
    get: (key) => namesWith({ names, keys }, hashOn(EMPTY_HASH, key), key),
    keys: () => new Set(names.map(({ key }) => key)),
  };
  return { byKey, names, keys, chinese: names.some(({ key }) => /[\u3400-\uffff]/.test(key)) };
}

export const trusts = ({ trustedIn }: Name, { language }: Doc): boolean =>
  (trustedIn & (1 << LANGUAGES.indexOf(language ?? "en"))) !== 0;

/** False where no key starts like this; true does not prove that one does. */
export const startsName = ({ keys }: NameIndex, prefix: string): boolean =>
  (flagsAt(keys, hashOn(EMPTY_HASH, prefix)) & PREFIX) !== 0;

/** The names whose key is these two parts. */
export function namesAt(index: NameIndex, first: string, second: string): Name[] | undefined {
  const hash = hashOn(hashOn(EMPTY_HASH, first), second);
  return flagsAt(index.keys, hash) & WHOLE ? namesWith(index, hash, first + second) : undefined;
}

const NO_SUBJECTS: { norm: string; stem: string }[] = [];

/** "Vertriebserfahrung" is about "Vertrieb". */
const subjectsOf = byWord(({ norm }) => {
  const head = EMPTY_HEADS.find((head) => norm.length > head.length + 2 && norm.endsWith(head));
  return head ? withoutLink(norm.slice(0, -head.length)).map((norm) => ({ norm, stem: stemOf(norm) })) : NO_SUBJECTS;
});

function matchOf(doc: Doc, from: number, to: number, names: Name[] | undefined, norm: string): NameMatch | undefined {
  let best: NameMatch | undefined;
  for (const name of names ?? []) {
    if (name.proper && name.proper !== norm && `${name.proper}s` !== norm) continue;
    // "R or" does not spell "RoR".
    if (
      name.proper &&
      to - from > 1 &&
      doc.tokens[to - 1].word.functionIn &&
      doc.tokens[to - 2].end < doc.tokens[to - 1].start
    )
      continue;
    const sure = trusts(name, doc) && (!name.acronym || /^[A-Z]{2}|^[A-Z]$/.test(doc.tokens[from].word.text));
    if (!best || (sure && !best.sure)) best = { from, to, name, sure };
  }
  return best;
}

function longestMatch(index: NameIndex, doc: Doc, from: number, limit: number): NameMatch | undefined {
  const { tokens } = doc;
  let best: NameMatch | undefined;
  let hash = EMPTY_HASH;
  for (let to = from + 1; to <= limit; to++) {
    const { word } = tokens[to - 1];
    if (isJoiner(word)) continue;
    hash = to === from + 1 ? word.hash : hashOn(hash, word.stem);
    const flags = flagsAt(index.keys, hash);
    if (!(flags & PREFIX)) break;
    if (!(flags & WHOLE) || placeOf(index.keys, hash) < 0) continue;
    let [key, norm] = ["", ""];
    for (let i = from; i < to; i++) {
      if (isJoiner(tokens[i].word)) continue;
      key += tokens[i].word.stem;
      norm += tokens[i].word.norm;
    }
    const first = tokens[from].word;
    // "a pi" does not spell "API".
    if (to - from > 1 && first.functionIn && first.shape === "lower" && key.length < 10) continue;
    best = matchOf(doc, from, to, namesWith(index, hash, key), norm) ?? best;
  }
  if (best || tokens[from].word.norm.length < 9) return best;
  for (const { norm, stem } of subjectsOf(tokens[from].word)) {
    const match = matchOf(doc, from, from + 1, index.byKey.get(stem), norm);
    if (match) return { ...match, sure: true };
  }
  return undefined;
}

/** The names in a text, longest first, without overlaps and within sentences. The tagger and the linker both ask. */
export function findNames(index: NameIndex, doc: Doc): NameMatch[] {
  return remembered(doc, index, () => {
    const found: NameMatch[] = [];
    for (const sentence of doc.sentences) {
      for (let from = sentence.from; from < sentence.to; from++) {
        const match = isJoiner(doc.tokens[from].word) ? undefined : longestMatch(index, doc, from, sentence.to);
        if (!match) continue;
        found.push(match);
        from = match.to - 1;
      }
    }
    return found;
  });
}
