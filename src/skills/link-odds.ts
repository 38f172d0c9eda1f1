import { chanceOf } from "../learn/calibrate.ts";

// Logistic regressions on model-labelled links from real postings in the four languages. docs/linking.md has the sample.

/** A link is made from this chance on. */
export const LIKELY = 0.62;
/** A name that is all of a mention, or that a list elides, in the built-in vocabulary or the user's own. */
export const [NAMED, ELIDED] = [0.98, 0.9];

const logistic = (logOdds: number): number => Math.min(NAMED, chanceOf(logOdds));

/** A name that is a part of a mention, by the similarity of the whole mention to the concept. */
export const partChance = (similarity: number): number => logistic(2.5 * similarity + 0.85);

/**
 * A publisher's other names for a concept are often loose: ESCO has "data" for statistics. `confirmed`: the built-in
 * vocabulary has the same concept under this name. `reread` is the encoder's similarity.
 */
export function officialChance(similarity: number, confirmed: boolean, reread?: number): number {
  if (reread === undefined) return logistic(8.6 * similarity + 2.9 * Number(confirmed) - 4.1);
  return logistic(6.2 * similarity + 3.4 * reread + 2.9 * Number(confirmed) - 4.8);
}

/** By the number of postings that name a built-in concept, and by whether this one names any of its category. */
export const priorOdds = (postings: number, inTrade: boolean): number =>
  0.32 * Math.log1p(postings) + 1.3 * Number(inTrade) - 2.3;

export type Nearness = {
  similarity: number;
  /** How far ahead of the next concept it is. */
  lead: number;
  /** The greatest share of one of its names that the mention holds. */
  overlap: number;
  /** Several words, or a compound. One short word is mostly broader than the concept nearest to it. */
  specific: boolean;
  /** From `priorOdds`, or 0. */
  prior: number;
  reread?: number;
};

const GREATEST_LEAD = 0.15;

/** The concept nearest to a mention that does not name one. */
export function nearChance({ similarity, lead, overlap, specific, prior, reread }: Nearness): number {
  const ahead = Math.min(GREATEST_LEAD, lead);
  if (reread === undefined)
    return logistic(6.4 * similarity + 7.2 * ahead + 0.9 * overlap + 1.3 * Number(specific) + prior - 5.4);
  return logistic(2.6 * similarity + 4.1 * reread + 8.4 * ahead + 0.9 * overlap + 1.1 * Number(specific) + prior - 5.6);
}
