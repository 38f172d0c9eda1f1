import { normalize } from "./matrix.ts";
import type { Sparse } from "./sparse.ts";

/** Terms are hashes below this, so that a model stores no text. */
export const TERM_SLOTS = 1 << 22;

/** The terms that have a column, and each one's inverse document frequency. */
export type Dictionary = { terms: ArrayLike<number>; idf: ArrayLike<number> };

/** Keeps the `most` commonest of the terms that are in `least` documents or more. The weights are smoothed, as scikit-learn's. */
export function fitDictionary<T>(
  documents: T[],
  termsOf: (document: T) => number[],
  least: number,
  most: number,
): Dictionary {
  const [counts, lastSeen] = [new Int32Array(TERM_SLOTS), new Int32Array(TERM_SLOTS)];
  const common: number[] = [];
  documents.forEach((document, i) => {
    for (const term of termsOf(document)) {
      if (lastSeen[term] <= i && ++counts[term] === least) common.push(term);
      lastSeen[term] = i + 1;
    }
  });
  const terms = common.sort((a, b) => counts[b] - counts[a] || a - b).slice(0, most);
  return { terms, idf: terms.map((term) => 1 + Math.log((1 + documents.length) / (1 + counts[term]))) };
}

/** Gives a document's row at length 1. A term counts by the logarithm of its frequency. */
export function tfIdf({ terms, idf }: Dictionary): (terms: number[]) => Sparse {
  const columns = new Int32Array(TERM_SLOTS);
  for (let column = 0; column < terms.length; column++) columns[terms[column]] = column + 1;
  const counts = new Int32Array(terms.length);
  return (document) => {
    const found: number[] = [];
    for (const term of document)
      if (columns[term] > 0 && counts[columns[term] - 1]++ === 0) found.push(columns[term] - 1);
    const [ids, values] = [new Int32Array(found).sort(), new Float32Array(found.length)];
    for (let i = 0; i < ids.length; i++) {
      values[i] = (1 + Math.log(counts[ids[i]])) * idf[ids[i]];
      counts[ids[i]] = 0;
    }
    return { ids, values: normalize(values) };
  };
}
