import { chanceOf } from "../learn/calibrate.ts";
import { argmax, softmax } from "../learn/matrix.ts";
import type { Vectors } from "../learn/vectors.ts";
import type { Concept } from "../taxonomy/concept.ts";
import { scaled, sumOf } from "./chances.ts";
import type { Coder } from "./coder.ts";
import { type Evidence, evidenceOf } from "./coder-network.ts";
import { breadthOf, officialGroups, throughIsco } from "./isco-links.ts";
import type { SchemeIndex } from "./scheme-index.ts";
import { createSignals, type Signals } from "./signals.ts";

type Weights = Record<keyof Signals | "isco", number>;

// Log odds for a unit of each signal. They are sized so that the softmax is calibrated.
const TITLE_ALONE: Weights = { title: 6.7, text: 0, name: 1.1, cover: 1.6, isco: 0.5 };
const BOTH: Weights = { title: 1, text: 4.2, name: 1.3, cover: 1.8, isco: 0.6 };
const TEXT_ALONE: Weights = { title: 0, text: 5.7, name: 0, cover: 0, isco: 0.9 };
/** The log odds that a list has the job at all, from the scores and from the ISCO coder's chance of its groups. */
const LISTED = { scores: 0.37, isco: 0.7, shift: 1.4 };

/**
 * A crosswalk makes the ISCO signal sharp, but the offices that publish one code by habits that no text shows. Without this,
 * their codes are right far less often than claimed.
 */
const OFFICIAL_TEMPERATURE = 1.2;

/** The ISCO coder can rule nothing out. */
const LEAST_CHANCE = 1e-4;
/** A scheme that has a place for this share of ISCO's groups is taken to have one for every job. */
const COMPLETE = 0.5;
/** Content words: a text counts in full from this length, and on its own is a title up to that one. */
const [FULL_TEXT, LONGEST_TITLE] = [20, 6];

function weightsFor({ title, body }: Evidence): Weights {
  if (title.length === 0) return TEXT_ALONE;
  const share = Math.min(1, body.length / FULL_TEXT);
  const signals = Object.keys(BOTH) as (keyof Weights)[];
  return Object.fromEntries(signals.map((key) => [key, share * BOTH[key] + (1 - share) * TITLE_ALONE[key]])) as Weights;
}

/** Codes without labels. The chances lack of 1 what is likely to be a job that the scheme does not have. */
export async function createMatcher(
  occupations: Concept[],
  index: SchemeIndex,
  vectors: Vectors,
  coder: Coder,
): Promise<Coder["chances"]> {
  const signalsOf = await createSignals(index, vectors);
  const isComplete = breadthOf(index, coder) >= COMPLETE;
  const official = officialGroups(occupations, coder).filter((groups) => groups.length > 0);
  const temperature = official.length > occupations.length / 2 ? OFFICIAL_TEMPERATURE : 1;
  return async (given) => {
    const evidence =
      given.title.length === 0 && given.body.length <= LONGEST_TITLE
        ? evidenceOf(given.body, [], given.language)
        : given;
    const isco = throughIsco(index, await coder.chances(evidence));
    const { title, text, name, cover } = await signalsOf(evidence);
    const weights = weightsFor(evidence);
    const scores = new Float32Array(isco.length);
    for (let at = 0; at < scores.length; at++) {
      const likeness = weights.title * title[at] + weights.text * text[at];
      const naming = weights.name * name[at] + weights.cover * cover[at];
      scores[at] = likeness + naming + weights.isco * Math.log(isco[at] + LEAST_CHANCE);
    }
    const chances = softmax(scores, temperature);
    if (isComplete) return chances;
    const best = argmax(scores);
    const allScores = scores[best] - temperature * Math.log(chances[best]);
    const listed = LISTED.scores * allScores + LISTED.isco * Math.log(sumOf(isco) + LEAST_CHANCE) + LISTED.shift;
    return scaled(chances, chanceOf(listed));
  };
}
