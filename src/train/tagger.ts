import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { MetierError } from "../errors.ts";
import { fileError } from "../files/file-error.ts";
import { calibrationError } from "../learn/calibrate.ts";
import type { EpochReport } from "../learn/fit.ts";
import { type Model, readModel, writeModel } from "../learn/model-file.ts";
import { baseModel, loadBaseVectors } from "../learn/vectors.ts";
import { checkChoice, checkCount, checkOptions } from "../options.ts";
import { createTagger, TAGGER_FOLDER, type TaggerSettings } from "../skills/tagger.ts";
import { listOfNames } from "../skills/tagger-names.ts";
import { outcomesOf, tagExamples } from "./decoding.ts";
import { fitTagger, type TaggerTraining, trainingKey } from "./fit-tagger.ts";
import { badExample } from "./labelled-postings.ts";
import { checkSpan } from "./span-files.ts";
import { characterF1, exactF1, withLabel } from "./span-scores.ts";
import { splitDev } from "./split.ts";
import type { SpanExample } from "./tagger-batches.ts";
import { taggerCard } from "./tagger-card.ts";
import { startingWeights } from "./tagger-start.ts";

export type TrainTaggerOptions = {
  /** The folder to write. */
  output: string;
  /** A tenth of the examples by default. */
  dev?: SpanExample[];
  /** The network under the CRF; `cnn` by default. */
  method?: "cnn" | "bilstm";
  epochs?: number;
  seed?: number;
  onEpoch?: (report: EpochReport) => void;
};

/** On the dev data, from 0 to 1. */
export type TaggerScores = {
  exactF1: number;
  characterF1: number;
  calibrationError: number;
  /** `spans` counts those in the training data. */
  labels: Record<string, { spans: number; exactF1: number | null }>;
};

/** `training` tells whether a folder holds the result of a given run. */
type TrainedSettings = TaggerSettings & { training?: string };

const [EPOCHS, PATIENCE, MOST_LABELS, LSTM_UNITS] = [10, 3, 64, 96];
/** In batches of 1,000 tokens: a few examples need repeating, and millions need checking and saving on the way. */
const EPOCH_SIZE: [number, number] = [10, 400];
/** Weights that already know the job take smaller steps than an LSTM, which starts from nothing. */
const RATES = { cnn: { dense: 0.001, decay: 0.1, sparse: 0.03 }, bilstm: { dense: 0.003, decay: 0.1, sparse: 0.03 } };
/** More dev data than this costs time after every epoch, and tells nothing new. */
const DEV_CHARACTERS = 1_000_000;

const badData = (message: string) => new MetierError("BAD_TRAINING_DATA", message);
export const hasSpans = ({ spans }: SpanExample): boolean => spans.length > 0;
const labelsIn = (examples: SpanExample[]): string[] =>
  [...new Set(examples.flatMap(({ spans }) => spans.map(({ label }) => label)))].sort();

function checkExamples(examples: SpanExample[]): void {
  for (const [i, example] of examples.entries()) {
    const fail = (fault: string): never => {
      throw badExample({}, i, fault);
    };
    if (typeof example?.text !== "string" || !Array.isArray(example.spans)) fail("it is no {text, spans}; give both");
    for (const span of example.spans) checkSpan(span, example.text, fail);
  }
}

/** Fails on whatever would end a run, before it starts. */
export async function checkTraining(examples: SpanExample[], options: TrainTaggerOptions): Promise<void> {
  checkOptions(options, ["output", "dev", "method", "epochs", "seed", "onEpoch"]);
  checkChoice("method", options.method, ["cnn", "bilstm"]);
  checkCount("epochs", options.epochs);
  checkCount("seed", options.seed, 0);
  if (!options.output) throw new MetierError("BAD_OPTION", "There is no output. Name a folder for the model.");
  checkExamples(examples);
  checkExamples(options.dev ?? []);
  const marked = examples.filter(hasSpans).length;
  if (marked < (options.dev ? 1 : 2)) {
    throw badData(`Only ${marked} of the ${examples.length} texts have spans, or a listed name. Label more texts.`);
  }
  const labels = labelsIn(examples);
  if (labels.length > MOST_LABELS)
    throw badData(`There are ${labels.length} labels; the limit is ${MOST_LABELS}. Merge some.`);
  if (options.dev && !labelsIn(options.dev).some((label) => labels.includes(label))) {
    throw badData(`The dev data has no span labelled ${labels.join(" or ")}. Mend its labels, or leave it out.`);
  }
  try {
    await mkdir(options.output, { recursive: true });
    await rmdir(await mkdtemp(join(options.output, "probe-")));
  } catch (error) {
    throw fileError(error, options.output, "UNWRITABLE_FILE");
  }
}

