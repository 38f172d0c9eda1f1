import { rounded } from "../learn/calibrate.ts";
import { builtInCoder } from "../occupations/built-in-coder.ts";
import type { Scheme } from "../occupations/scheme.ts";
import type { Skill } from "../record.ts";
import { type Concept, labelOf, type Taxonomy } from "../taxonomy/concept.ts";
import { type OpenTaxonomy, openTaxonomy } from "../taxonomy/open.ts";
import type { Language } from "../text/languages/index.ts";
import { type Implier, isPosting, MOST_IMPLIED } from "./imply.ts";

const [OCCUPATIONS, LEAST_CONFIDENCE] = [20, 0.2];

/** The skills that a publisher calls essential to the posting's occupation: each has the chances of all that need it. */
function relationImplier(
  { name, concepts }: Taxonomy,
  occupations: Concept[],
  rank: Scheme["rank"],
  labels?: Language,
): Implier["imply"] {
  const byId = new Map(concepts.map((concept) => [concept.id, concept]));
  const needs = new Map(occupations.map(({ id, skills }) => [id, skills?.essential ?? []]));
  return async (evidence, stated) => {
    if (!isPosting(evidence, await (await builtInCoder()).chances(evidence), stated)) return [];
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

/** For a publisher's skills whose occupations were added with them, as ESCO's are, whether or not those are in use. */
export async function loadRelations(
  skills: OpenTaxonomy,
  schemeOf: (occupations: OpenTaxonomy) => Promise<Scheme>,
  labels?: Language,
): Promise<Implier[]> {
  const name = skills.name.replace(/-skills$/, "-occupations");
  if (skills.origin !== "official" || name === skills.name) return [];
  const { listTaxonomies } = await import("../taxonomy/store.ts");
  if (!(await listTaxonomies()).some((info) => info.name === name && info.of === "occupations")) return [];
  const occupations = await openTaxonomy(name);
  const { rank, checksum } = await schemeOf(occupations);
  const imply = relationImplier(skills, await occupations.detailed(), rank, labels);
  return [{ name, checksum: `${occupations.checksum} ${checksum}`, imply }];
}
