import { dot, sumBag } from "../learn/matrix.ts";
import { bagOfWords, embeddedVectors } from "../learn/vectors.ts";
import { memoize } from "../memoize.ts";
import { withoutQualifier } from "../taxonomy/names.ts";
import { wordsOf } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import { byWord, isContent, type Word } from "../text/words.ts";
import { byConcept, type Vocabulary } from "./vocabulary.ts";

/**
 * A concept's names, flat, because they are read at random: the distinct words to look for, and for each name its
 * count of words, then each word's place in `needles` and its share of the name's meaning.
 */
type Wording = { needles: string[]; names: number[] };

/** The greatest share of one of a concept's names that a text holds, in any order; and that of its label. */
export type Overlap = (concept: number, text: Stems) => { name: number; label: number };

export type Stems = { joined: string; language: Language };

/** Shorter stems turn up inside other words by chance. */
const SHORTEST_INSIDE = 5;
const MOST_NAMES = 12;

const padded: (stem: string) => string = memoize((stem) => ["", stem, ""].join(" "), 100_000);

/** How much a word says: the length of its vector. */
export const weightOf: (word: Word) => number = byWord((word) => {
  const { tuned } = embeddedVectors();
  const vector = sumBag(tuned.table, bagOfWords(tuned, [word]));
  return Math.sqrt(dot(vector, vector));
});

export const stemsOf = (words: Word[], language: Language | null): Stems => ({
  joined: ` ${words.map((word) => word.stem).join(" ")} `,
  language: language ?? "en",
});

function wordingOf(names: string[]): Wording {
  const wording: Wording = { needles: [], names: [] };
  for (const name of names) {
    const words = wordsOf(withoutQualifier(name)).filter(isContent);
    const total = words.reduce((sum, word) => sum + weightOf(word), 1e-9);
    wording.names.push(words.length);
    for (const word of words) {
      const { stem, shape } = word;
      const needle = stem.length >= SHORTEST_INSIDE || shape === "han" ? stem : padded(stem);
      if (!wording.needles.includes(needle)) wording.needles.push(needle);
      wording.names.push(wording.needles.indexOf(needle), weightOf(word) / total);
    }
  }
  return wording;
}

export function createOverlap({ concepts }: Vocabulary): Overlap {
  const wordingIn = memoize(
    (language) =>
      byConcept((concept) => {
        const { names } = concepts[concept];
        return wordingOf((names[language] ?? names.en ?? Object.values(names)[0] ?? []).slice(0, MOST_NAMES));
      }),
    10,
  );
  return (concept, { joined, language }) => {
    const { needles, names } = wordingIn(language)(concept);
    const present = needles.map((needle) => joined.includes(needle));
    const best = { name: 0, label: 0 };
    for (let at = 0; at < names.length; at += 1 + 2 * names[at]) {
      let share = 0;
      for (let i = 0; i < names[at]; i++) if (present[names[at + 1 + 2 * i]]) share += names[at + 2 + 2 * i];
      if (at === 0) best.label = share;
      best.name = Math.max(best.name, share);
    }
    return best;
  };
}
