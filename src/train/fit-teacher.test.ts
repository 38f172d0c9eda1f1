import { expect, test } from "vitest";
import { backpropagator, initialize } from "../learn/backprop.ts";
import { packedFeeds } from "../learn/bert.ts";
import { tinyEncoder } from "../learn/encoder.fixture.ts";
import { loadEncoder } from "../learn/encoder.ts";
import { crossEntropy, crossEntropySlope } from "../learn/losses.ts";
import { dot, normalize, randomMatrix, rowOf, rowsOf, zeros } from "../learn/matrix.ts";
import { seeded } from "../learn/random.ts";
import { compile } from "../learn/runtime.ts";
import { expectGradient } from "../learn/slope.fixture.ts";
import { embeddedVectors } from "../learn/vectors.ts";
import { loadTagger, TAGGER_FOLDER } from "../skills/tagger.ts";
import { knownNames } from "../skills/tagger-names.ts";
import { createTeacher } from "../skills/teacher.ts";
import { parseText } from "../text/doc.ts";
import { rawDecoding } from "./decoding.ts";
import { fitReranker } from "./fit-reranker.ts";
import { fitTeacher } from "./fit-teacher.ts";
import { prepare } from "./tagger-batches.ts";

const encoder = await loadEncoder(tinyEncoder());
const { bert } = encoder;
const texts = [[1, 5, 9, 2], [1, 7, 2], ...Array(6).fill([1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 2])];

function randomAdapters(output) {
  const shapes = Object.entries(initialize(output, seeded(1), bert.weights));
  return Object.fromEntries(
    shapes.map(([name, { rows, columns }], i) => [name, randomMatrix(rows, columns, 0.2, seeded(i))]),
  );
}

test("the adapters' gradient, with the loss's slope in the graph, is the slope of the loss", async () => {
  const output = bert.states({ rank: 1, dropout: 0 });
  const { feeds } = packedFeeds(bert, texts.slice(0, 2));
  const targets = Array.from({ length: 4 * feeds.embedded.rows }, (_, i) => [i % 3]);
  const wanted = zeros(feeds.embedded.rows, 16);
  for (const [i, [right]] of targets.entries()) wanted.data[4 * i + right] = 1;
  const loss = ({ data }) => crossEntropy({ rows: targets.length, columns: 4, data }, targets);
  const slope = crossEntropySlope(output, 4);
  const differentiate = await backpropagator(output, seeded(1), { frozen: bert.weights, slope });
  const adapters = randomAdapters(output);
  const run = () => differentiate(adapters, { feeds: { ...feeds, wanted }, loss });
  const { dense } = await run();
  expect(Object.keys(dense).sort()).toEqual(Object.keys(adapters).sort());
  for (const name of Object.keys(adapters))
    await expectGradient(adapters[name], dense[name], async () => targets.length * (await run()).loss);
});

test("a text packed among others, with folded adapters, has the states that it has alone in training", async () => {
  const outputs = [bert.states({ rank: 2, dropout: 0 }), bert.states({ rank: 2 })];
  const constants = { ...bert.weights, ...randomAdapters(outputs[0]) };
  const [branched, folded] = await Promise.all(outputs.map((output) => compile([output], { constants })));
  const { feeds, starts } = packedFeeds(bert, texts);
  expect(feeds.embedded.rows).toBeGreaterThan(feeds.attended.columns);
  const [together] = await folded(feeds);
  for (const [i, ids] of texts.entries()) {
    const [alone] = await branched(packedFeeds(bert, [ids]).feeds);
    for (const [row, state] of rowsOf(alone).entries())
      for (const [k, value] of state.entries()) expect(rowOf(together, starts[i] + row)[k]).toBeCloseTo(value, 3);
  }
});

test("a teacher overrules the embedded tagger with what it has learnt", async () => {
  const [labels, vectors, text] = [["skill", "knowledge"], embeddedVectors().base, "Experience with Python and SQL"];
  const shape = { labels, width: 16, layers: [1], spellings: { rows: 1, columns: 1 }, rank: 2 };
  const example = prepare({ text, spans: [{ start: 16, end: 30, label: "skill" }] }, labels, await knownNames());
  const sets = () => [{ examples: Array(3000).fill(example), blanks: 1 }];
  const weights = await fitTeacher({ sets, shape, vectors, encoder, epochs: 3, seed: 1 });
  const settings = { ...shape, ...rawDecoding(labels), shares: { pupil: 0.05, teacher: 2 } };
  const teacher = await createTeacher({ settings, weights }, encoder, vectors);
  const found = async (reviser) =>
    (await (await loadTagger(TAGGER_FOLDER, vectors, reviser)).tag(parseText(text))).map(
      ({ from, to, label }) => `${from}-${to} ${label}`,
    );
  expect(await found(undefined)).toEqual(["2-3 knowledge", "4-5 knowledge"]);
  expect(await found(teacher)).toEqual(["2-5 skill"]);
});

test("tuning brings the texts of each pair nearest to each other", async () => {
  const pairs = [
    ["weld", "lassen"],
    ["cook", "koken"],
    ["drive", "rijden"],
    ["teach", "onderwijzen"],
  ].map((texts) => ({ topic: texts, texts }));
  const batches = () => Array(400).fill(pairs);
  const weights = await fitReranker({ batches, size: 4, rank: 4, encoder, epochs: 1, seed: 1 });
  async function nearest({ encode }) {
    const [anchors, partners] = await Promise.all(
      [0, 1].map(async (side) => rowsOf(await encode(pairs.map(({ texts }) => texts[side]))).map(normalize)),
    );
    return anchors.map((anchor) => [0, 1, 2, 3].sort((a, b) => dot(anchor, partners[b]) - dot(anchor, partners[a]))[0]);
  }
  expect(await nearest(encoder)).not.toEqual([0, 1, 2, 3]);
  expect(await nearest(encoder.adapted({ rank: 4, weights }))).toEqual([0, 1, 2, 3]);
});
