import { initialize, type Parameters } from "../learn/backprop.ts";
import { STATES } from "../learn/crf.ts";
import { type EpochReport, fitNetwork } from "../learn/fit.ts";
import { quantize, zeros } from "../learn/matrix.ts";
import { checksumOf, type Model } from "../learn/model-file.ts";
import type { Rates } from "../learn/optimizer.ts";
import { seeded } from "../learn/random.ts";
import type { Vectors } from "../learn/vectors.ts";
import { createTagger, type TaggerSettings } from "../skills/tagger.ts";
import { knownNames } from "../skills/tagger-names.ts";
import { type TaggerShape, taggerNetwork } from "../skills/tagger-network.ts";
import { above, bestThreshold, calibrationOf, rawDecoding, type Tagged, tagExamples } from "./decoding.ts";
import { learnPhrases } from "./known-phrases.ts";
import { prepare, type SpanExample, taggerBatches } from "./tagger-batches.ts";

export type TaggerTraining = {
  train: SpanExample[];
  dev: SpanExample[];
  shape: TaggerShape;
  vectors: Vectors;
  /** Where the base vectors will lie, from the model's folder. */
  baseFolder: string;
  /** Known names, which the model then keeps. Without them it leans on the built-in vocabulary. */
  names?: string[];
  /** Weights to start from; those that it lacks start at random. */
  start?: Parameters;
  rates?: Rates;
  dropout?: number;
  epochs: number;
  /** How many batches an epoch has at least and at most. Without it, an epoch is one pass. */
  epochSize?: [least: number, most: number];
  patience?: number;
  seed: number;
  checkpoint?: string;
  onEpoch?: (report: EpochReport) => void;
};

const DROPOUT = 0.25;
const RATES = { dense: 0.002, decay: 0.1, sparse: 0.1 };

/** The same for two runs only if they would give the same model. */
export function trainingKey({ train, dev, shape, vectors, names, start = {}, epochs, seed }: TaggerTraining): string {
  const texts = [...train, ...dev].map((example) => checksumOf(JSON.stringify(example)));
  const weights = Object.values(start).map(({ data }) => new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  return checksumOf(JSON.stringify([texts, dev.length, shape, vectors.checksum, names, epochs, seed]), ...weights);
}

/** Trains a tagger, then chooses its threshold and calibrates it on the dev data. */
export async function fitTagger(training: TaggerTraining): Promise<Model<TaggerSettings>> {
  const { shape, vectors, names, dev, epochs, patience, seed, onEpoch } = training;
  const index = await knownNames(names);
  const prepared = training.train.map((example) => prepare(example, shape.labels, index));
  const groups = training.train.map(({ group }) => group);
  const phrases = shape.phrases ? learnPhrases(prepared, groups) : undefined;
  const pass = taggerBatches(
    prepared.map((example, i) => ({ ...example, phrases: phrases?.finders[i] })),
    shape,
    vectors,
  );
  const [least, most] = training.epochSize ?? [1, Infinity];
  const output = taggerNetwork(shape, vectors, training.dropout ?? DROPOUT);
  const settings: TaggerSettings = {
    ...shape,
    base: { folder: training.baseFolder, checksum: vectors.checksum },
    ...rawDecoding(shape.labels),
  };
  const modelOf = (parameters: Parameters): Model<TaggerSettings> => ({
    kind: "tagger",
    settings,
    weights: { ...parameters, spellings: quantize(parameters.spellings) },
    lists: { ...(names && { names }), ...(phrases && { phrases: phrases.list }) },
  });
  const tagDev = async (model: Model<TaggerSettings>): Promise<Tagged[]> =>
    tagExamples(await createTagger(model, vectors), dev);
  const key = trainingKey(training);
  const model = modelOf(
    await fitNetwork({
      output,
      parameters: {
        ...initialize(output, seeded(seed)),
        spellings: zeros(shape.spellings.rows, shape.spellings.columns),
        transitions: zeros(shape.labels.length, STATES ** 2),
        ...training.start,
      },
      rates: training.rates ?? RATES,
      batches(random) {
        const batches = pass(random);
        while (batches.length > 0 && batches.length < least) batches.push(...pass(random));
        return batches.slice(0, most);
      },
      evaluate: async (parameters) => bestThreshold(await tagDev(modelOf(parameters))).score,
      checkpoint: training.checkpoint ? { folder: training.checkpoint, key } : undefined,
      epochs,
      patience,
      seed,
      onEpoch,
    }),
  );
  const tagged = await tagDev(model);
  settings.threshold = bestThreshold(tagged).threshold;
  settings.calibration = calibrationOf(above(tagged, settings.threshold), shape.labels);
  return model;
}
