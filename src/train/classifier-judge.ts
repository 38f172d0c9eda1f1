import { type Blend, blended, fitBlend, type Trial } from "../learn/blend.ts";
import { calibrationError } from "../learn/calibrate.ts";
import { argmax } from "../learn/matrix.ts";
import type { ClassifierScores } from "./classifier-options.ts";
import { mean } from "./evaluate-measures.ts";
import { measureClasses } from "./evaluate-rankings.ts";

/** `gold` is the id of the posting's class, known to the members or not. */
export type DevTrial = Trial & { gold: string };

/** `kept` are the places of the members that the blend is of. */
export type Verdict = { kept: number[]; blend: Blend; scores: ClassifierScores };

/** A member that lowers the loss by less is not worth its time. */
const LEAST_GAIN = 0.002;

function verdictOn(kept: number[], trials: DevTrial[], trusts: number[], classes: string[]): Verdict {
  const own = trials.map((trial) => ({ ...trial, scores: kept.map((member) => trial.scores[member]) }));
  const blend = fitBlend(own, { weights: kept.map((member) => trusts[member]), none: 0 });
  const answers = own.map(({ scores, target, gold }) => {
    const chances = blended(scores, blend);
    const best = argmax(chances.subarray(0, -1));
    return {
      gold: [gold],
      ranking: [{ name: classes[best], score: chances[best] }],
      chance: chances.at(target) as number,
    };
  });
  const figures = measureClasses(answers).figures([...answers.keys()]);
  const scores = {
    accuracy: figures.accuracy,
    macroF1: figures.macro_f1,
    weightedF1: figures.weighted_f1,
    calibrationError: calibrationError(
      answers.map(({ gold, ranking: [best] }) => ({ chance: best.score, right: best.name === gold[0] })),
    ),
    loss: mean(answers, ({ chance }) => -Math.log(chance + 1e-12)),
  };
  return { kept, blend, scores };
}

/** Blends and calibrates the members on dev data, and leaves out those that add nothing. */
export function judge(trials: DevTrial[], trusts: number[], classes: string[]): Verdict {
  let best = verdictOn([...trusts.keys()], trials, trusts, classes);
  for (const member of [...trusts.keys()].reverse()) {
    if (best.kept.length === 1) break;
    const without = verdictOn(
      best.kept.filter((other) => other !== member),
      trials,
      trusts,
      classes,
    );
    if (without.scores.loss < best.scores.loss + LEAST_GAIN) best = without;
  }
  return best;
}

export const isBetter = (scores: ClassifierScores, other: ClassifierScores): boolean =>
  (scores.accuracy - other.accuracy || other.loss - scores.loss) > 0;
