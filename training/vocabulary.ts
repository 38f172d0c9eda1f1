import { loadBaseVectors, loadTunedVectors } from "../src/learn/vectors.ts";
import { storeIndex } from "../src/taxonomy/concept-index.ts";
import { openTaxonomy, VOCABULARY_INDEX } from "../src/taxonomy/open.ts";

/** Stores the built-in vocabulary's index, which would otherwise be built at every start. */
export async function buildVocabularyIndex(): Promise<void> {
  const vectors = loadTunedVectors(loadBaseVectors());
  await storeIndex(VOCABULARY_INDEX, await openTaxonomy("metier"), vectors);
}