/** Splits off dev data that has spans, and leaves every label something to learn from. */
export function splitSpans<T extends SpanExample>(examples: T[], seed: number): { train: T[]; dev: T[] } {
  const characters = examples.reduce((sum, { text }) => sum + text.length, 0);
  const split = splitDev(examples, seed, Math.max(10, (DEV_CHARACTERS * examples.length) / characters));
  const learnt = new Set(labelsIn(split.train));
  const dev = split.dev.filter(({ spans }) => spans.every(({ label }) => learnt.has(label)));
  if (!dev.some(hasSpans)) {
    const marked = examples.filter(hasSpans);
    const labels = labelsIn(marked).length;
    const isSpare = (example: T): boolean => labelsIn(marked.filter((other) => other !== example)).length === labels;
    dev.push(marked.find(isSpare) ?? marked[0]);
  }
  const held = new Set(dev);
  return { train: examples.filter((example) => !held.has(example)), dev };
}

function finishedBefore(folder: string, key: string): Model<TrainedSettings> | undefined {
  try {
    const model = readModel<TrainedSettings>(folder, "tagger");
    return model.settings.training === key && existsSync(join(folder, "CARD.md")) ? model : undefined;
  } catch {
    return undefined;
  }
}

async function scoresOf(model: Model<TaggerSettings>, { train, dev, vectors }: TaggerTraining): Promise<TaggerScores> {
  const tagged = await tagExamples(await createTagger(model, vectors), dev);
  const labels = model.settings.labels.map((label) => {
    const spans = train.reduce((sum, { spans }) => sum + spans.filter((span) => span.label === label).length, 0);
    const own = withLabel(tagged, label);
    return [label, { spans, exactF1: own.some(({ gold }) => gold.length > 0) ? exactF1(own) : null }];
  });
  return {
    exactF1: exactF1(tagged),
    characterF1: characterF1(tagged),
    calibrationError: calibrationError(outcomesOf(tagged)),
    labels: Object.fromEntries(labels),
  };
}

/** Trains a tagger from the embedded one. The same call again goes on where an interrupted one stopped. */
export async function trainTagger(examples: SpanExample[], options: TrainTaggerOptions): Promise<TaggerScores> {
  await checkTraining(examples, options);
  const { output, method = "cnn", epochs = EPOCHS, seed = 1, onEpoch } = options;
  const { train, dev } = options.dev ? { train: examples, dev: options.dev } : splitSpans(examples, seed);
  const vectors = loadBaseVectors();
  const embedded = readModel<TaggerSettings>(TAGGER_FOLDER, "tagger");
  const { base, threshold, calibration, byLanguage, gate, ...ours } = embedded.settings;
  const recurrent = method === "bilstm" && { layers: [], lstm: LSTM_UNITS };
  const shape = { ...ours, labels: labelsIn(train), phrases: true, ...recurrent };
  const training: TaggerTraining = {
    train,
    dev,
    shape,
    vectors,
    baseFolder: "base",
    names: listOfNames(),
    start: await startingWeights(embedded, vectors, shape, train, seed),
    epochs,
    rates: RATES[method],
    epochSize: EPOCH_SIZE,
    patience: PATIENCE,
    seed,
    checkpoint: join(output, "checkpoint"),
    onEpoch,
  };
  const key = trainingKey(training);
  const model = finishedBefore(output, key) ?? (await fitTagger(training));
  const scores = await scoresOf(model, training);
  await writeModel(join(output, "base"), baseModel(vectors.pieces, vectors.table));
  await writeModel(output, { ...model, settings: { ...model.settings, training: key } }, taggerCard(training, scores));
  return scores;
}
