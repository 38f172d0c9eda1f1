import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dequantize, type Matrix, normalize, rowOf, stack, zeros } from "../src/learn/matrix.ts";
import { readModel, writeModel } from "../src/learn/model-file.ts";
import { principalComponents } from "../src/learn/pca.ts";
import { indexPieces, type Pieces } from "../src/learn/pieces.ts";
import { namesOf } from "../src/taxonomy/concept.ts";
import { parseFields, wordsOf } from "../src/text/doc.ts";
import { cached, unlabelledPostings } from "./data.ts";
import { defaultEncoder, ENCODER_FOLDER } from "./encoder.ts";
import { choosePieces, countUsage, piecesFrom, type Usage } from "./pieces.ts";
import { officialTaxonomies, ownConcepts } from "./sources.ts";

const FOLDER = cached("distilled");
const OWN_NAME_WEIGHT = 3;

/** Chooses the pieces, and has the sentence encoder read each of them alone. */
export async function distil(data: string): Promise<void> {
  const usage = new Map<string, Usage>();
  for (const { title = "", text = "" } of unlabelledPostings(data)) {
    const words = parseFields([title, text]).flatMap((doc) => doc.tokens.map((token) => token.word));
    countUsage(usage, words, 1);
  }
  for (const concept of ownConcepts()) countUsage(usage, namesOf(concept).flatMap(wordsOf), OWN_NAME_WEIGHT);
  for (const concept of Object.values(await officialTaxonomies(data)).flat()) {
    countUsage(usage, [...namesOf(concept), ...Object.values(concept.descriptions ?? {})].flatMap(wordsOf), 1.5);
  }
  const { encodeIds, idsOf } = await defaultEncoder();
  const entries = choosePieces(
    usage,
    JSON.parse(readFileSync(join(ENCODER_FOLDER, "tokenizer.json"), "utf8")).model.vocab,
  );
  console.error(`${entries.length} pieces`);
  const table = await encodeIds(entries.map(({ source }) => (typeof source === "number" ? [source] : idsOf(source))));
  const { list, costs } = piecesFrom(entries);
  const weights = { table, costs: stack([costs]) };
  await writeModel(FOLDER, { kind: "distilled", settings: {}, weights, lists: { pieces: list } });
}

/** The distilled vectors along their main directions, each of length 1. */
export async function distilledVectors(columns: number): Promise<{ pieces: Pieces; table: Matrix }> {
  const { weights, lists } = readModel(FOLDER, "distilled");
  const full = dequantize(weights.table);
  for (let row = 0; row < full.rows; row++) normalize(rowOf(full, row));
  const table = await (await principalComponents(full, columns))(full);
  // The first directions tell scripts and word fragments apart, and would drown the meaning: flatten them somewhat.
  const spread = zeros(1, columns).data;
  for (let i = 0; i < table.data.length; i++) spread[i % columns] += table.data[i] ** 2;
  for (let i = 0; i < table.data.length; i++) table.data[i] *= spread[i % columns] ** -0.25;
  for (let row = 0; row < table.rows; row++) normalize(rowOf(table, row));
  return { pieces: indexPieces(lists.pieces, weights.costs.data as Float32Array), table };
}
