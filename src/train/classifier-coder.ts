import type { Parameters } from "../learn/backprop.ts";
import { fitNetwork } from "../learn/fit.ts";
import { crossEntropy } from "../learn/losses.ts";
import { dequantize, type Matrix, rowOf, stack, zeros } from "../learn/matrix.ts";
import type { Model } from "../learn/model-file.ts";
import { addSparse, pruned, type Sparse, sparseDot } from "../learn/sparse.ts";
import type { Member } from "../occupations/classifier-members.ts";
import type { CoderSettings } from "../occupations/coder.ts";
import { coderInput, coderNetwork } from "../occupations/coder-network.ts";
import { type Course, drawBatches, epochsFor, stored, totalWeight } from "./classifier-members.ts";

const DROPOUT = 0.45;
const RATES = { dense: 0.0015, decay: 0.1, sparse: 0.3 };
/** The coder is surer of its own codes than it should be of classes that only resemble them. */
const START_GAIN = 0.4;
const EPOCHS = { least: 5, most: 15, postings: 70_000 };
const NO_BAG = { ids: [], weights: [] };

/** For each class, the shares of the coder's codes among its postings. */
function codesOfClasses({ train, classes }: Course, codes: number): Sparse[] {
  const sums = zeros(classes, codes);
  for (const { reading, target, weight } of train) {
    addSparse(
      rowOf(sums, target),
      { ids: reading.isco.ids, values: reading.isco.values.map((value) => value ** 4) },
      weight,
    );
  }
  return Array.from({ length: classes }, (_, target) => {
    const total = rowOf(sums, target).reduce((sum, value) => sum + value, 1e-9);
    return pruned(
      rowOf(sums, target).map((value) => value / total),
      0.001,
    );
  });
}

/** An output layer for the classes, each starting as the mix of its codes. The last column stays "no posting". */
function mixed(layer: Matrix, mixes: Sparse[]): Matrix {
  const rows = Array.from({ length: layer.rows }, (_, row) => rowOf(layer, row));
  return stack(rows.map((row) => [...mixes.map((mix) => START_GAIN * sparseDot(mix, row)), row[layer.columns - 1]]));
}

/** The ISCO coder's network, trained on for other classes. */
export async function tuneCoder(coder: Model<CoderSettings>, course: Course, epochs?: number): Promise<Member> {
  const { train, classes, tables, seed, onProgress } = course;
  const settings = { ...coder.settings, codes: Array.from({ length: classes }, (_, i) => String(i)), temperature: 1 };
  const mixes = codesOfClasses(course, coder.settings.codes.length);
  const start: Parameters = {};
  for (const [name, table] of Object.entries(coder.weights)) {
    start[name] = /^(output|direct)/.test(name) ? mixed(dequantize(table), mixes) : dequantize(table);
  }
  const inputOf = coderInput(settings, tables.tuned);
  const lessons = train.map(({ reading, target, weight }) => ({ input: inputOf(reading.evidence), target, weight }));
  const total = totalWeight(train);
  const size = Math.min(256, Math.ceil(2 * Math.sqrt(total)));
  const parameters = await fitNetwork({
    output: coderNetwork(settings, tables.tuned, DROPOUT),
    parameters: start,
    rates: RATES,
    epochs: epochs ?? epochsFor(total, EPOCHS),
    seed,
    batches: (random) =>
      drawBatches(lessons, size, random).map((batch) => () => ({
        feeds: { vectors: stack(batch.map(({ input }) => input.vectors)) },
        // Without its words now and then, a posting must be told by its meaning, as one with unseen words will be.
        bags: {
          title: batch.map(({ input }) => (random() < 0.3 ? NO_BAG : input.grams)),
          text: batch.map(({ input }) => (random() < 0.3 ? NO_BAG : input.terms)),
        },
        loss: (scores) =>
          crossEntropy(
            scores,
            batch.map(({ target }) => [target]),
          ),
      })),
    onEpoch: ({ epoch, epochs }) => onProgress(epoch / epochs),
  });
  return { kind: "coder", settings, weights: stored(parameters) };
}
