import { loadBaseVectors, loadTunedVectors } from "../src/learn/vectors.ts";
import { buildIndex, indexKey, writeIndex } from "../src/taxonomy/concept-index.ts";
import { openTaxonomy, VOCABULARY_INDEX } from "../src/taxonomy/open.ts";

/** Stores the built-in vocabulary's index, which would otherwise be built at every start. */
export async function buildVocabularyIndex(): Promise<void> {
  const vectors = loadTunedVectors(loadBaseVectors());
  const { concepts, checksum } = await openTaxonomy("metier");
  await writeIndex(VOCABULARY_INDEX, indexKey(checksum, vectors), buildIndex(concepts, vectors));
}
