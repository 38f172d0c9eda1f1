import { expect, test } from "vitest";
import { attention, gelu, layerNorm } from "./attention.ts";
import { backpropagator, initialize } from "./backprop.ts";
import { neighbourFeeds, peakFeeds } from "./feeds.ts";
import * as graph from "./graph.ts";
import { crossEntropy, squaredError } from "./losses.ts";
import { randomMatrix } from "./matrix.ts";
import { seeded } from "./random.ts";
import { bidirectional, recurrent, sequenceFeeds } from "./recurrent.ts";
import { compile } from "./runtime.ts";
import { expectGradient } from "./slope.fixture.ts";

const { add, concat, dense, dropout, input, lookup, multiply, pairwise, pool, relu, spread, unit, weight } = graph;
const lengths = [3, 1, 2];
const [a, b] = [weight("a", 6, 4, 1), weight("b", 6, 4, 1)];

test.each([
  ["dense", dense(a, "layer", 3)],
  ["add", add(a, b)],
  ["multiply", multiply(a, b)],
  ["a value used twice", add(multiply(a, a), a)],
  ["relu", relu(a)],
  ["concat", concat(a, dense(b, "layer", 2), input("x", 4))],
  ["unit", unit(a)],
  ["pairwise", pairwise(a, b)],
  ["window", graph.window(a, "near")],
  ["a dilated window", graph.window(a, "far")],
  ["a window of four", graph.window(a, "wide", 4)],
  ["subtract", graph.subtract(a, b)],
  ["sigmoid", graph.sigmoid(a)],
  ["tanh", graph.tanh(a)],
  ["slice", graph.slice(a, 1, 2)],
  ["maxPool", graph.maxPool(a, "groups")],
  ["maxPool over equal rows", graph.maxPool(spread(weight("c", 3, 4, 1), "groups"), "groups")],
  ["maxPoolPairs", graph.maxPoolPairs(a)],
  ["an LSTM", recurrent(a, { cell: "lstm", name: "layer", width: 3, sequences: "sequences" })],
  ["a GRU", recurrent(a, { cell: "gru", name: "layer", width: 3, sequences: "sequences" })],
  ["an LSTM in both directions", bidirectional(a, { cell: "lstm", name: "layer", width: 2, sequences: "sequences" })],
  ["pool", pool(a, "groups")],
  ["spread", spread(weight("c", 3, 4, 1), "groups")],
  ["gelu", gelu(a)],
  ["layerNorm", layerNorm(a, input("gain", 4), input("bias", 4), 1e-5)],
  ["attention", attention(a, b, weight("c", 6, 4, 1), input("mask"), 2)],
  ["dropout", dropout(a, 0.4, "x")],
  ["lookup", multiply(lookup("words", "table", 4), a)],
])("the gradient of %s is its slope", async (_, output) => {
  const random = seeded(1);
  const parameters = { ...initialize(output, random), table: randomMatrix(3, 4, 1, random) };
  const batch = {
    feeds: {
      x: randomMatrix(6, 4, 1, random),
      gain: randomMatrix(1, 4, 1, random),
      bias: randomMatrix(1, 4, 1, random),
      mask: randomMatrix(6, 3, 1, random),
      ...neighbourFeeds("near", lengths, 1, true),
      ...neighbourFeeds("far", lengths, 2, true),
      ...neighbourFeeds("wide", lengths, 1, true, 4),
      ...peakFeeds("groups", lengths),
      ...sequenceFeeds("sequences", lengths),
    },
    bags: { words: [0, 1, 2, 0, 1, 1].map((id) => ({ ids: [id, 2], weights: [1, 0.5] })) },
    loss: (scores) => squaredError(scores, randomMatrix(scores.rows, scores.columns, 1, seeded(2))),
  };
  // The same dropout mask at every call.
  let draws = seeded(3);
  const differentiate = await backpropagator(output, () => draws());
  await differentiate(parameters, batch);
  const run = () => {
    draws = seeded(4);
    return differentiate(parameters, batch);
  };
  const { dense: found, sparse } = await run();
  for (const { table, bags, gradient } of sparse) {
    found[table] = { data: new Float32Array(12) };
    bags.forEach(({ ids, weights }, row) => {
      for (const [i, id] of ids.entries()) {
        for (let k = 0; k < 4; k++) found[table].data[id * 4 + k] += weights[i] * gradient.data[row * 4 + k];
      }
    });
  }
  expect(Object.keys(found).length).toBeGreaterThan(0);
  for (const name of Object.keys(found))
    await expectGradient(parameters[name], found[name], async () => (await run()).loss);
});

test("the gradient of cross-entropy is its slope", async () => {
  const scores = randomMatrix(3, 5, 1, seeded(1));
  const loss = () => crossEntropy(scores, [[0], [2, 4], [1]]);
  await expectGradient(scores, loss().gradient, () => loss().value);
});

test("a window stops at the end of its sequence", async () => {
  const network = await compile([graph.window(input("x", 1), "near")]);
  const x = { rows: 3, columns: 1, data: Float32Array.of(1, 2, 3) };
  const [{ data }] = await network({ x, ...neighbourFeeds("near", [2, 1], 1, false) });
  expect([...data]).toEqual([0, 1, 2, 1, 2, 0, 0, 3, 0]);
});

test("dropout does nothing where the rate is 0, and drops about its share otherwise", async () => {
  const ones = { rows: 100, columns: 40, data: new Float32Array(4000).fill(1) };
  const zerosAt = async (rate) => {
    let seen: Float32Array;
    const differentiate = await backpropagator(
      dropout(add(weight("w", 100, 40), input("x", 40)), rate, "x"),
      seeded(1),
    );
    const loss = (scores) => {
      seen = scores.data;
      return squaredError(scores, ones);
    };
    await differentiate({ w: ones }, { feeds: { x: ones }, loss });
    return seen.filter((value) => value === 0).length / 4000;
  };
  expect(await zerosAt(0)).toBe(0);
  expect(await zerosAt(0.3)).toBeCloseTo(0.3, 1);
});
