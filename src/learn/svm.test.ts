import { expect, test } from "vitest";
import { fitForest, forestScorer } from "./forest.ts";
import { fitKernelSvm, kernelScorer } from "./kernel-svm.ts";
import { argmax } from "./matrix.ts";
import { seeded } from "./random.ts";
import { addSparse, pruned, unpackSparse } from "./sparse.ts";
import { fitLinearSvm, linearScorer } from "./svm.ts";

const COLUMNS = 4;

/** Points with negative, zero and positive entries. */
function problemOf(size, classOf, classes, seed) {
  const random = seeded(seed);
  const points = Array.from({ length: size }, () =>
    new Float32Array(COLUMNS).map(() => (random() < 0.15 ? 0 : 2 * random() - 1)),
  );
  const weights = points.map((_, i) => (i % 2 ? 1 : 0.5));
  return {
    rows: points.map((point) => pruned(point)),
    columns: COLUMNS,
    targets: points.map(classOf),
    classes,
    weights,
  };
}
const byPlanes = (point) => argmax(point.subarray(0, 3));
const byBox = ([x, y]) => Number(Math.abs(x) < 0.6 && Math.abs(y) < 0.7);
const accuracy = (score, { rows, targets }) =>
  rows.filter((row, i) => argmax(score(row)) === targets[i]).length / rows.length;

test.each([1, 2, 3])("a linear SVM is where its objective has no slope (seed %i)", (seed) => {
  const problem = problemOf(80, byPlanes, 3, seed);
  const score = linearScorer(fitLinearSvm(problem, { cost: 0.5, tolerance: 1e-5 }, seed));
  for (let target = 0; target < 3; target++) {
    const pull = new Float32Array(COLUMNS + 1);
    problem.rows.forEach((row, i) => {
      const sign = problem.targets[i] === target ? 1 : -1;
      const force = sign * problem.weights[i] * Math.max(0, 1 - sign * score(row)[target]);
      addSparse(pull, row, force);
      pull[COLUMNS] += force;
    });
    const at = (column) => score(pruned(new Float32Array(COLUMNS).map((_, i) => Number(i === column))))[target];
    // A weight that was pruned as too small moves the others' slopes a little.
    for (let column = 0; column < COLUMNS; column++)
      expect(Math.abs(pull[column] - at(column) + at(-1))).toBeLessThan(0.05);
    expect(Math.abs(pull[COLUMNS] - at(-1))).toBeLessThan(0.05);
  }
});

test.each([1, 2, 3])("a kernel SVM meets the conditions of its optimum (seed %i)", (seed) => {
  const problem = problemOf(120, byBox, 2, seed);
  const weights = fitKernelSvm(problem, { cost: 4, gamma: 0.8, tolerance: 1e-4 });
  const [score, coefficients] = [kernelScorer(weights, COLUMNS), new Float32Array(120)];
  addSparse(coefficients, unpackSparse("coefficients", weights)[1], 1);
  expect(coefficients.reduce((sum, value) => sum + value)).toBeCloseTo(0, 3);
  problem.rows.forEach((row, i) => {
    const sign = problem.targets[i] ? 1 : -1;
    const [margin, share] = [sign * score(row)[1], (sign * coefficients[i]) / (4 * problem.weights[i])];
    if (share > 1e-6) expect(margin).toBeLessThan(1.001);
    if (share < 1 - 1e-6) expect(margin).toBeGreaterThan(0.999);
  });
});

test("the kernel and the forest learn a box, which no plane can", () => {
  const [train, unseen] = [problemOf(500, byBox, 2, 1), problemOf(300, byBox, 2, 2)];
  expect(accuracy(linearScorer(fitLinearSvm(train, { cost: 1 }, 1)), unseen)).toBeLessThan(0.7);
  expect(accuracy(kernelScorer(fitKernelSvm(train, { cost: 10, gamma: 1 }), COLUMNS), unseen)).toBeGreaterThan(0.85);
  expect(accuracy(forestScorer(fitForest(train, { trees: 30 }, 1), COLUMNS, 2), unseen)).toBeGreaterThan(0.96);
});

test("equal rows of different classes, empty rows and a class without rows end training too", () => {
  const [row, empty] = [pruned(Float32Array.of(1, 0, 0, 0)), pruned(new Float32Array(COLUMNS))];
  const problem = {
    rows: [row, row, empty, empty],
    columns: COLUMNS,
    targets: [0, 1, 0, 1],
    classes: 3,
    weights: [1, 1, 1, 1],
  };
  for (const score of [
    linearScorer(fitLinearSvm(problem, { cost: 1 }, 1)),
    kernelScorer(fitKernelSvm(problem, { cost: 1, gamma: 1 }), COLUMNS),
    forestScorer(fitForest(problem, { trees: 9 }, 1), COLUMNS, 3),
  ]) {
    expect(score(row)[2]).toBeLessThan(Math.max(score(row)[0], score(row)[1]));
  }
});
