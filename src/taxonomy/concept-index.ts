import { addScaled, normalize, quantize, stack, type Table } from "../learn/matrix.ts";
import { checksumOf, readModel, writeModel } from "../learn/model-file.ts";
import { embed, type Vectors } from "../learn/vectors.ts";
import { wordsOf } from "../text/doc.ts";
import type { Concept } from "./concept.ts";
import { formatName, type Name, namesIn, parseName } from "./names.ts";

/** What linking needs of a taxonomy: its names, and a vector for each concept. */
export type ConceptIndex = { names: Name[]; centroids: Table };

export const INDEX_FOLDER = "index";
/** Raised whenever the same concepts and vectors would give another index. */
const RECIPE = 3;
const [LABEL_WEIGHT, DESCRIPTION_WEIGHT] = [0.5, 0.5];

/** Every language counts alike, however many names it has. */
export function centroidOf({ names, descriptions = {} }: Concept, vectors: Vectors): Float32Array {
  const centroid = new Float32Array(vectors.table.columns);
  for (const list of Object.values(names)) {
    list.forEach((name, i) => {
      addScaled(centroid, embed(vectors, wordsOf(name)), 1 / list.length + (i === 0 ? LABEL_WEIGHT : 0));
    });
  }
  for (const text of Object.values(descriptions))
    addScaled(centroid, embed(vectors, wordsOf(text)), DESCRIPTION_WEIGHT);
  return normalize(centroid);
}

export function buildIndex(concepts: Concept[], vectors: Vectors): ConceptIndex {
  const centroids = concepts.map((concept) => centroidOf(concept, vectors));
  return { names: namesIn(concepts), centroids: quantize(stack(centroids, vectors.table.columns)) };
}

const indexKey = (checksum: string, vectors: Vectors): string =>
  checksumOf(`${RECIPE} ${checksum} ${vectors.checksum}`);

/** Builds and writes the index of concepts that have this checksum. */
export async function storeIndex(
  folder: string,
  { concepts, checksum }: { concepts: Concept[]; checksum: string },
  vectors: Vectors,
): Promise<void> {
  const { names, centroids } = buildIndex(concepts, vectors);
  await writeModel(folder, {
    kind: "index",
    settings: { key: indexKey(checksum, vectors) },
    weights: { centroids },
    lists: { names: names.map(formatName) },
  });
}

/** A stored index is a cache: there is none where it is damaged, or was made from other concepts or vectors. */
export function readIndex(folder: string, checksum: string, vectors: Vectors): ConceptIndex | undefined {
  try {
    const { settings, weights, lists } = readModel<{ key: string }>(folder, "index");
    if (settings.key !== indexKey(checksum, vectors)) return undefined;
    return { names: lists.names.map(parseName), centroids: weights.centroids };
  } catch {
    return undefined;
  }
}
