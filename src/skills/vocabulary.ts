import { sumBag, type Table } from "../learn/matrix.ts";
import { embeddedVectors } from "../learn/vectors.ts";
import { type Concept, labelOf } from "../taxonomy/concept.ts";
import { indexNames, type NameIndex } from "../taxonomy/names.ts";
import { type OpenTaxonomy, openTaxonomy } from "../taxonomy/open.ts";

/** A taxonomy of skills with its index. Concepts are known by their place in `concepts`. */
export type Vocabulary = Pick<OpenTaxonomy, "name" | "origin" | "concepts"> & {
  names: NameIndex;
  centroids: Table;
  /** Whether ordinary labels are in lower case, so that a capital says something. */
  lowerCase: boolean;
};

/** A concept, and the chance that a mention means it. */
export type Link = { concept: number; confidence: number };

async function loadVocabulary({ name, origin, concepts, index }: OpenTaxonomy): Promise<Vocabulary> {
  const { names, centroids } = await index(embeddedVectors().tuned);
  const lowerCase = concepts.filter((concept) => /^\p{Ll}/u.test(labelOf(concept))).length > concepts.length / 2;
  return { name, origin, concepts, names: indexNames(names), centroids, lowerCase };
}

let builtIn: Promise<Vocabulary> | undefined;

/** Read once in a process. Other vocabularies borrow its translations, and what it knows of tools and ambiguity. */
export function builtInVocabulary(): Promise<Vocabulary> {
  builtIn ??= openTaxonomy("metier").then(loadVocabulary);
  return builtIn;
}

export const vocabularyOf = (taxonomy: OpenTaxonomy): Promise<Vocabulary> =>
  taxonomy.origin === "built-in" ? builtInVocabulary() : loadVocabulary(taxonomy);

export const centroidAt = ({ centroids }: Vocabulary, concept: number): Float32Array =>
  sumBag(centroids, { ids: [concept], weights: [1] });

export const kindOf = ({ kind, category }: Concept): "skill" | "knowledge" =>
  kind ?? (category === "transversal" ? "skill" : "knowledge");

/** Caches a pure function of a concept. Most of a large taxonomy is never asked for. */
export function byConcept<T>(compute: (concept: number) => T): (concept: number) => T {
  const known = new Map<number, T>();
  return (concept) => {
    const value = known.get(concept);
    if (value !== undefined || known.has(concept)) return value as T;
    return known.set(concept, compute(concept)).get(concept) as T;
  };
}
