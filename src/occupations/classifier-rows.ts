import { normalize, sumBag } from "../learn/matrix.ts";
import { hashed } from "../learn/random.ts";
import type { Weights } from "../learn/runtime.ts";
import { asRow, pruned, type Sparse } from "../learn/sparse.ts";
import { fitDictionary, TERM_SLOTS, tfIdf } from "../learn/tf-idf.ts";
import { bagOfWords } from "../learn/vectors.ts";
import type { WordVectors } from "../learn/word-vectors.ts";
import { memoize } from "../memoize.ts";
import type { Word } from "../text/words.ts";
import { FEATURES, type Reading } from "./classifier-reading.ts";

/** What an SVM or a forest reads: TF-IDF, the mean of word vectors, and the coder's answer. */
export type Source = "tf-idf" | "vectors" | "isco";

/** `isco` is the number of the coder's codes. */
export type RowShape = { sources: Source[]; isco: number };

/** Columns at length 1, and their `share` of a row's squared length. */
type Block = { columns: number; share: number; of: (reading: Reading) => Sparse };

const MOST_TERMS = 100_000;
const SHARES = { title: 0.3, text: 1, skills: 0.3, degrees: 0.05, letters: 0.7, isco: 1 };

const termOf = memoize((stem) => hashed(stem, TERM_SLOTS), 100_000);

const lettersOf = memoize((norm) => {
  const padded = ` ${norm} `;
  const sizes = norm >= "\u3400" ? [1, 2] : [2, 3, 4];
  return sizes.flatMap((size) =>
    Array.from({ length: padded.length - size + 1 }, (_, i) => hashed(padded.slice(i, i + size), TERM_SLOTS)),
  );
}, 50_000);

function wordsAndPairs(words: Word[]): number[] {
  const terms = words.map(({ stem }) => termOf(stem));
  for (let i = 1; i < words.length; i++)
    terms.push((Math.imul(terms[i - 1], 0x9e3779b1) + terms[i]) & (TERM_SLOTS - 1));
  return terms;
}

/** Each kind of term, and in how many postings one must be. */
const TERMS = [
  { name: "letters", least: 1, of: ({ title }: Reading) => title.flatMap(({ norm }) => lettersOf(norm)) } as const,
  ...FEATURES.map((name) => ({
    name,
    least: name === "text" ? 2 : 1,
    of: (reading: Reading) => wordsAndPairs(reading[name]),
  })),
];

/** The dictionaries that `rowsOf` needs. */
export function fitRows(readings: Reading[], { sources }: RowShape): Weights {
  const weights: Weights = {};
  for (const { name, least, of } of sources.includes("tf-idf") ? TERMS : []) {
    const { terms, idf } = fitDictionary(readings, of, least, MOST_TERMS);
    if (terms.length > 0) Object.assign(weights, { [`${name}.terms`]: asRow(terms), [`${name}.idf`]: asRow(idf) });
  }
  return weights;
}

function blocksOf(source: Source, { isco }: RowShape, weights: Weights, vectors: WordVectors): Block[] {
  if (source === "isco") return [{ columns: isco, share: SHARES.isco, of: (reading) => reading.isco }];
  if (source === "vectors") {
    return FEATURES.map((name) => ({
      columns: vectors.table.columns,
      share: SHARES[name] + (name === "title" ? SHARES.letters : 0),
      of: (reading) => pruned(normalize(sumBag(vectors.table, bagOfWords(vectors, reading[name])))),
    }));
  }
  return TERMS.filter(({ name }) => weights[`${name}.terms`]).map(({ name, of }) => {
    const rowOf = tfIdf({ terms: weights[`${name}.terms`].data, idf: weights[`${name}.idf`].data });
    return { columns: weights[`${name}.terms`].columns, share: SHARES[name], of: (reading) => rowOf(of(reading)) };
  });
}

/** Gives a posting's row: its blocks side by side, at length 1. */
export function rowsOf(
  shape: RowShape,
  weights: Weights,
  vectors: WordVectors,
): { columns: number; rowOf: (reading: Reading) => Sparse } {
  const blocks = shape.sources.flatMap((source) => blocksOf(source, shape, weights, vectors));
  return {
    columns: blocks.reduce((sum, { columns }) => sum + columns, 0),
    rowOf(reading) {
      const parts = blocks.map(({ of }) => of(reading));
      const size = parts.reduce((sum, { ids }) => sum + ids.length, 0);
      const row = { ids: new Int32Array(size), values: new Float32Array(size) };
      let [at, first] = [0, 0];
      parts.forEach(({ ids, values }, block) => {
        const gain = Math.sqrt(blocks[block].share);
        for (let i = 0; i < ids.length; i++, at++) {
          row.ids[at] = first + ids[i];
          row.values[at] = gain * values[i];
        }
        first += blocks[block].columns;
      });
      normalize(row.values);
      return row;
    },
  };
}
