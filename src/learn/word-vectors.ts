import { createReadStream } from "node:fs";
import { MetierError } from "../errors.ts";
import { decode, unpack } from "../files/bytes.ts";
import { fileError } from "../files/file-error.ts";
import { lines } from "../files/jsonl.ts";
import { foldScript } from "../text/fold.ts";
import { wordOf } from "../text/words.ts";
import { addScaled, type Matrix, normalize, quantize, rowOf, stack } from "./matrix.ts";
import type { Model } from "./model-file.ts";
import { trainSkipGram } from "./skip-gram.ts";
import type { Vectors } from "./vectors.ts";

/** Subword vectors, or a table of whole words. */
export type WordVectors = Pick<Vectors, "piecesOf" | "wordPieces" | "table">;

/** Published files list the commonest words first, and millions in all. */
const COMMON_WORDS = 100_000;
const SKIP_GRAM = { columns: 100, offsets: [-3, -2, -1, 1, 2, 3] };
const [LEAST_COUNT, WORDS_TO_SEE, MOST_EPOCHS] = [3, 10_000_000, 20];

function modelOf(words: string[], table: Matrix): Model<object> {
  for (let row = 0; row < table.rows; row++) normalize(rowOf(table, row));
  return { kind: "word vectors", settings: {}, weights: { table: quantize(table) }, lists: { words } };
}

export function wordVectorsOf({ weights, lists }: Model<unknown>): WordVectors {
  const rows = new Map(lists?.words.map((word, row) => [word, [row]]));
  const piecesOf = (norm: string): number[] => rows.get(norm) ?? [];
  return { table: weights.table, piecesOf, wordPieces: ({ norm }) => piecesOf(norm) };
}

/** Reads the text format of fastText, word2vec and GloVe: its commonest words, and any rarer ones that are `wanted`. */
export async function readWordVectors(path: string, wanted: ReadonlySet<string>): Promise<Model<object>> {
  const found = new Map<string, Float32Array>();
  const source = createReadStream(path);
  let [number, columns] = [0, 0];
  try {
    for await (const line of lines(decode(await unpack(source), { encoding: "utf-8" }))) {
      if ((++number === 1 && /^\d+ \d+\s*$/.test(line)) || !line.trim()) continue;
      const cut = line.search(/[ \t]|$/);
      const { norm } = wordOf(foldScript(line.slice(0, cut)));
      if (found.has(norm) || (found.size >= COMMON_WORDS && !wanted.has(norm))) continue;
      const vector = Float32Array.from(line.slice(cut).match(/\S+/g) ?? [], Number);
      columns ||= vector.length;
      if (columns === 0 || vector.length !== columns || !vector.every(Number.isFinite)) {
        const fault = `line ${number} is not a word and its ${columns || ""} numbers`.replace("  ", " ");
        throw new MetierError("UNREADABLE_FILE", `${fault}; give vectors as text (.vec), not as a binary model`);
      }
      found.set(norm, vector);
    }
    if (![...wanted].some((norm) => found.has(norm))) {
      throw new MetierError("BAD_TRAINING_DATA", "it has none of the postings' words; give vectors for their language");
    }
  } catch (error) {
    throw fileError(error, path, "UNREADABLE_FILE");
  } finally {
    source.destroy();
  }
  return modelOf([...found.keys()], stack([...found.values()]));
}

/** Skip-gram vectors from texts, given as norms. Of a large corpus, only the first texts are read. */
export function learnWordVectors(texts: Iterable<string[]>, seed: number): Model<object> {
  const read: string[][] = [];
  const counts = new Map<string, number>();
  let total = 0;
  for (const text of texts) {
    read.push(text);
    for (const word of text) counts.set(word, (counts.get(word) ?? 0) + 1);
    total += text.length;
    if (total >= WORDS_TO_SEE) break;
  }
  const words = [...counts]
    .filter(([, count]) => count >= LEAST_COUNT)
    .sort((a, b) => b[1] - a[1])
    .slice(0, COMMON_WORDS)
    .map(([word]) => word);
  if (words.length === 0) {
    throw new MetierError("BAD_TRAINING_DATA", "The postings have too few words to learn vectors from. Add postings.");
  }
  const ids = new Map(words.map((word, id) => [word, id]));
  const table = trainSkipGram(
    read.map((text) => Int32Array.from(text.flatMap((word) => ids.get(word) ?? []))),
    {
      ...SKIP_GRAM,
      rows: words.length,
      parts: words.map((_, id) => [id]),
      epochs: Math.min(MOST_EPOCHS, Math.ceil(WORDS_TO_SEE / (2 * total))),
      seed,
    },
  );
  // Negative sampling pushes all vectors one way, which says nothing of any word.
  const mean = new Float32Array(table.columns);
  for (let row = 0; row < table.rows; row++) addScaled(mean, rowOf(table, row), 1 / table.rows);
  for (let row = 0; row < table.rows; row++) addScaled(rowOf(table, row), mean, -1);
  return modelOf(words, table);
}
