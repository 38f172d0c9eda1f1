import { join } from "node:path";
import { fitForest, forestScorer } from "../../src/learn/forest.ts";
import { fitKernelSvm, kernelScorer } from "../../src/learn/kernel-svm.ts";
import { argmax } from "../../src/learn/matrix.ts";
import { hashed } from "../../src/learn/random.ts";
import type { Sparse } from "../../src/learn/sparse.ts";
import { fitLinearSvm, linearScorer } from "../../src/learn/svm.ts";
import { fitDictionary, TERM_SLOTS, tfIdf } from "../../src/learn/tf-idf.ts";
import { packaged } from "../../src/paths.ts";
import { wordsOf } from "../../src/text/doc.ts";
import { dataFile, type Figure, jsonLines, measured, type Setup, writeLines } from "../harness.ts";

type Row = { title: string; text: string; code: string };

/** Our SVMs and forest beside scikit-learn's on the same rows: ISCO major groups of a small set, half held out. */
export function machineFigures(setup: Setup): Figure[] {
  const all = jsonLines<Row>(dataFile(setup, "codes/hahu-en", "train"));
  const [train, dev] = [0, 1].map((half) => all.filter((_, i) => i % 2 === half));
  const termsOf = ({ title, text }: Row) => wordsOf(`${title} ${text}`).map(({ stem }) => hashed(stem, TERM_SLOTS));
  const dictionary = fitDictionary(train, termsOf, 2, Infinity);
  const [rowOf, columns] = [tfIdf(dictionary), dictionary.terms.length];
  const [rows, devRows] = [train, dev].map((part) => part.map((row) => rowOf(termsOf(row))));
  const groups = [...new Set(train.map(({ code }) => code[0]))];
  const [targets, golds] = [train, dev].map((part) => part.map(({ code }) => groups.indexOf(code[0])));
  const problem = { rows, columns, targets, classes: groups.length, weights: rows.map(() => 1) };

  const plain = (part: Sparse[]) => part.map(({ ids, values }) => [[...ids], [...values]]);
  const [input, output] = ["problem.json", "machines.json"].map((name) => join(setup.scratch, name));
  writeLines(input, [{ columns, targets, train: plain(rows), dev: plain(devRows) }]);
  measured(setup, [setup.python, packaged("bench/peers/sklearn_machines.py"), input], output);
  const [theirs] = jsonLines<Record<string, number[][]>>(output);

  const accuracy = (scores: ArrayLike<number>[]) =>
    (100 * scores.filter((own, i) => argmax(own) === golds[i]).length) / golds.length;
  return Object.entries({
    linear: linearScorer(fitLinearSvm(problem, { cost: 1 }, 1)),
    rbf: kernelScorer(fitKernelSvm(problem, { cost: 10, gamma: 0.6 }), columns),
    forest: forestScorer(fitForest(problem, { trees: 300 }, 1), columns, groups.length),
  }).map(([name, score]) => {
    const ours = devRows.map(score);
    const gap = Math.max(...ours.flatMap((own, i) => theirs[name][i].map((value, c) => Math.abs(value - own[c]))));
    return {
      measure: `${name} on the same rows: accuracy${name === "forest" ? "" : ", greatest gap in a score"}`,
      metier: `${accuracy(ours).toFixed(1)}${name === "forest" ? "" : `, ${gap.toFixed(3)}`}`,
      peer: `scikit-learn ${accuracy(theirs[name]).toFixed(1)}`,
    };
  });
}
