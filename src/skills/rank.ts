import { rounded } from "../learn/calibrate.ts";
import type { Ranked } from "../record.ts";
import { type Concept, labelOf, leavesOf } from "../taxonomy/concept.ts";
import { topRows } from "../taxonomy/nearest.ts";
import type { OpenTaxonomy } from "../taxonomy/open.ts";
import type { Doc } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import { createLookupScorer, type LookupOptions } from "./lookup/index.ts";
import { createScorer } from "./rank-scores.ts";
import { vocabularyOf } from "./vocabulary.ts";

export type SkillRankOptions = LookupOptions & { top: number; level?: number; method?: string; labels?: Language };

/** What is ranked, and for each concept the place of the answer that it counts for, or -1. */
type Answers = { answers: Concept[]; places: Int32Array };

/** A publisher marks its headings, and has real skills with narrower ones. In a user's list, a parent is a heading. */
function answersOf({ concepts, origin }: OpenTaxonomy, level?: number): Answers {
  const ranked = new Set(origin === "own" ? leavesOf(concepts) : concepts.filter(({ group }) => !group));
  const byId = new Map(level ? concepts.map((concept) => [concept.id, concept]) : []);
  const ancestorOf = (concept: Concept, depth: number): Concept => {
    const path: Concept[] = [];
    for (let at: Concept | undefined = concept; at; at = byId.get(at.parents?.[0] ?? "")) path.unshift(at);
    // The built-in vocabulary's only groups are its categories.
    const { category: id } = concept;
    if (origin === "built-in" && id) path.unshift({ id, names: { en: [id.replaceAll("-", " ")] } });
    return path[Math.min(depth, path.length) - 1];
  };
  const [answers, placeOf]: [Concept[], Map<string, number>] = [[], new Map()];
  const places = Int32Array.from(concepts, (concept) => {
    if (!level) return ranked.has(concept) ? answers.push(concept) - 1 : -1;
    const answer = ancestorOf(concept, level);
    // A heading above the level is no answer; one at or below it speaks for its group.
    if (!ranked.has(concept) && answer === concept && ancestorOf(concept, level - 1) === concept) return -1;
    if (!placeOf.has(answer.id)) placeOf.set(answer.id, answers.push(answer) - 1);
    return placeOf.get(answer.id) as number;
  });
  return { answers, places };
}

/** A group has the score of its best member. */
function gather(best: Float32Array, scores: Float32Array, places: Int32Array): void {
  best.fill(-Infinity);
  for (let i = 0; i < scores.length; i++) {
    const place = places[i];
    if (place >= 0 && scores[i] > best[place]) best[place] = scores[i];
  }
}

export async function createSkillRanker(
  taxonomy: OpenTaxonomy,
  { top, level, method, labels, ...lookup }: SkillRankOptions,
): Promise<(fields: { title: Doc; text: Doc }) => Promise<Ranked[]>> {
  const vocabulary = await vocabularyOf(taxonomy);
  const { answers, places } = answersOf(taxonomy, level);
  const unranked = [...places.keys()].filter((concept) => places[concept] < 0);
  const score = await (method === "lookup"
    ? createLookupScorer(vocabulary, lookup, top)
    : createScorer(vocabulary, { top, unranked, encoder: lookup.encoder }));
  const [ids, names] = [answers.map(({ id }) => id), answers.map((answer) => labelOf(answer, labels))];
  const ranked = (place: number, score: number): Ranked => ({
    id: ids[place],
    label: names[place],
    score: rounded(score),
  });
  const gathered = new Float32Array(answers.length);
  return async ({ title, text }) => {
    const { scores, best } = await score([title, text].filter(({ tokens }) => tokens.length > 0));
    if (best && !level) {
      const kept = best.filter((concept) => places[concept] >= 0).slice(0, top);
      return kept.map((concept) => ranked(places[concept], scores[concept]));
    }
    gather(gathered, scores, places);
    return topRows(gathered, top).map((place) => ranked(place, gathered[place]));
  };
}
