import { dot } from "../learn/matrix.ts";
import { type Concept, labelOf, namesOf } from "../taxonomy/concept.ts";
import { keyOf, withoutQualifier } from "../taxonomy/names.ts";
import { HAN } from "../text/chinese.ts";
import { wordsOf } from "../text/doc.ts";
import { byConcept, centroidAt, type Vocabulary } from "./vocabulary.ts";

const LEAST_SIMILARITY = 0.55;

const CHINESE = new RegExp(`[${HAN}]`);

/** The same concept in another vocabulary: one's label is a name of the other, and their vectors agree. */
export function twinsIn(target: Vocabulary, source: Vocabulary): (concept: number) => number | undefined {
  // Chinese names load a dictionary, and can match only if both sides have some.
  const chinese = target.names.chinese && source.names.chinese;
  const keysOf = (names: string[]): string[] =>
    names.map(withoutQualifier).flatMap((name) => (chinese || !CHINESE.test(name) ? keyOf(wordsOf(name)) : []));
  const labelKeys = ({ names }: Concept): string[] => keysOf(Object.values(names).map(([label]) => label));
  return byConcept((concept) => {
    const [labels, centroid] = [labelKeys(source.concepts[concept]), centroidAt(source, concept)];
    let [twin, best]: [number | undefined, number] = [undefined, 0];
    for (const key of keysOf(namesOf(source.concepts[concept]))) {
      for (const { concept: other } of target.names.byKey.get(key) ?? []) {
        const asLabel = Number(labels.includes(key)) + Number(labelKeys(target.concepts[other]).includes(key));
        const similarity = dot(centroid, centroidAt(target, other));
        const score = asLabel > 0 && similarity >= LEAST_SIMILARITY ? asLabel + similarity : 0;
        if (score > best) [twin, best] = [other, score];
      }
    }
    return twin;
  });
}

const CAPITALISED = /^\S*\p{Lu}\S*$|^\p{Lu}.* [\p{Lu}\d]/u;
const BRANDED = /^\S+\p{Lu}\S*$/u;

/**
 * Products, standards and languages. Those link by name alone: an unknown tool lies near its rivals, and is none of them.
 * Where every label has a capital, the spelling and the built-in vocabulary tell them apart.
 */
export function toolsIn(vocabulary: Vocabulary, builtIn: Vocabulary): (concept: number) => boolean {
  const label = ({ concepts }: Vocabulary, concept: number): string => withoutQualifier(labelOf(concepts[concept]));
  if (vocabulary.lowerCase) return byConcept((concept) => CAPITALISED.test(label(vocabulary, concept)));
  const twinOf = twinsIn(builtIn, vocabulary);
  return byConcept((concept) => {
    const twin = twinOf(concept);
    return twin === undefined ? BRANDED.test(label(vocabulary, concept)) : CAPITALISED.test(label(builtIn, twin));
  });
}
