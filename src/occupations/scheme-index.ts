import { join } from "node:path";
import { addScaled, normalize, quantize, stack, type Table } from "../learn/matrix.ts";
import { checksumOf, readModel, writeModel } from "../learn/model-file.ts";
import { embed, embeddedVectors, type Vectors } from "../learn/vectors.ts";
import { type Concept, leavesOf, namesOf } from "../taxonomy/concept.ts";
import { centroidOf, INDEX_FOLDER } from "../taxonomy/concept-index.ts";
import type { OpenTaxonomy } from "../taxonomy/open.ts";
import { wordsOf } from "../text/doc.ts";
import { isContent, type Word } from "../text/words.ts";
import { type BuiltInCoder, builtInCoder } from "./built-in-coder.ts";
import { type IscoLinks, linkToIsco } from "./isco-links.ts";
import { type GramIndex, indexGrams } from "./name-grams.ts";

/** What matching needs of a scheme. The names of occupation `i` are the rows from `firstNames[i]` to the next's first. */
export type SchemeIndex = { centroids: Table; names: Table; firstNames: Int32Array } & GramIndex & IscoLinks;

/** Raised whenever the same concepts and models would give another index. */
const RECIPE = 2;
const KIND = "scheme index";
const PARENT_WEIGHT = 0.2;

/** The concepts that a posting can be given: those that are no heading or, where none is marked so, the narrowest. */
export function occupationsIn(concepts: Concept[]): Concept[] {
  const unmarked = concepts.filter(({ group }) => !group);
  return unmarked.length > 0 && unmarked.length < concepts.length ? unmarked : leavesOf(concepts);
}

/** Each content word once, so that "Koch/Köchin" is "Koch". A name such as "IT" keeps its function words. */
export function keyWords(words: Word[]): Word[] {
  const content = words.some(isContent) ? words.filter(isContent) : words;
  return [...new Map(content.map((word) => [word.stem, word])).values()];
}

function distinctNames(concept: Concept): Word[][] {
  const names = namesOf(concept).map((name) => keyWords(wordsOf(name)));
  return [...new Map(names.map((words) => [words.map(({ stem }) => stem).join(" "), words])).values()];
}

/** "Managers, All Other" says little without the group above it. */
function centroidsOf(occupations: Concept[], concepts: Concept[], vectors: Vectors): Float32Array[] {
  const all = new Map(concepts.map((concept) => [concept.id, centroidOf(concept, vectors)]));
  return occupations.map(({ id, parents = [] }) => {
    const centroid = (all.get(id) as Float32Array).slice();
    const parent = all.get(parents[0]);
    if (parent) addScaled(centroid, parent, PARENT_WEIGHT);
    return normalize(centroid);
  });
}

async function buildIndex(concepts: Concept[], coder: BuiltInCoder): Promise<SchemeIndex> {
  const vectors = embeddedVectors().tuned;
  const tableOf = (rows: Float32Array[]): Table => quantize(stack(rows, vectors.table.columns));
  const occupations = occupationsIn(concepts);
  const names = occupations.map(distinctNames);
  const firstNames = new Int32Array(names.length + 1);
  for (const [i, { length }] of names.entries()) firstNames[i + 1] = firstNames[i] + length;
  return {
    centroids: tableOf(centroidsOf(occupations, concepts, vectors)),
    names: tableOf(names.flat().map((words) => embed(vectors, words))),
    firstNames,
    ...indexGrams(names),
    ...(await linkToIsco(occupations, coder)),
  };
}

// The coder's checksum covers that of the vectors.
const keyOf = (checksum: string, coder: BuiltInCoder): string => checksumOf(`${RECIPE} ${checksum} ${coder.checksum}`);

/** Builds the index of concepts that have this checksum, and writes it into their data folder. */
export async function storeSchemeIndex(folder: string, concepts: Concept[], checksum: string): Promise<void> {
  const coder = await builtInCoder();
  const { centroids, names, rarity, lengths, shares, ...integers } = await buildIndex(concepts, coder);
  await writeModel(join(folder, INDEX_FOLDER), {
    kind: KIND,
    settings: { key: keyOf(checksum, coder) },
    weights: { centroids, names, rarity: stack([rarity]), lengths: stack([lengths]), shares: stack([shares]) },
    integers,
  });
}

function readIndex(folder: string, key: string): SchemeIndex | undefined {
  try {
    const { settings, weights, integers } = readModel<{ key: string }>(join(folder, INDEX_FOLDER), KIND);
    if (settings.key !== key) return undefined;
    const [rarity, lengths, shares] = ["rarity", "lengths", "shares"].map((name) => weights[name].data);
    return { ...integers, ...weights, rarity, lengths, shares } as SchemeIndex;
  } catch {
    return undefined;
  }
}

/** A stored index is a cache: where it is damaged, or other models made it, one is built in memory. */
export async function schemeIndex({ folder, checksum, detailed }: OpenTaxonomy): Promise<SchemeIndex> {
  const coder = await builtInCoder();
  return (folder && readIndex(folder, keyOf(checksum, coder))) || buildIndex(await detailed(), coder);
}
