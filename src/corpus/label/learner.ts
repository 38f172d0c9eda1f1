import { setImmediate as pause } from "node:timers/promises";
import { fitKernelSvm, kernelScorer, MOST_KERNEL_ROWS } from "../../learn/kernel-svm.ts";
import { softmax } from "../../learn/matrix.ts";
import type { Sparse } from "../../learn/sparse.ts";
import { fitLinearSvm, linearScorer, type Problem, type RowScorer } from "../../learn/svm.ts";
import { embeddedVectors } from "../../learn/vectors.ts";
import { builtInCoder } from "../../occupations/built-in-coder.ts";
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

export const TUNE = {
  svm: 4,
  coder: 0.6,
  share: 0.3,
  floor: 3e-4,
  cost: 1,
  absent: -1.1,
  neg: 1,
  sure: 0.9,
  cap: 0.7,
  nov: 0.5,
  bal: 0,
  vec: 0,
};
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
    sources: coder ? (TUNE.vec ? ["tf-idf", "isco", "vectors"] : ["tf-idf", "isco"]) : ["tf-idf"],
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

/** An SVM that learns from "no" as well, blended with the coder, so that a class without examples is still proposed. */
export function activeLearner(pool: Pool, lessons: Lesson[], classes: number): Learner {
  const { known, problem } = problemOf(pool, lessons);
  const shortlists = known.map((place) =>
    lessons.flatMap(({ label, rejected }, row) =>
      label !== null || (TUNE.neg && rejected.includes(place)) ? row : [],
    ),
  );
  const score =
    known.length > 1
      ? linearScorer(fitLinearSvm(problem, { cost: TUNE.cost, tolerance: 0.3, shortlists }, 1))
      : undefined;
  const counts = new Float32Array(classes);
  for (const { label } of lessons) if (label !== null) counts[label]++;
  const accepted = counts.reduce((sum, count) => sum + count, 0);
  const trust = accepted / (accepted + 30);
  const shares = counts.map((count) => TUNE.share * Math.log(count + 0.5));
  return (item) => {
    const scores = shares.slice();
    for (const [place, chance] of pool.coded[item - 1])
      scores[place] += (1 - trust * (1 - TUNE.coder)) * Math.log(1 + chance / TUNE.floor);
    for (const [target, margin] of score?.(pool.rows[item - 1]).entries() ?? []) {
      scores[known[target]] += trust * TUNE.svm * (margin - TUNE.absent);
    }
    return softmax(scores);
  };
}
