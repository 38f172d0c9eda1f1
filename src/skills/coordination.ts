import type { Range } from "../learn/crf.ts";
import { keyOf, type Name, type NameIndex, type NameMatch, namesAt, startsName, trusts } from "../taxonomy/names.ts";
import type { Doc } from "../text/doc.ts";
import { wordSet } from "../text/languages/index.ts";
import { isContent } from "../text/words.ts";
import { overlapping, wordsIn } from "./ranges.ts";

/** The match covers the part that stands alone; `partner` is where the shared part is spelt out. */
export type ElidedMatch = NameMatch & { partner: Range };

const CONJUNCTIONS = new Set("and or und oder sowie bzw en of & , / 、 和 与 及 或 以及".split(" "));
/** The tokeniser often joins "ability" to the word before it. */
const EMPTY_HEAD = new RegExp(`(?<=.{2})(?:${[...wordSet("emptyHeads", ["zh"])].join("|")})$`);
const LONGEST_CONJUNCT = 3;
const LONGEST_LIST = 4;

const isHyphen = ({ tokens }: Doc, i: number): boolean => tokens[i]?.word.norm === "-" || tokens[i]?.word.norm === "–";

function isConjunction({ tokens, language }: Doc, i: number): boolean {
  const { norm, functionIn, shape } = tokens[i].word;
  if (!functionIn && shape !== "symbol") return false;
  if (norm === ".") return tokens[i - 1]?.word.norm === "bzw";
  return CONJUNCTIONS.has(norm) && (language === "nl" || norm !== "of");
}

/** The stretches of a sentence between its conjunctions. */
function conjunctsOf(doc: Doc, { from, to }: Range): Range[] {
  const conjuncts: Range[] = [];
  let start = from;
  for (let i = from; i <= to; i++) {
    if (i < to && !isConjunction(doc, i)) continue;
    if (i > start) conjuncts.push({ from: start, to: i });
    start = i + 1;
  }
  return conjuncts;
}

/** Commas alone make a list of whole items, as in "Python, streaming, Airflow". */
function isJoined({ tokens }: Doc, from: number, to: number): boolean {
  for (let i = from; i < to; i++) if (tokens[i].word.norm !== "," && CONJUNCTIONS.has(tokens[i].word.norm)) return true;
  return false;
}

const isWord = (doc: Doc, i: number): boolean => isContent(doc.tokens[i].word);

/** Where a key may be cut: inside a word only for a compound, which a hyphen announces, or in Chinese. */
function cutsOf(doc: Doc, range: Range, inWords: boolean): { key: string; cuts: number[] } {
  const words = wordsIn(doc, range);
  const key = keyOf(words);
  const cuts: number[] = [];
  if (inWords) for (let at = 2; at <= key.length - (doc.language === "zh" ? 2 : 3); at++) cuts.push(at);
  else for (let count = 1; count < words.length; count++) cuts.push(keyOf(words.slice(0, count)).length);
  return { key, cuts };
}

function nameOf(names: NameIndex, doc: Doc, modifier: string, head: string): Name | undefined {
  const bare = doc.language === "zh" ? head.replace(EMPTY_HEAD, "") : head;
  const found = namesAt(names, modifier, head) ?? (bare === head ? undefined : namesAt(names, modifier, bare));
  return found?.find((name) => trusts(name, doc));
}

/** "Projekt- und Prozessmanagement", "written and verbal communication": the head stands in a later conjunct. */
function sharedHead(names: NameIndex, doc: Doc, [{ from, to }, ...later]: Range[]): ElidedMatch | undefined {
  const open = to - from > 1 && isHyphen(doc, to - 1);
  const last = open ? to - 2 : to - 1;
  if (!isWord(doc, last)) return undefined;
  const { norm, stem } = doc.tokens[last].word;
  const stubs = (open ? [norm, stem] : [stem]).filter((stub) => startsName(names, stub));
  if (stubs.length === 0) return undefined;
  for (const next of later) {
    const joined = open || isJoined(doc, to, next.from);
    for (let end = Math.min(next.to, next.from + LONGEST_CONJUNCT); joined && end > next.from; end--) {
      if (!isWord(doc, next.from) || !isWord(doc, end - 1)) continue;
      const partner = { from: next.from, to: end };
      const { key, cuts } = cutsOf(doc, partner, open || doc.language === "zh");
      for (const at of cuts) {
        for (const stub of stubs) {
          const name = nameOf(names, doc, stub, key.slice(at));
          if (name) return { from: last, to, name, sure: true, partner };
        }
      }
    }
    // Only bare items stand between a stub and its head.
    if (next.to - next.from > (isHyphen(doc, next.to - 1) ? 2 : 1)) break;
  }
  return undefined;
}

/** "Datenanalyse und -visualisierung", "data analysis and visualisation": the modifier stands in an earlier conjunct. */
function sharedModifier(names: NameIndex, doc: Doc, [{ from, to }, ...earlier]: Range[]): ElidedMatch | undefined {
  const open = to - from > 1 && isHyphen(doc, from);
  const first = open ? from + 1 : from;
  if (!isWord(doc, first)) return undefined;
  for (const before of earlier) {
    const joined = open || isJoined(doc, before.to, from);
    for (let start = Math.max(before.from, before.to - LONGEST_CONJUNCT); joined && start < before.to; start++) {
      if (!isWord(doc, start) || !(open || doc.language === "zh" || startsName(names, doc.tokens[start].word.stem)))
        continue;
      const partner = { from: start, to: before.to };
      const { key, cuts } = cutsOf(doc, partner, open || doc.language === "zh");
      for (const at of cuts) {
        const name = nameOf(names, doc, key.slice(0, at), doc.tokens[first].word.stem);
        if (name) return { from, to: first + 1, name, sure: true, partner };
      }
    }
    if (before.to - before.from > (isHyphen(doc, before.from) ? 2 : 1)) break;
  }
  return undefined;
}

/** Names of which a list spells out only a part, in the order of the text. `spelt` are those written in full. */
export function elidedNames(names: NameIndex, doc: Doc, spelt: (Range & { proper: boolean })[]): ElidedMatch[] {
  const found: ElidedMatch[] = [];
  const keep = (match: ElidedMatch | undefined): void => {
    if (!match || found.at(-1)?.to === match.to) return;
    const hyphenated = isHyphen(doc, match.from) || isHyphen(doc, match.to - 1);
    // A word that ends a longer name, or is a product's, has no part missing.
    const complete = overlapping(spelt, match).some(
      ({ from, to, proper }) => from < match.from || to > match.to || (proper && !hyphenated),
    );
    if (!complete) found.push(match);
  };
  for (const sentence of doc.sentences) {
    const conjuncts = conjunctsOf(doc, sentence);
    for (let i = 0; conjuncts.length > 1 && i < conjuncts.length; i++) {
      if (i > 0) keep(sharedModifier(names, doc, conjuncts.slice(Math.max(0, i - LONGEST_LIST), i + 1).reverse()));
      if (i + 1 < conjuncts.length) keep(sharedHead(names, doc, conjuncts.slice(i, i + 1 + LONGEST_LIST)));
    }
  }
  return found;
}
