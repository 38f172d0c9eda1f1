import { memoize } from "../memoize.ts";
import { findNames, indexNames, namesIn } from "../taxonomy/names.ts";
import { type Doc, wordsOf } from "../text/doc.ts";
import { isContent, type Word } from "../text/words.ts";

export type Fields = { title: Doc; text: Doc };

/**
 * The ways in which a label shows in a posting: word for word, even inside a longer label; as the longest name there,
 * in any inflection; with the roots of all its words in one sentence; and with them in the title.
 */
export const KINDS = ["literal", "named", "near", "titled"] as const;
export type Kind = (typeof KINDS)[number];

/** How often a label shows in each way, and how far into the text it first does, from 0 to 1. */
export type Match = Record<Kind, number> & { first: number };

export type Matches = {
  byLabel: Map<number, Match>;
  /** The share of a label's words that the posting has anywhere, a rare word counting more. */
  shareOf: (label: number) => number;
};

const ROOT_LETTERS = 6;

/** "administrator" and "administration" share a root, and so do "plan" and "planning". */
const rootOfStem = memoize(
  (stem) => stem.replace(/(?<=.{3})(?:(?<=(.))\1?(?:ing|ed|er)|e)$/, "").slice(0, ROOT_LETTERS),
  50_000,
);
const rootOf = ({ stem }: Word): string => rootOfStem(stem);

export function createMatcher(labels: string[]): (fields: Fields) => Matches {
  const names = indexNames(namesIn(labels.map((label) => ({ id: label, names: { und: [label] } }))));
  const words = labels.map(wordsOf);
  const roots = words.map((list) => [...new Set(list.filter(isContent).map(rootOf))]);
  const uses = new Map<string, number>();
  for (const root of roots.flat()) uses.set(root, (uses.get(root) ?? 0) + 1);
  const rarity = (root: string): number => Math.log(1 + labels.length / (uses.get(root) as number));
  // A label is filed under its rarest root, so that a common word brings up few labels.
  const filed = new Map<string, { label: number; offset: number }[]>();
  roots.forEach((list, label) => {
    const [rarest] = list.toSorted((a, b) => rarity(b) - rarity(a));
    const others = filed.get(rarest) ?? [];
    filed.set(rarest, others);
    others.push({ label, offset: words[label].findIndex((word) => rootOf(word) === rarest) });
  });

  return ({ title, text }) => {
    const byLabel = new Map<number, Match>();
    const anywhere = new Set<string>();
    for (const doc of [title, text]) {
      const note = (label: number, kind: Kind, at: number): void => {
        const match = byLabel.get(label) ?? { literal: 0, named: 0, near: 0, titled: 0, first: 1 };
        byLabel.set(label, match);
        match[kind]++;
        match.first = Math.min(match.first, doc === title ? 0 : at / doc.tokens.length);
      };
      for (const { from, name } of findNames(names, doc)) note(name.concept, "named", from);
      for (const { from, to } of doc.sentences) {
        const inOrder = doc.tokens.slice(from, to).map(({ word }) => rootOf(word));
        const present = new Set(inOrder);
        inOrder.forEach((root, i) => {
          anywhere.add(root);
          for (const { label, offset } of filed.get(root) ?? []) {
            if (!roots[label].every((other) => present.has(other))) continue;
            note(label, doc === title ? "titled" : "near", from + i);
            if (words[label].every(({ norm }, j) => doc.tokens[from + i - offset + j]?.word.norm === norm))
              note(label, "literal", from + i);
          }
        });
      }
    }
    const weigh = (list: string[]): number => list.reduce((sum, root) => sum + rarity(root), 0);
    return {
      byLabel,
      shareOf: (label) => weigh(roots[label].filter((root) => anywhere.has(root))) / (weigh(roots[label]) || 1),
    };
  };
}
