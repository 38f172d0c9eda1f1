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
  /** `own` is the user's own list; `official` came from a publisher's files. */
  origin: "built-in" | "official" | "own";
  checksum: string;
  index: (vectors: Vectors) => Promise<ConceptIndex>;
  /** The concepts with their descriptions. */
  detailed: () => Promise<Concept[]>;
  /** The data folder of an added taxonomy. */
  folder?: string;
};

export const VOCABULARY_INDEX = packaged("models/metier");

function opened(taxonomy: Taxonomy, origin: OpenTaxonomy["origin"], folder?: string): OpenTaxonomy {
  const checksum = checksumOf(JSON.stringify(taxonomy));
  const index = async (vectors: Vectors): Promise<ConceptIndex> =>
    (folder && readIndex(folder, checksum, vectors)) || buildIndex(taxonomy.concepts, vectors);
  return { ...taxonomy, origin, checksum, index, detailed: async () => taxonomy.concepts };
}

const builtIns = new Map<string, OpenTaxonomy>();

/** Read once in a process. */
function openBuiltIn(name: BuiltInName): OpenTaxonomy {
  const taxonomy =
    builtIns.get(name) ?? opened(builtInTaxonomy(name), "built-in", name === "metier" ? VOCABULARY_INDEX : undefined);
  builtIns.set(name, taxonomy);
  return taxonomy;
}

export async function openTaxonomy(choice: TaxonomyChoice): Promise<OpenTaxonomy> {
  if (typeof choice !== "string")
    return opened((await import("./importers/in-memory.ts")).taxonomyFromConcepts(choice), "own");
  if (Object.hasOwn(BUILT_IN, choice)) return openBuiltIn(choice as BuiltInName);
  const { loadTaxonomy, showTaxonomy } = await import("./store.ts");
  const { taxonomy, folder, checksum } = await loadTaxonomy(choice);
  const detailed = async () => (await loadTaxonomy(choice, { details: true })).taxonomy.concepts;
  const index = async (vectors: Vectors): Promise<ConceptIndex> =>
    readIndex(join(folder, INDEX_FOLDER), checksum, vectors) ?? buildIndex(await detailed(), vectors);
  const origin = (await showTaxonomy(choice)).kind === "csv" ? "own" : "official";
  return { ...taxonomy, origin, checksum, index, detailed, folder };
}
