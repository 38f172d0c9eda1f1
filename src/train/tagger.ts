import { join } from "node:path";
import { MetierError } from "../errors.ts";
import type { Parameters } from "../learn/backprop.ts";
import { calibrationError } from "../learn/calibrate.ts";
import type { EpochReport } from "../learn/fit.ts";
import { dequantize } from "../learn/matrix.ts";
import { readModel, writeModel } from "../learn/model-file.ts";
import { baseModel, loadBaseVectors } from "../learn/vectors.ts";
import { checkCount, checkOptions } from "../options.ts";
import { TAGGER_FOLDER, type TaggerSettings } from "../skills/tagger.ts";
import { fitTagger, outcomesOf, tagExamples } from "./fit-tagger.ts";
import { characterF1, exactF1 } from "./span-scores.ts";
import { splitDev } from "./split.ts";
import type { SpanExample } from "./tagger-batches.ts";

export type TrainTaggerOptions = {
  /** The folder to write. */
  output: string;
  /** A tenth of the examples by default. */
  dev?: SpanExample[];
  epochs?: number;
  seed?: number;
  onEpoch?: (report: EpochReport) => void;
};

export type TaggerScores = { exactF1: number; characterF1: number; calibrationError: number };

const [EPOCHS, PATIENCE, MOST_LABELS] = [10, 4, 64];

export async function trainTagger(examples: SpanExample[], options: TrainTaggerOptions): Promise<TaggerScores> {
  checkOptions(options, ["output", "dev", "epochs", "seed", "onEpoch"]);
  const { output, epochs = EPOCHS, seed = 1, onEpoch } = options;
  checkCount("epochs", epochs);
  checkCount("seed", seed, 0);
  const { train, dev } = options.dev ? { train: examples, dev: options.dev } : splitDev(examples, seed);
  const labels = [...new Set(train.flatMap(({ spans }) => spans.map(({ label }) => label)))].sort().reverse();
  if (labels.length === 0 || dev.length === 0) {
    throw new MetierError(
      "BAD_TRAINING_DATA",
      "There are too few spans to learn from and to check on. Label more texts.",
    );
  }
  if (labels.length > MOST_LABELS) {
    throw new MetierError(
      "BAD_TRAINING_DATA",
      `There are ${labels.length} labels; the limit is ${MOST_LABELS}. Merge some.`,
    );
  }
  const vectors = loadBaseVectors();
  const embedded = readModel<TaggerSettings>(TAGGER_FOLDER, "tagger");
  const { width, layers, spellings } = embedded.settings;
  const sameLabels = labels.join() === embedded.settings.labels.join();
  const start: Parameters = {};
  for (const [name, table] of Object.entries(embedded.weights)) {
    if (sameLabels || !/^(?:output|transitions)/.test(name)) start[name] = dequantize(table);
  }
  const shape = { labels, width, layers, spellings };
  const checkpoint = join(output, "checkpoint");
  const { names } = embedded.lists;
  const model = await fitTagger({
    train,
    dev,
    shape,
    vectors,
    baseFolder: "base",
    names,
    start,
    epochs,
    patience: PATIENCE,
    seed,
    checkpoint,
    onEpoch,
  });

  const tagged = await tagExamples(model, vectors, dev);
  const scores = {
    exactF1: exactF1(tagged),
    characterF1: characterF1(tagged),
    calibrationError: calibrationError(outcomesOf(tagged)),
  };
  const card = `# Tagger

Marks ${labels.join(", ")}. Trained from metier's embedded tagger on ${train.length} texts, with seed ${seed}.

| on ${dev.length} dev texts, which also chose the epoch and the threshold | score |
| --- | --- |
| exact F1 | ${(100 * scores.exactF1).toFixed(1)} |
| character F1 | ${(100 * scores.characterF1).toFixed(1)} |
| calibration error | ${scores.calibrationError.toFixed(3)} |
`;
  await writeModel(join(output, "base"), baseModel(vectors.pieces, vectors.table));
  await writeModel(output, model, card);
  return scores;
}
