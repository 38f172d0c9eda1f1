import { hashed } from "../learn/random.ts";
import { memoize } from "../memoize.ts";
import type { Word } from "../text/words.ts";

/** Character n-gram TF-IDF over names. Those that have gram `g` are `holders[starts[g]…starts[g + 1]]`. */
export type GramIndex = { starts: Int32Array; holders: Int32Array; rarity: Float32Array; lengths: Float32Array };

const GRAMS = 2 ** 17;

const gramsOfWord = memoize((stem) => {
  const [padded, sizes] = stem >= "\u3400" ? [stem, [1, 2]] : [`<${stem}>`, [3, 4]];
  return sizes.flatMap((size) =>
    Array.from({ length: padded.length - size + 1 }, (_, i) => hashed(padded.slice(i, i + size), GRAMS)),
  );
}, 50_000);

const gramsOf = (words: Word[]): number[] => [...new Set(words.flatMap(({ stem }) => gramsOfWord(stem)))];

const lengthOf = (grams: number[], rarity: Float32Array): number =>
  Math.sqrt(grams.reduce((sum, gram) => sum + rarity[gram] ** 2, 0)) || 1;

/** Takes each occupation's names. A gram is rare if few occupations have it, however many of their names do. */
export function indexGrams(occupations: Word[][][]): GramIndex {
  const grams = occupations.map((names) => names.map(gramsOf));
  const [starts, counts] = [new Int32Array(GRAMS + 1), new Float32Array(GRAMS)];
  for (const all of grams.map((names) => names.flat())) {
    for (const gram of all) starts[gram + 1]++;
    for (const gram of new Set(all)) counts[gram]++;
  }
  for (let gram = 0; gram < GRAMS; gram++) starts[gram + 1] += starts[gram];
  const rarity = counts.map((count) => 1 + Math.log((1 + occupations.length) / (1 + count)));
  const [next, holders] = [starts.slice(), new Int32Array(starts[GRAMS])];
  const lengths = Float32Array.from(grams.flat(), (list, name) => {
    for (const gram of list) holders[next[gram]++] = name;
    return lengthOf(list, rarity);
  });
  return { starts, holders, rarity, lengths };
}

/** Fills `products` with the title's dot product with every name, and gives the title's length. */
export function compareGrams({ starts, holders, rarity }: GramIndex, title: Word[], products: Float32Array): number {
  const grams = gramsOf(title);
  products.fill(0);
  for (const gram of grams) {
    const weight = rarity[gram] ** 2;
    for (let i = starts[gram], end = starts[gram + 1]; i < end; i++) products[holders[i]] += weight;
  }
  return lengthOf(grams, rarity);
}
