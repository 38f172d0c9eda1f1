import { input, matmul, type Node, topological, weight } from "../src/learn/graph.ts";
import { randomMatrix } from "../src/learn/matrix.ts";
import { readModel } from "../src/learn/model-file.ts";
import { seeded } from "../src/learn/random.ts";
import { compile } from "../src/learn/runtime.ts";
import { embeddedVectors } from "../src/learn/vectors.ts";
import {
  createScorer,
  createTagger,
  PASSAGE_TOKENS,
  TAGGER_FOLDER,
  type TaggerSettings,
} from "../src/skills/tagger.ts";
import { runsOf, tokenFlags } from "../src/skills/tagger-input.ts";
import { knownNames } from "../src/skills/tagger-names.ts";
import { taggerNetwork } from "../src/skills/tagger-network.ts";
import { parseText } from "../src/text/doc.ts";
import { sum } from "../src/train/evaluate-measures.ts";
import type { RawPosting } from "../training/data.ts";
import { type Benchmark, dataFile, jsonLines } from "./harness.ts";

const [POSTINGS, ROUNDS] = [400, 5];
/** Chained products of this size stay in the cache, and give the runtime's best rate. */
const [SIZE, CHAIN, PRODUCTS] = [384, 8, 30];

/** The seconds of the fastest round. */
async function fastest(round: () => Promise<void>): Promise<number> {
  const seconds: number[] = [];
  while (seconds.length < ROUNDS) {
    const started = performance.now();
    await round();
    seconds.push((performance.now() - started) / 1000);
    await new Promise(setImmediate);
  }
  return Math.min(...seconds);
}

async function peakFlops(): Promise<number> {
  const [x, w] = [1, SIZE ** -0.5].map((deviation) => randomMatrix(SIZE, SIZE, deviation, seeded(1)));
  const matrix = weight("w", SIZE, SIZE);
  const output = Array.from({ length: CHAIN }).reduce<Node>((node) => matmul(node, matrix), input("x", SIZE));
  const network = await compile([output], { constants: { w } });
  const seconds = await fastest(async () => {
    for (let i = 0; i < PRODUCTS; i++) await network({ x });
  });
  return (2 * SIZE ** 3 * CHAIN * PRODUCTS) / seconds;
}

/** The arithmetic of the weights that every token passes. The layers that see a sentence as one row are left out. */
function flopsAToken(output: Node, { layers }: TaggerSettings): number {
  const ofSentences = layers.flatMap((distance, i) => (distance === 0 ? [`layer${i}`] : []));
  const matrices = topological([output]).flatMap(({ leaf, width }) =>
    leaf?.kind === "weight" && leaf.rows > 1 && !ofSentences.includes(leaf.name.split(".")[0])
      ? [leaf.rows * width]
      : [],
  );
  return 2 * sum(matrices, (size) => size);
}

const benchmark: Benchmark = async (setup) => {
  const [{ base }, names] = [embeddedVectors(), await knownNames()];
  const model = readModel<TaggerSettings>(TAGGER_FOLDER, "tagger");
  const output = taggerNetwork(model.settings, base);
  const [score, tag] = [
    await createScorer(output, model, base),
    await createTagger({ ...model, settings: { ...model.settings, gate: undefined } }, base),
  ];
  const docs = jsonLines<RawPosting>(dataFile(setup, "postings", "en"))
    .slice(0, POSTINGS)
    .map(({ text = "" }) => parseText(text));
  const passages = docs.flatMap((doc) =>
    runsOf(doc.sentences, PASSAGE_TOKENS).map((sentences) => ({ doc, flags: tokenFlags(doc, names), sentences })),
  );
  const [peak, tokens] = [await peakFlops(), sum(docs, (doc) => doc.tokens.length)];
  const rounds = {
    "the tagger's network, with its input": async () => {
      for (const passage of passages) await score([passage]);
    },
    "the same with the CRF": async () => {
      for (const doc of docs) await tag(doc);
    },
  };
  const figures = [{ measure: "the core's matrix products, GFLOP/s", metier: (peak / 1e9).toFixed(0) }];
  for (const [measure, round] of Object.entries(rounds)) {
    const rate = tokens / (await fastest(round));
    const flops = rate * flopsAToken(output, model.settings);
    const share = ((100 * flops) / peak).toFixed(0);
    figures.push({
      measure,
      metier: `${(flops / 1e9).toFixed(0)} GFLOP/s (${share}%), ${(rate / 1000).toFixed(0)},000 tokens a second`,
    });
  }
  return figures;
};

export default benchmark;
