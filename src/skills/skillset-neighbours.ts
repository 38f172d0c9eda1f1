import { normalize } from "../learn/matrix.ts";
import type { Weights } from "../learn/runtime.ts";
import {
  addSparse,
  asRow,
  columnsOf,
  packSparse,
  type Sparse,
  sparse,
  sparseProduct,
  unpackSparse,
} from "../learn/sparse.ts";
import { fitDictionary, tfIdf } from "../learn/tf-idf.ts";
import { topRows } from "../taxonomy/nearest.ts";

/** Each column's share of the votes of the most similar training postings, and the similarity of the nearest. */
export type Votes = { shares: Float32Array; nearest: number };

const [NEIGHBOURS, SHARPNESS] = [60, 2];
const [TERMS_A_POSTING, MOST_TERMS] = [80, 100_000];

function strongest({ ids, values }: Sparse): Sparse {
  const kept = topRows(values, TERMS_A_POSTING);
  return sparse(
    kept.map((i) => ids[i]),
    normalize(Float32Array.from(kept, (i) => values[i])),
  );
}

/** Indexes postings by the TF-IDF of their hashed terms. */
export function indexNeighbours(name: string, postings: number[][]): Weights {
  const dictionary = fitDictionary(postings, (terms) => terms, 2, MOST_TERMS);
  const rowOf = tfIdf(dictionary);
  const rows = postings.map((terms) => strongest(rowOf(terms)));
  return {
    [`${name}.terms`]: asRow(dictionary.terms),
    [`${name}.idf`]: asRow(dictionary.idf),
    ...packSparse(`${name}.postings`, columnsOf(rows, dictionary.terms.length)),
  };
}

/** `ballots` has a row for each indexed posting. */
export function createVoter(
  name: string,
  weights: Weights,
  ballots: Sparse[],
  columns: number,
): (terms: number[]) => Votes {
  const rowOf = tfIdf({ terms: weights[`${name}.terms`].data, idf: weights[`${name}.idf`].data });
  const postings = unpackSparse(`${name}.postings`, weights);
  return (terms) => {
    const similarities = sparseProduct(strongest(rowOf(terms)), postings, ballots.length);
    const voters = topRows(similarities, NEIGHBOURS);
    const total = voters.reduce((sum, voter) => sum + similarities[voter] ** SHARPNESS, 1e-6);
    const shares = new Float32Array(columns);
    for (const voter of voters) addSparse(shares, ballots[voter], similarities[voter] ** SHARPNESS / total);
    return { shares, nearest: similarities[voters[0]] };
  };
}
