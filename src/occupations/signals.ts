import { input, matmul, weight } from "../learn/graph.ts";
import { dequantize, stack, type Table, transposed } from "../learn/matrix.ts";
import { compile } from "../learn/runtime.ts";
import { embed, type Vectors } from "../learn/vectors.ts";
import { topRows } from "../taxonomy/nearest.ts";
import type { Evidence } from "./coder-network.ts";
import { compareGrams } from "./name-grams.ts";
import { keyWords, type SchemeIndex } from "./scheme-index.ts";

/** How well a posting fits each occupation of a scheme. */
export type Signals = {
  /** The cosines of the title and of the text with the occupation as a whole. */
  title: Float32Array;
  text: Float32Array;
  /** For the name nearest to the title: the cosine of their vectors plus that of their n-grams. */
  name: Float32Array;
  /** The greatest share of a name's n-grams that the title has. */
  cover: Float32Array;
};

/** Only so many occupations have each name's vector compared. For the others, the centroid stands in. */
const SHORTLIST = 20;
const SHORTLIST_GRAM_WEIGHT = 0.6;

function cosineWith({ data, columns, scales }: Table, row: number, vector: Float32Array): number {
  let sum = 0;
  for (let i = 0, at = row * columns; i < columns; i++) sum += vector[i] * data[at + i];
  return sum * (scales?.[row] ?? 1);
}

export async function createSignals(
  index: SchemeIndex,
  vectors: Vectors,
): Promise<(evidence: Evidence) => Promise<Signals>> {
  const { centroids, names, firstNames, lengths } = index;
  const count = centroids.rows;
  const network = await compile(
    [matmul(input("queries", centroids.columns), weight("centroids", centroids.columns, count))],
    { constants: { centroids: transposed(dequantize(centroids)) } },
  );
  // Shared by all postings: nothing is awaited while it is in use.
  const products = new Float32Array(names.rows);

  return async (evidence) => {
    const words = keyWords(evidence.title);
    const whole = embed(vectors, words);
    const [{ data }] = await network({ queries: stack([whole, embed(vectors, evidence.body)]) });
    const [title, text] = [data.subarray(0, count), data.subarray(count)];
    const [name, cover, rough] = [0, 1, 2].map(() => new Float32Array(count));
    if (words.length === 0) return { title, text, name, cover };

    const length = compareGrams(index, words, products);
    for (let at = 0; at < count; at++) {
      let likeness = 0;
      let share = 0;
      for (let row = firstNames[at], end = firstNames[at + 1]; row < end; row++) {
        const product = products[row];
        const own = lengths[row];
        // Compared before dividing: this runs for every name of the scheme.
        if (product > likeness * own) likeness = product / own;
        if (product > share * own * own) share = product / (own * own);
      }
      name[at] = title[at] + likeness / length;
      rough[at] = title[at] + (SHORTLIST_GRAM_WEIGHT * likeness) / length;
      cover[at] = share;
    }
    for (const at of topRows(rough, SHORTLIST)) {
      name[at] = -1;
      for (let row = firstNames[at]; row < firstNames[at + 1]; row++) {
        name[at] = Math.max(name[at], cosineWith(names, row, whole) + products[row] / lengths[row] / length);
      }
    }
    return { title, text, name, cover };
  };
}
