import { rounded } from "../learn/calibrate.ts";
import type { Scheme } from "../occupations/scheme.ts";
import type { Skill } from "../record.ts";
import { type Concept, labelOf, type Taxonomy } from "../taxonomy/concept.ts";
import type { Language } from "../text/languages/index.ts";
import { type Implier, MOST_IMPLIED } from "./imply.ts";

const [OCCUPATIONS, LEAST_CONFIDENCE] = [20, 0.2];

/** The skills that a publisher calls essential to the posting's occupation: each has the chances of all that need it. */
export function relationImplier(
  { name, concepts }: Taxonomy,
  occupations: Concept[],
  rank: Scheme["rank"],
  labels?: Language,
): Implier["imply"] {
  const byId = new Map(concepts.map((concept) => [concept.id, concept]));
  const needs = new Map(occupations.map(({ id, skills }) => [id, skills?.essential ?? []]));
  return async (evidence, stated) => {
    const chances = new Map<string, number>();
    for (const { id, score } of await rank(evidence, OCCUPATIONS)) {
      for (const skill of needs.get(id) ?? [])
        if (byId.has(skill)) chances.set(skill, (chances.get(skill) ?? 0) + score);
    }
    for (const { taxonomy, id } of stated) if (taxonomy === name) chances.delete(id);
    return [...chances]
      .filter(([, chance]) => chance >= LEAST_CONFIDENCE)
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_IMPLIED)
      .map(([id, chance]): Skill => {
        const label = labelOf(byId.get(id) as Concept, labels);
        return { taxonomy: name, id, label, confidence: rounded(Math.min(1, chance)), evidence: "implied" };
      });
  };
}
