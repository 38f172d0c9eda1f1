import type { Range } from "../learn/crf.ts";
import { memoize } from "../memoize.ts";
import { withoutLink } from "../text/compounds.ts";
import { type Doc, wordsOf } from "../text/doc.ts";
import { LANGUAGES, type Language, wordSet } from "../text/languages/index.ts";
import { stemOf, type Word } from "../text/words.ts";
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
  filter: Uint8Array;
};

const [PREFIX, WHOLE] = [1, 2];
const ALL_LANGUAGES = (1 << LANGUAGES.length) - 1;
const LONGEST_NAME = 16;
const EMPTY_HEADS = [...wordSet("emptyHeads", ["de", "nl"])];

const isJoiner = (word: Word): boolean => word.norm === "-";
const joined = (words: Word[], form: "stem" | "norm"): string =>
  words.reduce((key, word) => (isJoiner(word) ? key : key + word[form]), "");
export const keyOf = (words: Word[]): string => joined(words, "stem");
const nextHash = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193) ^ (hash >>> 15);

function hashOn(start: number, text: string): number {
  let hash = start;
  for (let i = 0; i < text.length; i++) hash = nextHash(hash, text.charCodeAt(i));
  return hash;
}

// Two bits a slot: the filter is read for every token, and must fit the processor's cache.
const slotOf = (filter: Uint8Array, hash: number): number => (hash >>> 2) & (filter.length - 1);
const flagsAt = (filter: Uint8Array, hash: number): number => filter[slotOf(filter, hash)] >> (2 * (hash & 3));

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

export function indexNames(names: Name[]): NameIndex {
  // Hashes of all prefixes: most words start no name, and are dismissed without building a string.
  const filter = new Uint8Array(2 ** Math.ceil(Math.log2(12 * names.length + 64)));
  // Chains of the names that share a hash. A Map of ESCO's keys takes several times as long to fill.
  const [firsts, nexts] = [new Int32Array(filter.length / 8).fill(-1), new Int32Array(names.length)];
  for (let at = names.length - 1; at >= 0; at--) {
    const { key } = names[at];
    let hash = 1;
    for (let i = 0; i < key.length; i++) {
      hash = nextHash(hash, key.charCodeAt(i));
      filter[slotOf(filter, hash)] |= (i === key.length - 1 ? PREFIX | WHOLE : PREFIX) << (2 * (hash & 3));
    }
    nexts[at] = firsts[hash & (firsts.length - 1)];
    firsts[hash & (firsts.length - 1)] = at;
  }
  function get(key: string): Name[] | undefined {
    const found: Name[] = [];
    for (let at = firsts[hashOn(1, key) & (firsts.length - 1)]; at >= 0; at = nexts[at]) {
      if (names[at].key === key) found.push(names[at]);
    }
    return found.length > 0 ? found : undefined;
  }
  return { byKey: { get, keys: () => new Set(names.map(({ key }) => key)) }, filter };
}

export const trusts = ({ trustedIn }: Name, { language }: Doc): boolean =>
  (trustedIn & (1 << LANGUAGES.indexOf(language ?? "en"))) !== 0;

/** False where no key starts like this; true does not prove that one does. */
export const startsName = ({ filter }: NameIndex, prefix: string): boolean =>
  (flagsAt(filter, hashOn(1, prefix)) & PREFIX) !== 0;

/** The names whose key is these two parts. */
export const namesAt = ({ byKey, filter }: NameIndex, first: string, second: string): Name[] | undefined =>
  flagsAt(filter, hashOn(hashOn(1, first), second)) & WHOLE ? byKey.get(first + second) : undefined;

/** "Vertriebserfahrung" is about "Vertrieb". */
const subjectsOf: (norm: string) => string[] = memoize((norm) => {
  const head = EMPTY_HEADS.find((head) => norm.length > head.length + 2 && norm.endsWith(head));
  return head ? withoutLink(norm.slice(0, -head.length)) : [];
}, 50_000);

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

function longestMatch({ byKey, filter }: NameIndex, doc: Doc, from: number, limit: number): NameMatch | undefined {
  const { tokens } = doc;
  let best: NameMatch | undefined;
  let hash = 1;
  for (let to = from + 1; to <= limit; to++) {
    const { word } = tokens[to - 1];
    if (isJoiner(word)) continue;
    hash = hashOn(hash, word.stem);
    const flags = flagsAt(filter, hash);
    if (!(flags & PREFIX)) break;
    if (!(flags & WHOLE)) continue;
    let [key, norm] = ["", ""];
    for (let i = from; i < to; i++) {
      if (isJoiner(tokens[i].word)) continue;
      key += tokens[i].word.stem;
      norm += tokens[i].word.norm;
    }
    const first = tokens[from].word;
    // "a pi" does not spell "API".
    if (to - from > 1 && first.functionIn && first.shape === "lower" && key.length < 10) continue;
    best = matchOf(doc, from, to, byKey.get(key), norm) ?? best;
  }
  if (best || tokens[from].word.norm.length < 9) return best;
  for (const subject of subjectsOf(tokens[from].word.norm)) {
    const match = matchOf(doc, from, from + 1, byKey.get(stemOf(subject)), subject);
    if (match) return { ...match, sure: true };
  }
  return undefined;
}

/** The names in a text, longest first, without overlaps and within sentences. */
export function findNames(index: NameIndex, doc: Doc): NameMatch[] {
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
}
