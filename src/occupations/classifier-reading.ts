import { normalize } from "../learn/matrix.ts";
import { pruned, type Sparse } from "../learn/sparse.ts";
import { type Doc, wordsOf } from "../text/doc.ts";
import { isContent, type Word } from "../text/words.ts";
import type { Coder } from "./coder.ts";
import { bodyWords, type Evidence, evidenceOf } from "./coder-network.ts";
import { cleanTitle } from "./title.ts";

export const FEATURES = ["title", "text", "skills", "degrees"] as const;
export type Feature = (typeof FEATURES)[number];

/**
 * All that a classifier sees of a posting. The features hold the content words of whole fields, since a label need not
 * be an occupation. `evidence` is what the coder reads, and `isco` its answer.
 */
export type Reading = Record<Feature, Word[]> & { evidence: Evidence; isco: Sparse };

/** A posting's fields, and the phrases that were extracted from it. */
export type Fields = { title: Doc; text: Doc; location?: string; skills?: Word[]; degrees?: Word[] };

const MOST_WORDS = 600;
const LEAST_CHANCE = 0.001;

const content = (words: Word[] = []): Word[] => words.filter(isContent).slice(0, MOST_WORDS);

/** Without a coder, `isco` is empty. */
export async function readingOf(fields: Fields, features: readonly Feature[], coder?: Coder): Promise<Reading> {
  const [title, text] = (["title", "text"] as const).map((name) =>
    features.includes(name) ? fields[name] : undefined,
  );
  const evidence = evidenceOf(
    title ? wordsOf(cleanTitle(title, fields.location ?? "")).slice(0, MOST_WORDS) : [],
    text ? bodyWords(text).slice(0, MOST_WORDS) : [],
  );
  const chances = coder ? await coder.chances(evidence) : new Float32Array();
  // On this scale the runners-up count too, and they tell apart classes that ISCO doesn't.
  const isco = pruned(chances.map((chance) => Math.max(0, Math.log(chance / LEAST_CHANCE))));
  normalize(isco.values);
  return {
    title: content(title?.tokens.map(({ word }) => word)),
    text: content(text?.tokens.map(({ word }) => word)),
    skills: content(fields.skills),
    degrees: content(fields.degrees),
    evidence,
    isco,
  };
}
