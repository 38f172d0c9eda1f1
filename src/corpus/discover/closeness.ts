import { addScaled, dot, normalize, quantize, stack, sumBag } from "../../learn/matrix.ts";
import { embed, embeddedVectors } from "../../learn/vectors.ts";
import { createSearch, type Neighbour } from "../../taxonomy/nearest.ts";
import { wordsOf } from "../../text/doc.ts";

/** The bounds of the least similarity, and its value for a single seed. */
const [LOWEST, HIGHEST, SINGLE] = [0.12, 0.4, 0.35];
const SLACK = 0.82;
/** "Master Data" is near one seed of education, and "Hochschulreife" near several. */
const NEIGHBOURS = 3;
const TERMS_A_SEARCH = 2000;

/** Halfway between the nearest seed and the mean of the nearest few. */
const similarityOf = (found: Neighbour[]): number =>
  (found[0].similarity + found.reduce((sum, { similarity }) => sum + similarity, 0) / found.length) / 2;

/** The tuned table knows what means the same, and the base table what is of one field, once its mean is taken away. */
function createEmbedder(): (term: string) => Float32Array {
  const { base, tuned } = embeddedVectors();
  const pieces = [...Array(base.table.rows).keys()];
  const mean = normalize(sumBag(base.table, { ids: pieces, weights: pieces.map(() => 1) }));
  return (term) => {
    const words = wordsOf(term);
    const field = embed(base, words);
    addScaled(field, mean, -dot(field, mean));
    const vector = new Float32Array(field.length + tuned.table.columns);
    vector.set(normalize(field));
    vector.set(embed(tuned, words), field.length);
    return normalize(vector);
  };
}

/**
 * Each term's similarity to the seeds, and the least that counts as close: a little below what a typical seed has to
 * its fellows. Seeds that are much alike thus give a narrow list, and varied ones a wide one.
 */
export async function closeness(seeds: string[], terms: string[]): Promise<{ similarities: number[]; least: number }> {
  const vectorOf = createEmbedder();
  const vectors = seeds.map(vectorOf);
  const search = await createSearch(quantize(stack(vectors)));
  const similarities: number[] = [];
  for (let from = 0; from < terms.length; from += TERMS_A_SEARCH) {
    const found = await search(terms.slice(from, from + TERMS_A_SEARCH).map(vectorOf), NEIGHBOURS);
    similarities.push(...found.map(similarityOf));
  }
  if (seeds.length === 1) return { similarities, least: SINGLE };
  const fellows = (await search(vectors, NEIGHBOURS + 1)).map((found) => similarityOf(found.slice(1)));
  const typical = fellows.sort((a, b) => a - b)[(fellows.length - 1) >> 1];
  return { similarities, least: Math.max(LOWEST, Math.min(HIGHEST, SLACK * typical)) };
}
