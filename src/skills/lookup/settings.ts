import { MetierError } from "../../errors.ts";
import { checkChoice, checkCount } from "../../options.ts";

export const SUGGESTERS = ["nouns", "noun-chunks", "n-grams", "pos-n-grams"] as const;
export const VOTES = ["confidence", "majority", "weighted"] as const;
export type Suggester = (typeof SUGGESTERS)[number];
export type Vote = (typeof VOTES)[number];

/** The factors of Scheuvens' pipeline, but for the encoder. `tune` chooses them. */
export type LookupSettings = {
  /** Which phrases are tried. */
  suggester: Suggester;
  /** The similarity that a phrase's nearest concept must exceed. */
  threshold: number;
  /** How the nearest concepts decide between skill and knowledge. */
  vote: Vote;
  /** How many of them vote. */
  neighbours: number;
};

export const LOOKUP_OPTIONS = ["suggester", "threshold", "vote", "neighbours"] as const;
export const NEIGHBOURS = 5;

export function checkThreshold(threshold: number | undefined): void {
  if (threshold === undefined || (typeof threshold === "number" && threshold >= 0 && threshold < 1)) return;
  throw new MetierError("BAD_OPTION", `threshold cannot be ${threshold}. Give a similarity from 0 up to below 1.`);
}

export function checkLookup(options: Partial<LookupSettings> & { method?: string }): void {
  const given = LOOKUP_OPTIONS.find((option) => options[option] !== undefined);
  if (given && options.method !== "lookup") {
    throw new MetierError("BAD_OPTION", `${given} is a setting of the lookup method. Add --method lookup.`);
  }
  checkChoice("suggester", options.suggester, SUGGESTERS);
  checkChoice("vote", options.vote, VOTES);
  checkCount("neighbours", options.neighbours);
  checkThreshold(options.threshold);
}

/** The thesis's best settings. The embedded vectors give lower similarities than a transformer. */
export const lookupSettings = (
  { suggester = "pos-n-grams", threshold, vote = "confidence", neighbours = NEIGHBOURS }: Partial<LookupSettings>,
  transformer: boolean,
): LookupSettings => ({ suggester, threshold: threshold ?? (transformer ? 0.85 : 0.6), vote, neighbours });
