import type { Parameters } from "../learn/backprop.ts";
import type { EpochReport } from "../learn/fit.ts";
import { fitForest } from "../learn/forest.ts";
import { fitKernelSvm } from "../learn/kernel-svm.ts";
import { normalize, quantize } from "../learn/matrix.ts";
import { type Random, seeded, shuffled } from "../learn/random.ts";
import type { Weights } from "../learn/runtime.ts";
import { addSparse, asRow, columnsOf, pruned, sparseProduct } from "../learn/sparse.ts";
import { fitLinearSvm, type Problem } from "../learn/svm.ts";
import type { Member, Tables } from "../occupations/classifier-members.ts";
import type { Reading } from "../occupations/classifier-reading.ts";
import { fitRows, type RowShape, rowsOf } from "../occupations/classifier-rows.ts";
import { topRows } from "../taxonomy/nearest.ts";

/** A posting to learn from. `weight` is how many labelled postings it counts as. */
export type Lesson = { reading: Reading; target: number; weight: number; group?: string };

/** What every member is trained with. */
export type Course = {
  /** All lessons, and those among them that are the user's labelled postings. */
  train: Lesson[];
  labelled: Lesson[];
  dev: Lesson[];
  classes: number;
  tables: Tables;
  seed: number;
  checkpoint: { folder: string; key: string };
  onEpoch?: (report: EpochReport) => void;
  onProgress: (fraction: number) => void;
};

export type MachineOptions = { cost?: number; gamma?: number; trees?: number; rivals?: number };

const [LINEAR_COST, KERNEL_COST, GAMMA, TREES] = [1, 10, 0.6, 300];
const [CENTRE_FLOOR, FEW_PAIRS] = [0.02, 1_000_000];

/**
 * For each class, its own rows, those that have it among their `rivals` nearest class centres, and a sample of the
 * rest. The others would hardly move its plane, and with hundreds of classes they are most of the work.
 */
function shortlists(
  { rows, columns, targets, classes }: Problem,
  rivals: number,
  seed: number,
): number[][] | undefined {
  if (classes <= 2 * rivals || classes * rows.length <= FEW_PAIRS) return undefined;
  const lists = Array.from({ length: classes }, (): number[] => []);
  for (const [row, target] of targets.entries()) lists[target].push(row);
  const sum = new Float32Array(columns);
  const centres = lists.map((own) => {
    for (const row of own) addSparse(sum, rows[row], 1);
    const centre = pruned(normalize(sum), CENTRE_FLOOR);
    sum.fill(0);
    return centre;
  });
  const [index, random] = [columnsOf(centres, columns), seeded(seed)];
  rows.forEach((row, i) => {
    const chosen = new Set(topRows(sparseProduct(row, index, classes), rivals));
    for (let drawn = 0; drawn < rivals / 2; drawn++) chosen.add(Math.floor(random() * classes));
    for (const target of chosen) if (target !== targets[i]) lists[target].push(i);
  });
  return lists;
}

/** An SVM or a forest. */
export function fitMachine(
  kind: "linear" | "rbf" | "forest",
  shape: RowShape,
  { train, classes, tables, seed, onProgress }: Course,
  { cost, gamma = GAMMA, trees = TREES, rivals }: MachineOptions,
): Member {
  const readings = train.map(({ reading }) => reading);
  const dictionaries = fitRows(readings, shape);
  const { columns, rowOf } = rowsOf(shape, dictionaries, tables.words);
  const problem: Problem = {
    rows: readings.map(rowOf),
    columns,
    targets: train.map(({ target }) => target),
    classes,
    weights: train.map(({ weight }) => weight),
  };
  const machine = {
    linear: () =>
      fitLinearSvm(
        problem,
        { cost: cost ?? LINEAR_COST, onProgress, shortlists: rivals ? shortlists(problem, rivals, seed) : undefined },
        seed,
      ),
    rbf: () => fitKernelSvm(problem, { cost: cost ?? KERNEL_COST, gamma, onProgress }),
    forest: () => fitForest(problem, { trees, onProgress }, seed),
  }[kind]();
  return { kind, settings: { ...shape, classes }, weights: { ...dictionaries, ...machine } };
}

/** The weight of each class's lessons. */
export function classWeights(lessons: Lesson[], classes: number): Float32Array {
  const totals = new Float32Array(classes);
  for (const { target, weight } of lessons) totals[target] += weight;
  return totals;
}

/** Scores a class by how common it is. In a blend, this sets right the other members' leaning to or from rare ones. */
export const fitShares = ({ labelled, classes }: Course): Member => ({
  kind: "shares",
  settings: {},
  weights: { scores: asRow(classWeights(labelled, classes).map((total) => Math.log(total + 0.5))) },
});

/** One epoch for a network, in which a lesson's weight is its chance to be seen. */
export function drawBatches<T extends { weight: number }>(lessons: T[], size: number, random: Random): T[][] {
  const drawn = shuffled(lessons, random).filter(({ weight }) => random() < weight);
  return Array.from({ length: Math.ceil(drawn.length / size) }, (_, i) => drawn.slice(i * size, (i + 1) * size));
}

/** Bytes for all but the biases. */
export const stored = (parameters: Parameters): Weights =>
  Object.fromEntries(
    Object.entries(parameters).map(([name, matrix]) => [name, matrix.rows > 1 ? quantize(matrix) : matrix]),
  );

export const totalWeight = (lessons: Lesson[]): number => lessons.reduce((sum, { weight }) => sum + weight, 0);

/** As many epochs as show a network `postings` postings, within bounds. */
export const epochsFor = (
  total: number,
  { least, most, postings }: Record<"least" | "most" | "postings", number>,
): number => Math.max(least, Math.min(most, Math.round(postings / total)));
