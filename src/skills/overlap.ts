import { dot, sumBag } from "../learn/matrix.ts";
import { bagOfWords, embeddedVectors } from "../learn/vectors.ts";
import { memoize } from "../memoize.ts";
import { withoutQualifier } from "../taxonomy/names.ts";
import { wordsOf } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import { isContent, type Word, wordOf } from "../text/words.ts";
import { byConcept, type Vocabulary } from "./vocabulary.ts";

/** A word of a name: what to look for, and its share of the name's meaning. */
type Part = { needle: string; share: number };

/** The greatest share of one of a concept's names that a text holds, in any order; and that of its label. */
export type Overlap = (concept: number, text: Stems) => { name: number; label: number };

export type Stems = { joined: string; language: Language };

/** Shorter stems turn up inside other words by chance. */
const SHORTEST_INSIDE = 5;
const MOST_NAMES = 12;

/** How much a word says: the length of its vector. */
export const weightOf: (text: string) => number = memoize((text) => {
  const { tuned } = embeddedVectors();
  const vector = sumBag(tuned.table, bagOfWords(tuned, [wordOf(text)]));
  return Math.sqrt(dot(vector, vector));
}, 100_000);

export const stemsOf = (words: Word[], language: Language | null): Stems => ({
  joined: ` ${words.map((word) => word.stem).join(" ")} `,
  language: language ?? "en",
});

function partsOf(name: string): Part[] {
  const words = wordsOf(withoutQualifier(name)).filter(isContent);
  const total = words.reduce((sum, word) => sum + weightOf(word.text), 1e-9);
  return words.map(({ text, stem, shape }) => ({
    needle: stem.length >= SHORTEST_INSIDE || shape === "han" ? stem : ` ${stem} `,
    share: weightOf(text) / total,
  }));
}

export function createOverlap({ concepts }: Vocabulary): Overlap {
  const namesIn = memoize(
    (language) =>
      byConcept((concept) => {
        const { names } = concepts[concept];
        return (names[language] ?? names.en ?? Object.values(names)[0] ?? []).slice(0, MOST_NAMES).map(partsOf);
      }),
    10,
  );
  return (concept, { joined, language }) => {
    const shares = namesIn(language)(concept).map((parts) =>
      parts.reduce((sum, { needle, share }) => (joined.includes(needle) ? sum + share : sum), 0),
    );
    return { name: Math.max(0, ...shares), label: shares[0] ?? 0 };
  };
}
