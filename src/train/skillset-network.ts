import { initialize, type Parameters } from "../learn/backprop.ts";
import { fitNetwork, type Training } from "../learn/fit.ts";
import { binaryCrossEntropy } from "../learn/losses.ts";
import { quantize, rowOf, stack, zeros } from "../learn/matrix.ts";
import { type Random, seeded, shuffled } from "../learn/random.ts";
import type { Weights } from "../learn/runtime.ts";
import { createScorer, type NetworkInput, type SkillNetwork, skillNetwork } from "../skills/skillset-network.ts";
import { topRows } from "../taxonomy/nearest.ts";
import { measureSets } from "./evaluate-rankings.ts";

/** `unknown` skills are neither right nor wrong, and are not ranked. */
export type Lesson = NetworkInput & { skills: number[]; unknown?: number[] };

export type NetworkTraining = Pick<Training, "epochs" | "seed" | "rates" | "checkpoint" | "onEpoch"> & {
  shape: SkillNetwork;
  /** The lessons of one epoch. */
  lessons: (random: Random) => Lesson[];
  dev: Lesson[];
  dropout: number;
  batch: number;
};

/** Rankings are scored to this depth. */
export const DEPTH = 100;
const [PATIENCE, FEWEST_STEPS] = [2, 40];

/** Calls `each` with the log odds of every lesson's skills. */
export async function scoreLessons<T>(
  shape: SkillNetwork,
  weights: Weights,
  lessons: Lesson[],
  each: (logOdds: Float32Array, index: number) => T,
): Promise<T[]> {
  const score = await createScorer(shape, weights);
  const results: T[] = [];
  for (const batch of batchesOf(lessons, 256)) {
    const scores = await score(batch);
    batch.forEach(({ unknown = [] }, row) => {
      for (const skill of unknown) rowOf(scores, row)[skill] = -Infinity;
      results.push(each(rowOf(scores, row), results.length));
    });
  }
  return results;
}

export const batchesOf = <T>(items: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));

/** Each skill starts at its share of the lessons. */
function startOf({ shape, lessons, seed }: NetworkTraining): Parameters {
  const parameters = initialize(skillNetwork(shape), seeded(seed));
  if (shape.terms > 0) parameters.terms = zeros(shape.terms, shape.hidden);
  const [sample, counts] = [lessons(seeded(seed)), parameters["output.bias"].data];
  for (const { skills } of sample) for (const skill of skills) counts[skill]++;
  counts.set(counts.map((count) => Math.log((count + 0.5) / (sample.length - count + 0.5))));
  return parameters;
}

/** Trains with binary cross-entropy, and keeps the epoch with the best nDCG on `dev`. */
export async function fitSkillNetwork(training: NetworkTraining): Promise<Weights> {
  const { shape, lessons, dev, dropout, batch, ...loop } = training;
  const parameters = await fitNetwork({
    ...loop,
    output: skillNetwork(shape, dropout),
    parameters: startOf(training),
    patience: PATIENCE,
    batches(random) {
      const drawn = shuffled(lessons(random), random);
      const size = Math.min(batch, Math.ceil(drawn.length / FEWEST_STEPS));
      return batchesOf(drawn, size).map((part) => () => ({
        feeds: { vector: stack(part.map(({ vector }) => vector)) },
        bags: { bag: part.map(({ terms }) => terms) },
        loss: (scores) =>
          binaryCrossEntropy(
            scores,
            part.map(({ skills }) => skills.filter((skill) => skill < shape.skills)),
            part.map(({ unknown = [] }) => unknown),
          ),
      }));
    },
    async evaluate(weights) {
      const answers = await scoreLessons(shape, weights, dev, (logOdds, i) => ({
        gold: dev[i].skills.map(String),
        ranking: topRows(logOdds, DEPTH).map((skill) => ({ name: String(skill) })),
      }));
      return measureSets(answers).figures([...dev.keys()])[`ndcg@${DEPTH}`];
    },
  });
  return Object.fromEntries(
    Object.entries(parameters).map(([name, matrix]) => [name, matrix.rows > 1 ? quantize(matrix) : matrix]),
  );
}
