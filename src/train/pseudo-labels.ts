import { argmax } from "../learn/matrix.ts";
import { type Random, shuffled } from "../learn/random.ts";
import { topRows } from "../taxonomy/nearest.ts";

/** An unlabelled posting's place in the pool, and the class that it was given. */
export type PseudoLabel = { index: number; target: number };

export type Teacher = {
  /** How many unlabelled postings there are. */
  size: number;
  chancesOf: (index: number) => Promise<Float32Array>;
  /** The weight of each class among the labelled postings. */
  shares: Float32Array;
  /** The most pseudo-labels that the next model can learn from. */
  capacity: number;
  random: Random;
  onProgress: (fraction: number) => void;
};

export type Rule = {
  rounds: number;
  /** From the pseudo-labels so far to those of the next round. */
  next: (earlier: PseudoLabel[], teacher: Teacher) => Promise<PseudoLabel[]>;
  isDone: (labels: PseudoLabel[], size: number) => boolean;
  /** How many labelled postings one pseudo-labelled posting counts as. */
  weight: (labelled: number, taken: number) => number;
};

/** A posting's likeliest classes, best first. */
type Guess = { index: number; targets: number[]; chances: number[] };

const LEAST_REST = 0.05;
const [RUNNERS, ALIGNING_STEPS, KEPT_SHARE, PSEUDO_MASS] = [8, 15, 0.9, 1.5];

async function guesses(indices: number[], count: number, { chancesOf, onProgress }: Teacher): Promise<Guess[]> {
  const found: Guess[] = [];
  for (const index of indices) {
    const chances = await chancesOf(index);
    const targets = topRows(chances, count);
    found.push({ index, targets, chances: targets.map((target) => chances[target]) });
    if (found.length % 200 > 0) continue;
    onProgress(found.length / indices.length);
    // The runtime's outputs are freed only when the event loop turns.
    await new Promise(setImmediate);
  }
  return found;
}

const everyIndex = (size: number): number[] => Array.from({ length: size }, (_, index) => index);

/** Green's: the postings at or above the upper quartile of confidence join for good, until 5% are left. */
const quartile: Rule = {
  rounds: 10,
  async next(earlier, teacher) {
    const taken = new Set(earlier.map(({ index }) => index));
    const rest = await guesses(
      everyIndex(teacher.size).filter((index) => !taken.has(index)),
      1,
      teacher,
    );
    const threshold = Float64Array.from(rest, ({ chances }) => chances[0]).sort()[Math.ceil(0.75 * (rest.length - 1))];
    const sure = rest.filter(({ chances }) => chances[0] >= threshold);
    return earlier.concat(sure.map(({ index, targets }) => ({ index, target: targets[0] })));
  },
  isDone: (labels, size) => size - labels.length <= LEAST_REST * size,
  weight: () => 1,
};

/** For each class, the factor that would give it its share of the guesses (Sinkhorn's scaling of the squared chances). */
function alignment(all: Guess[], shares: Float32Array): Float32Array {
  const total = shares.reduce((sum, share) => sum + share, 0);
  const factors = shares.map(() => 1);
  for (let step = 0; step < ALIGNING_STEPS; step++) {
    const masses = new Float32Array(shares.length);
    for (const { targets, chances } of all) {
      const pulls = targets.map((target, i) => factors[target] * chances[i] ** 2);
      const sum = pulls.reduce((sum, pull) => sum + pull, 1e-30);
      for (const [i, target] of targets.entries()) masses[target] += pulls[i] / sum;
    }
    // One posting is added on both sides, so that a class that nothing looks like is not forced on anything.
    for (const [target, mass] of masses.entries())
      factors[target] *= (1 + (all.length * shares[target]) / total) / (1 + mass);
  }
  return factors;
}

/** Labels afresh in each round, leaning halfway to the labelled shares of the classes, and keeps each class's surest. */
const balanced: Rule = {
  rounds: 2,
  async next(_, teacher) {
    const drawn = shuffled(everyIndex(teacher.size), teacher.random).slice(0, teacher.capacity);
    const all = await guesses(drawn, RUNNERS, teacher);
    const factors = alignment(all, teacher.shares);
    const byClass = Array.from(factors, (): { index: number; chance: number }[] => []);
    for (const { index, targets, chances } of all) {
      const best = argmax(targets.map((target, i) => Math.sqrt(factors[target]) * chances[i] ** 2));
      byClass[targets[best]].push({ index, chance: chances[best] });
    }
    return byClass.flatMap((own, target) =>
      own
        .sort((a, b) => b.chance - a.chance)
        .slice(0, Math.ceil(KEPT_SHARE * own.length))
        .map(({ index }) => ({ index, target })),
    );
  },
  isDone: () => false,
  weight: (labelled, taken) => Math.min(0.5, (PSEUDO_MASS * labelled) / taken),
};

export const RULES = { balanced, quartile };
