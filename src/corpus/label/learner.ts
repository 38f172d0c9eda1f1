import { setImmediate as pause } from "node:timers/promises";
import { type Blend, blended, fitBlend } from "../../learn/blend.ts";
import { fitKernelSvm, kernelScorer, MOST_KERNEL_ROWS } from "../../learn/kernel-svm.ts";
import { softmax } from "../../learn/matrix.ts";
import { type Random, seeded, shuffled } from "../../learn/random.ts";
import type { Sparse } from "../../learn/sparse.ts";
import { fitLinearSvm, linearScorer, type Problem, type RowScorer } from "../../learn/svm.ts";
import { embeddedVectors } from "../../learn/vectors.ts";
import { builtInCoder } from "../../occupations/built-in-coder.ts";
import { sumOf } from "../../occupations/chances.ts";
import { type Reading, readingOf } from "../../occupations/classifier-reading.ts";
import { fitRows, type RowShape, rowsOf } from "../../occupations/classifier-rows.ts";
import { parsePosting } from "../../posting.ts";
import { postingOf } from "./questions.ts";
import type { Candidate } from "./settle.ts";
import type { Store } from "./store.ts";

/** Each posting as the classifier sees it, and as the coder ranked it. Item 1 comes first. */
export type Pool = { rows: Sparse[]; columns: number; coded: Candidate[][] };

/** What the answers say of a posting. */
export type Lesson = { item: number; label: number | null; rejected: number[] };

/** The probability of each class. */
export type Learner = (item: number) => Float32Array;

const LEAST_CHANCE = 3e-4;
const CURIOSITY = 0.7;
const [TRIALS, DRAWS] = [300, 2];
const START: Blend = { weights: [0.5, 3, 0, 0], none: -10 };
const XU = { gamma: 0.6, cost: 10 };

export async function readPool(store: Store): Promise<Pool> {
  const coder = store.settings.method === "xu" ? undefined : await builtInCoder();
  const [readings, coded]: [Reading[], Candidate[][]] = [[], []];
  for (const { item } of store.all<{ item: number }>("SELECT item FROM items ORDER BY item")) {
    const { posting, proposed } = postingOf<Candidate[]>(store, item);
    readings.push(await readingOf(parsePosting(posting), ["title", "text"], coder));
    coded.push(proposed);
    if (item % 20 === 0) await pause();
  }
  const shape: RowShape = {
    sources: coder ? ["tf-idf", "isco"] : ["tf-idf"],
    isco: coder?.codes.length ?? 0,
  };
  const { columns, rowOf } = rowsOf(shape, fitRows(readings, shape), embeddedVectors().tuned);
  return { rows: readings.map(rowOf), columns, coded };
}

/** The classes that have accepted postings, and the problem of telling those apart. */
function problemOf({ rows, columns }: Pool, lessons: Lesson[]): { known: number[]; problem: Problem } {
  const known = [...new Set(lessons.flatMap(({ label }) => label ?? []))];
  const targets = new Map<number | null, number>(known.map((place, target) => [place, target]));
  const problem = {
    rows: lessons.map(({ item }) => rows[item - 1]),
    columns,
    targets: lessons.map(({ label }) => targets.get(label) ?? -1),
    classes: known.length,
    weights: lessons.map(() => 1),
  };
  return { known, problem };
}

/** Xu's: an SVM with a Gaussian kernel, which knows only the classes that were accepted so far. */
export function plainLearner(pool: Pool, lessons: Lesson[], classes: number): Learner {
  const { known, problem } = problemOf(
    pool,
    lessons.filter(({ label }) => label !== null),
  );
  const train = (): RowScorer =>
    problem.rows.length > MOST_KERNEL_ROWS
      ? linearScorer(fitLinearSvm(problem, { cost: 1 }, 1))
      : kernelScorer(fitKernelSvm(problem, XU), pool.columns);
  const score = known.length > 0 ? train() : undefined;
  return (item) => {
    // Classes that it doesn't know come last, in the coder's order.
    const scores = new Float32Array(classes).fill(-50);
    for (const [rank, [place]] of pool.coded[item - 1].entries()) scores[place] = -20 - rank / 2;
    for (const [target, margin] of score?.(pool.rows[item - 1]).entries() ?? []) scores[known[target]] = 5 * margin;
    return softmax(scores);
  };
}

/** Four scores for each class: the coder's, an SVM's that learns from "no" as well, whether it has examples, and how many. */
function membersOf(pool: Pool, lessons: Lesson[], classes: number): (item: number) => Float32Array[] {
  const { known, problem } = problemOf(pool, lessons);
  const shortlists = known.map((place) =>
    lessons.flatMap(({ label, rejected }, row) => (label !== null || rejected.includes(place) ? row : [])),
  );
  const score = linearScorer(fitLinearSvm(problem, { cost: 1, tolerance: 0.3, shortlists }, 1));
  const counts = new Float32Array(classes);
  for (const { label } of lessons) if (label !== null) counts[label]++;
  const [isKnown, shares] = [counts.map(Math.sign), counts.map(Math.log1p)];
  return (item) => {
    const [coder, svm] = [new Float32Array(classes), new Float32Array(classes)];
    for (const [place, chance] of pool.coded[item - 1]) coder[place] = Math.log1p(chance / LEAST_CHANCE);
    for (const [target, margin] of score(pool.rows[item - 1]).entries()) svm[known[target]] = margin + 1;
    return [coder, svm, isKnown, shares];
  };
}

function draw(chances: Float32Array, rejected: number[], random: Random): number {
  const allowed = chances.slice(0, -1);
  for (const place of rejected) allowed[place] = 0;
  let left = random() * sumOf(allowed);
  return Math.max(
    0,
    allowed.findIndex((chance) => {
      left -= chance;
      return left < 0;
    }),
  );
}

/**
 * How far each member can be trusted in this project, from answers that they didn't learn from. A posting with only
 * rejections gets a class drawn from the others (stochastic EM): to leave it out would flatter the coder.
 */
function blendOf(pool: Pool, lessons: Lesson[], classes: number): Blend {
  const random = seeded(1);
  const mixed = shuffled(lessons, random);
  const held = mixed.splice(0, Math.min(TRIALS, lessons.length / 3));
  const scoresOf = membersOf(pool, mixed, classes);
  const trials = held.map((lesson) => ({ ...lesson, scores: scoresOf(lesson.item) }));
  let blend = START;
  for (let step = 0; step < DRAWS; step++) {
    const targetOf = ({ label, scores, rejected }: (typeof trials)[number]) =>
      label ?? draw(blended(scores, blend), rejected, random);
    blend = fitBlend(
      trials.map((trial) => ({ scores: trial.scores, target: targetOf(trial) })),
      START,
    );
  }
  return blend;
}

/** The coder stays in the blend, so that a class without examples is still proposed. */
export function activeLearner(pool: Pool, lessons: Lesson[], classes: number): Learner {
  const [scoresOf, blend] = [membersOf(pool, lessons, classes), blendOf(pool, lessons, classes)];
  // The first example of a class is worth more than one label, so classes that have none are tried more readily.
  blend.weights[2] -= CURIOSITY;
  return (item) => blended(scoresOf(item), blend).subarray(0, -1);
}
