import { builtInTaxonomy } from "../taxonomy/built-in.ts";
import type { Concept } from "../taxonomy/concept.ts";
import { formatName, indexNames, type NameIndex, namesIn, parseName } from "../taxonomy/names.ts";
import { builtInVocabulary } from "./vocabulary.ts";

/** The names that a tagger is shown, and which of their concepts are personal qualities. */
export type KnownNames = { index: NameIndex; isQuality: (concept: number) => boolean };

const isQuality = ({ category }: Concept): boolean => category === "transversal";

/** The built-in vocabulary's names, for a trained model to keep. In the list, concept 1 stands for all qualities. */
export function listOfNames(): string[] {
  const { concepts } = builtInTaxonomy("metier");
  return namesIn(concepts).map((name) => formatName({ ...name, concept: Number(isQuality(concepts[name.concept])) }));
}

/** The embedded tagger keeps no list: it shares the built-in vocabulary's search of a text with the linker. */
export async function knownNames(list?: string[]): Promise<KnownNames> {
  if (list) return { index: indexNames(list.map(parseName)), isQuality: Boolean };
  const { names, concepts } = await builtInVocabulary();
  const qualities = concepts.map(isQuality);
  return { index: names, isQuality: (concept) => qualities[concept] };
}
