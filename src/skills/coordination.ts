import type { Range } from "../learn/crf.ts";
import { keyOf, type NameIndex, type NameMatch } from "../taxonomy/names.ts";
import type { Doc } from "../text/doc.ts";

const CONJUNCTION = /^(?:and|or|und|oder|sowie|bzw|en|of|&|,|\/|、|和|与|及|或)$/;
const LONGEST_CONJUNCT = 3;

/** The stretches between conjunctions, if there is a conjunction. */
function conjunctsOf({ tokens, language }: Doc, { from, to }: Range): Range[] {
  const conjuncts: Range[] = [];
  let start = from;
  for (let i = from; i <= to; i++) {
    const norm = tokens[i]?.word.norm;
    if (i < to && !(CONJUNCTION.test(norm) && (norm !== "of" || language === "nl"))) continue;
    if (i > start) conjuncts.push({ from: start, to: i });
    start = i + 1;
  }
  return conjuncts.length > 1 ? conjuncts : [];
}

/**
 * Names of which a list spells out only a part: "Projekt- und Prozessmanagement", "Datenanalyse und -visualisierung",
 * "written and verbal communication". Each match covers the part that stands alone.
 */
export function elidedNames({ byKey }: NameIndex, doc: Doc, range: Range): NameMatch[] {
  const conjuncts = conjunctsOf(doc, range);
  const key = (from: number, to: number): string => keyOf(doc.tokens.slice(from, to).map((token) => token.word));
  const isHyphen = (i: number): boolean => /^[-–]$/.test(doc.tokens[i].word.norm);
  /** Where a key may be cut: inside a word only for a compound, which a hyphen announces, or in Chinese. */
  const cuts = ({ from, to }: Range, inWords: boolean): [string, string][] => {
    const whole = key(from, to);
    const places = inWords
      ? Array.from({ length: whole.length - 1 }, (_, i) => i + 1)
      : Array.from({ length: to - from - 1 }, (_, i) => key(from, from + i + 1).length);
    return places.map((at) => [whole.slice(0, at), whole.slice(at)]);
  };
  const found: NameMatch[] = [];
  const tryKeys = (from: number, to: number, keys: string[]): boolean => {
    const name = keys.map((key) => byKey.get(key)?.find((name) => name.trustedIn && !name.proper)).find(Boolean);
    if (name) found.push({ from, to, name, sure: true });
    return name !== undefined;
  };
  const chinese = doc.language === "zh";
  const upTo = (count: number): number[] => Array.from({ length: Math.min(count, LONGEST_CONJUNCT) }, (_, i) => i + 1);
  conjuncts.forEach(({ from, to }, i) => {
    const open = isHyphen(to - 1) && to - from > 1;
    const at = open ? to - 2 : to - 1;
    const stub = open ? doc.tokens[at].word.norm : key(at, to);
    const heads = conjuncts
      .slice(i + 1, i + 1 + LONGEST_CONJUNCT)
      .flatMap((next) =>
        upTo(next.to - next.from).flatMap((size) => cuts({ from: next.from, to: next.from + size }, open || chinese)),
      );
    if (
      tryKeys(
        at,
        to,
        heads.flatMap(([, head]) => (head.length > 1 ? [stub + head, key(at, to) + head] : [])),
      ) ||
      i === 0
    )
      return;
    const tail = isHyphen(from) && to - from > 1;
    const first = tail ? from + 1 : from;
    const before = conjuncts[i - 1];
    const modifiers = upTo(before.to - before.from).flatMap((size) =>
      cuts({ from: before.to - size, to: before.to }, tail || chinese),
    );
    tryKeys(
      from,
      first + 1,
      modifiers.flatMap(([modifier]) => (modifier.length > 1 ? [modifier + key(first, first + 1)] : [])),
    );
  });
  return found;
}
