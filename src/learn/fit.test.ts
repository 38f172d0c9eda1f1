import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { initialize } from "./backprop.ts";
import { fitNetwork } from "./fit.ts";
import { dense, dropout, lookup, relu } from "./graph.ts";
import { crossEntropy } from "./losses.ts";
import { randomMatrix } from "./matrix.ts";
import { seeded, shuffled } from "./random.ts";

const output = dense(dropout(relu(dense(lookup("pair", "table", 8), "hidden", 16)), 0.1, "pair"), "output", 2);
const XOR = [
  [0, 2, 0],
  [0, 3, 1],
  [1, 2, 1],
  [1, 3, 0],
];
const training = {
  output,
  parameters: { ...initialize(output, seeded(1)), table: randomMatrix(4, 8, 1, seeded(2)) },
  rates: { dense: 0.02, decay: 0, sparse: 0.1 },
  epochs: 4,
  seed: 1,
  batches: (random) =>
    Array(50).fill(() => {
      const rows = shuffled(XOR, random);
      const pair = rows.map(([a, b]) => ({ ids: [a, b], weights: [1, 1] }));
      return {
        feeds: {},
        bags: { pair },
        loss: (scores) =>
          crossEntropy(
            scores,
            rows.map((row) => [row[2]]),
          ),
      };
    }),
};

test("learns what no linear model can", async () => {
  const losses = [];
  await fitNetwork({ ...training, onEpoch: ({ loss }) => losses.push(loss) });
  expect(losses.at(-1)).toBeLessThan(0.05);
});

test("an interrupted run goes on from its checkpoint, to the weights of an unbroken one", async () => {
  const checkpoint = { folder: join(mkdtempSync(join(tmpdir(), "metier-")), "checkpoint"), key: "a" };
  const interrupt = ({ epoch }) => {
    if (epoch === 2) throw new Error("interrupted");
  };
  await expect(fitNetwork({ ...training, checkpoint, onEpoch: interrupt })).rejects.toThrow("interrupted");
  const epochs = [];
  const resumed = await fitNetwork({ ...training, checkpoint, onEpoch: ({ epoch }) => epochs.push(epoch) });
  expect(epochs).toEqual([3, 4]);
  expect(resumed).toEqual(await fitNetwork(training));
  expect(existsSync(checkpoint.folder)).toBe(false);
});

test("stops when dev data gets no better, and keeps the best epoch", async () => {
  const seen = [];
  const evaluate = async (parameters) => [0.5, 0.9, 0.7, 0.6, 1][seen.push(structuredClone(parameters)) - 1];
  const best = await fitNetwork({ ...training, epochs: 9, patience: 1, evaluate });
  expect(seen).toHaveLength(4);
  expect(best).toEqual(seen[1]);
});
