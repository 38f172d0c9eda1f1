import { input, pairwise } from "../learn/graph.ts";
import { type Bag, rowOf, stack } from "../learn/matrix.ts";
import { compile } from "../learn/runtime.ts";
import { embed, type Vectors } from "../learn/vectors.ts";
import { memoize } from "../memoize.ts";
import { type Concept, namesOf } from "../taxonomy/concept.ts";
import { wordsOf } from "../text/doc.ts";
import { isContent, type Word, wordOf } from "../text/words.ts";

/** Xu's p: two words count as alike only above this cosine. */
export const WORD_THRESHOLD = 0.8;

const contentOf = (words: Word[]): string[] => words.filter(isContent).map(({ norm }) => norm);

function countsOf(words: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/**
 * WE-cos (Xu et al., equation 1): the cosine of two TF-IDF vectors, in which each pair of words counts as much as their
 * embeddings are alike. An occupation's text is its names and descriptions. Gives the similarity to each occupation.
 */
export async function createWecos(
  occupations: Concept[],
  vectors: Vectors,
): Promise<(words: Word[]) => Promise<Float32Array>> {
  const { columns } = vectors.table;
  const texts = occupations.map((concept) =>
    countsOf(contentOf([...namesOf(concept), ...Object.values(concept.descriptions ?? {})].flatMap(wordsOf))),
  );
  const holders = countsOf(texts.flatMap((text) => [...text.keys()]));
  const weightsOf = (text: Map<string, number>): number[] =>
    [...text].map(([word, count]) => count * Math.log((2 + texts.length) / (1 + (holders.get(word) ?? 0))));
  const known = [...holders.keys()];
  const places = new Map(known.map((word, place) => [word, place]));
  const embedded = (word: string): Float32Array => embed(vectors, [{ ...wordOf(word), norm: word }]);
  const table = stack(known.map(embedded), columns);
  const vectorOf = (word: string) => (places.has(word) ? rowOf(table, places.get(word) as number) : embedded(word));
  const cosines = await compile([pairwise(input("a", columns), input("b", columns))]);

  async function lengthOf(text: Map<string, number>): Promise<number> {
    if (text.size === 0) return 1;
    const [words, weights] = [stack([...text.keys()].map(vectorOf)), weightsOf(text)];
    const [{ data }] = await cosines({ a: words, b: words });
    let sum = 0;
    for (let i = 0; i < data.length; i++)
      if (data[i] > WORD_THRESHOLD) sum += data[i] * weights[Math.floor(i / text.size)] * weights[i % text.size];
    return Math.sqrt(sum) || 1;
  }

  const uses = known.map((): Bag => ({ ids: [], weights: [] }));
  for (const [at, text] of texts.entries()) {
    const [length, weights] = [await lengthOf(text), weightsOf(text)];
    for (const [i, word] of [...text.keys()].entries()) {
      const use = uses[places.get(word) as number];
      use.ids.push(at);
      use.weights.push(weights[i] / length);
    }
  }

  // One word at a time, so that its neighbours can't depend on the posting in which it first came up.
  const alikeTo = memoize(async (word): Promise<Bag> => {
    const alike: Bag = { ids: [], weights: [] };
    if (known.length === 0) return alike;
    const [{ data }] = await cosines({ a: stack([vectorOf(word)]), b: table });
    for (let place = 0; place < data.length; place++) {
      if (data[place] <= WORD_THRESHOLD) continue;
      alike.ids.push(place);
      alike.weights.push(data[place]);
    }
    return alike;
  }, 100_000);

  return async (words) => {
    const text = countsOf(contentOf(words));
    const [length, weights] = [await lengthOf(text), weightsOf(text)];
    const similarities = new Float32Array(texts.length);
    for (const [i, word] of [...text.keys()].entries()) {
      const alike = await alikeTo(word);
      for (const [j, place] of alike.ids.entries()) {
        const [use, weight] = [uses[place], (alike.weights[j] * weights[i]) / length];
        for (let k = 0; k < use.ids.length; k++) similarities[use.ids[k]] += weight * use.weights[k];
      }
    }
    return similarities;
  };
}
