import { join } from "node:path";
import { checksumOf } from "../learn/model-file.ts";
import type { Vectors } from "../learn/vectors.ts";
import { packaged } from "../paths.ts";
import { BUILT_IN, type BuiltInName, builtInTaxonomy } from "./built-in.ts";
import type { Concept, Taxonomy } from "./concept.ts";
import { buildIndex, type ConceptIndex, INDEX_FOLDER, readIndex } from "./concept-index.ts";
import type { TaxonomyInput } from "./importers/in-memory.ts";

/** The name of a built-in or an added taxonomy, or concepts in memory. */
export type TaxonomyChoice = string | TaxonomyInput;

export type OpenTaxonomy = Taxonomy & {
  checksum: string;
  index: (vectors: Vectors) => Promise<ConceptIndex>;
  /** The concepts with their descriptions. */
  detailed: () => Promise<Concept[]>;
  /** The data folder of an added taxonomy. */
  folder?: string;
};

export const VOCABULARY_INDEX = packaged("models/metier");

function opened(taxonomy: Taxonomy, folder?: string): OpenTaxonomy {
  const checksum = checksumOf(JSON.stringify(taxonomy));
  const index = async (vectors: Vectors): Promise<ConceptIndex> =>
    (folder && readIndex(folder, checksum, vectors)) || buildIndex(taxonomy.concepts, vectors);
  return { ...taxonomy, checksum, index, detailed: async () => taxonomy.concepts };
}

export async function openTaxonomy(choice: TaxonomyChoice): Promise<OpenTaxonomy> {
  if (typeof choice !== "string")
    return opened((await import("./importers/in-memory.ts")).taxonomyFromConcepts(choice));
  if (Object.hasOwn(BUILT_IN, choice)) {
    return opened(builtInTaxonomy(choice as BuiltInName), choice === "metier" ? VOCABULARY_INDEX : undefined);
  }
  const { loadTaxonomy } = await import("./store.ts");
  const { taxonomy, folder, checksum } = await loadTaxonomy(choice);
  const detailed = async () => (await loadTaxonomy(choice, { details: true })).taxonomy.concepts;
  const index = async (vectors: Vectors): Promise<ConceptIndex> =>
    readIndex(join(folder, INDEX_FOLDER), checksum, vectors) ?? buildIndex(await detailed(), vectors);
  return { ...taxonomy, checksum, index, detailed, folder };
}
