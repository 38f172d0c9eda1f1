import { MetierError } from "../../errors.ts";
import { rounded } from "../../learn/calibrate.ts";
import { embed, embeddedVectors } from "../../learn/vectors.ts";
import type { ConceptRef } from "../../record.ts";
import { labelOf } from "../../taxonomy/concept.ts";
import { findNames, indexNames } from "../../taxonomy/names.ts";
import { createSearch } from "../../taxonomy/nearest.ts";
import { openTaxonomy, type TaxonomyChoice } from "../../taxonomy/open.ts";
import { parseText, wordsOf } from "../../text/doc.ts";
import { type Language, wordSet } from "../../text/languages/index.ts";
import { GENERIC } from "./cues.ts";
import { bareKey } from "./phrases.ts";
import { spellingIndex } from "./variants.ts";

export type Nearest = ConceptRef & { similarity: number };

export type Known = {
  /** Whether the taxonomy has this name, in any spelling. To lie near a concept is not enough. */
  has: (key: string, term: string) => boolean;
  nearest: (terms: string[]) => Promise<(Nearest | null)[]>;
};

const HEADS = wordSet("emptyHeads");

export async function loadKnown(choice: TaxonomyChoice, labels?: Language): Promise<Known> {
  const taxonomy = await openTaxonomy(choice);
  if (taxonomy.of !== "skills") {
    throw new MetierError("BAD_OPTION", `"${taxonomy.name}" lists occupations. Name a taxonomy of skills.`);
  }
  const { name, concepts } = taxonomy;
  const { names, centroids } = await taxonomy.index(embeddedVectors().tuned);
  const index = indexNames(names);
  const spellings = spellingIndex<true>();
  for (const { key } of names) spellings.add(bareKey(key), true);

  function has(key: string, term: string): boolean {
    if (spellings.get(key)) return true;
    const doc = parseText(term, "en");
    const [match] = findNames(index, doc);
    if (match?.from !== 0) return false;
    // "SQL databases" says no more than "SQL", but "financial services" is not "financial".
    const rest = doc.tokens.slice(match.to).filter(({ word }) => word.shape !== "symbol");
    const isName = match.to > 1 || match.name.proper !== "";
    return rest.every(({ word }) => HEADS.has(word.norm) || (isName && GENERIC.has(word.stem)));
  }

  async function nearest(terms: string[]): Promise<(Nearest | null)[]> {
    const search = await createSearch(centroids);
    const vectors = terms.map((term) => embed(embeddedVectors().tuned, wordsOf(term)));
    return (await search(vectors, 1)).map(([found]) => {
      if (!found) return null;
      const concept = concepts[found.row];
      return { taxonomy: name, id: concept.id, label: labelOf(concept, labels), similarity: rounded(found.similarity) };
    });
  }

  return { has, nearest };
}
