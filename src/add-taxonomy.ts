import { join } from "node:path";
import { embeddedVectors } from "./learn/vectors.ts";
import { storeSchemeIndex } from "./occupations/scheme-index.ts";
import { type AddOptions, importTaxonomies, type TaxonomyKind } from "./taxonomy/add.ts";
import { INDEX_FOLDER, storeIndex } from "./taxonomy/concept-index.ts";
import { type IndexWriter, saveTaxonomies } from "./taxonomy/save.ts";
import type { TaxonomyInfo } from "./taxonomy/store.ts";

export const writeIndex: IndexWriter = async ({ of, concepts }, folder, checksum) => {
  if (of === "skills") await storeIndex(join(folder, INDEX_FOLDER), { concepts, checksum }, embeddedVectors().tuned);
  else await storeSchemeIndex(folder, concepts, checksum);
};

/** Imports and stores a taxonomy, in place of one with the same name. If anything fails, the store stays as it was. */
export async function addTaxonomy(
  kind: TaxonomyKind,
  paths: string[] = [],
  options: AddOptions = {},
): Promise<TaxonomyInfo[]> {
  return saveTaxonomies(await importTaxonomies(kind, paths, options), kind, writeIndex, options);
}
