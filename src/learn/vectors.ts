import { packaged } from "../paths.ts";
import { byWord, type Word } from "../text/words.ts";
import { type Bag, normalize, sumBag, type Table } from "./matrix.ts";
import { badModel, type Model, readModel } from "./model-file.ts";
import { indexPieces, type Pieces, segment } from "./pieces.ts";

/** A table with a row for each subword piece. */
export type Vectors = {
  pieces: Pieces;
  piecesOf: (norm: string) => number[];
  wordPieces: (word: Word) => number[];
  table: Table;
  checksum: string;
};

export const BASE_FOLDER = packaged("models/base");
export const TUNED_FOLDER = packaged("models/tuned");

export function vectorsOf(pieces: Pieces, table: Table, checksum: string): Vectors {
  const piecesOf = (norm: string): number[] => segment(pieces, norm);
  return { pieces, table, checksum, piecesOf, wordPieces: byWord(({ norm }) => piecesOf(norm)) };
}

export const baseModel = ({ list, costs }: Pieces, table: Table): Model<object> => ({
  kind: "base vectors",
  settings: {},
  weights: { table, costs: { rows: 1, columns: costs.length, data: costs } },
  lists: { pieces: list },
});

/** The tokeniser, and the table for taggers and classifiers. */
export function loadBaseVectors(folder: string = BASE_FOLDER): Vectors {
  const { weights, lists, checksum } = readModel(folder, "base vectors");
  return vectorsOf(indexPieces(lists.pieces, weights.costs.data as Float32Array), weights.table, checksum);
}

/** The table for retrieval, over the same pieces. */
export function loadTunedVectors(base: Vectors, folder: string = TUNED_FOLDER): Vectors {
  const { weights, settings, checksum } = readModel<{ base: string }>(folder, "tuned vectors");
  if (settings.base !== base.checksum) throw badModel(folder, "was made for other base vectors");
  return { ...base, table: weights.table, checksum };
}

/** The pieces of all words. They weigh the same: how much each matters is in the length of its row. */
export function bagOfWords({ wordPieces }: Pick<Vectors, "wordPieces">, words: Word[]): Bag {
  const ids: number[] = [];
  for (const word of words) {
    if (word.shape !== "symbol" || word.norm === "+") for (const id of wordPieces(word)) ids.push(id);
  }
  return { ids, weights: ids.map(() => 1) };
}

/** A phrase or a whole text as one vector of length 1. */
export const embed = (vectors: Vectors, words: Word[]): Float32Array =>
  normalize(sumBag(vectors.table, bagOfWords(vectors, words)));

let embedded: { base: Vectors; tuned: Vectors } | undefined;

/** Read once in a process, and shared by all extractors. */
export function embeddedVectors(): { base: Vectors; tuned: Vectors } {
  if (!embedded) {
    const base = loadBaseVectors();
    embedded = { base, tuned: loadTunedVectors(base) };
  }
  return embedded;
}
