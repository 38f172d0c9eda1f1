import type { Encoder } from "../learn/encoder.ts";
import { embeddedVectors } from "../learn/vectors.ts";
import type { Taxonomy } from "../taxonomy/concept.ts";
import type { OpenTaxonomy } from "../taxonomy/open.ts";
import { createLinker, type Linker } from "./link.ts";

/** `own`: the user's own list, whose every name counts wherever it stands. */
export type Vocabulary = Taxonomy & Linker & { own: boolean };

export async function loadVocabulary(taxonomy: OpenTaxonomy, _options: { encoder?: Encoder }): Promise<Vocabulary> {
  const { tuned } = embeddedVectors();
  const linker = await createLinker(taxonomy.concepts, await taxonomy.index(tuned), tuned);
  return { ...taxonomy, ...linker, own: taxonomy.name !== "metier" };
}
