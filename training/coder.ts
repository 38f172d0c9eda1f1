import { type Batch, initialize, type Parameters } from "../src/learn/backprop.ts";
import { calibrationError, type Outcome } from "../src/learn/calibrate.ts";
import { fitNetwork } from "../src/learn/fit.ts";
import { crossEntropy } from "../src/learn/losses.ts";
import { quantize, stack, zeros } from "../src/learn/matrix.ts";
import { type Model, writeModel } from "../src/learn/model-file.ts";
import { type Random, seeded, shuffled } from "../src/learn/random.ts";
import { loadBaseVectors, loadTunedVectors, type Vectors } from "../src/learn/vectors.ts";
import { CODER_FOLDER, type CoderSettings, createCoder } from "../src/occupations/coder.ts";
import { type CoderShape, coderInput, coderNetwork } from "../src/occupations/coder-network.ts";
import { hierarchyOf } from "../src/occupations/hierarchy.ts";
import { builtInTaxonomy } from "../src/taxonomy/built-in.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import {
  type CodedExample,
  evidenceIn,
  gibberishExamples,
  postedExamples,
  taxonomyExamples,
} from "./coder-examples.ts";
import { logEpoch, type RawPosting, split } from "./data.ts";
import { ownUnitGroups } from "./sources.ts";

const BATCH = 256;
const DROPOUT = 0.25;
const EPOCHS = 6;
const TOLERATED_ERROR = 0.04;
const TEMPERATURES = [1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2];

const modelOf = (settings: CoderSettings, parameters: Parameters): Model<CoderSettings> => ({
  kind: "coder",
  settings,
  weights: Object.fromEntries(
    Object.entries(parameters).map(([name, matrix]) => [name, matrix.rows > 1 ? quantize(matrix) : matrix]),
  ),
});

async function train(
  settings: CoderSettings,
  vectors: Vectors,
  examples: CodedExample[],
): Promise<Model<CoderSettings>> {
  const { codes, grams, terms } = settings;
  const inputOf = coderInput(settings, vectors);
  const output = coderNetwork(settings, vectors, DROPOUT);
  const batchOf = (batch: CodedExample[], random: Random): Batch => {
    const inputs = batch.map(({ evidence, vary, posted }) => inputOf(vary(evidence, random), posted));
    const targets = batch.map((example) =>
      example.codes.length > 0 ? example.codes.map((code) => codes.indexOf(code)) : [codes.length],
    );
    // Without its n-grams now and then, a title must be told by its meaning, as an unseen one will be.
    const title = inputs.map((input) => (random() < 0.3 ? { ids: [], weights: [] } : input.grams));
    const text = inputs.map((input) => (random() < 0.5 ? { ids: [], weights: [] } : input.terms));
    return {
      feeds: { vectors: stack(inputs.map((input) => input.vectors)) },
      bags: { title, text },
      loss: (scores) => crossEntropy(scores, targets),
    };
  };
  const parameters = await fitNetwork({
    output,
    parameters: {
      ...initialize(output, seeded(1)),
      grams: zeros(grams.rows, grams.columns),
      terms: zeros(terms.rows, terms.columns),
    },
    rates: { dense: 0.002, decay: 0.1, sparse: 0.15 },
    epochs: EPOCHS,
    seed: 1,
    batches(random) {
      const drawn = shuffled(
        examples.flatMap((example) => Array(Math.floor(example.weight + random())).fill(example)),
        random,
      );
      return Array.from(
        { length: Math.floor(drawn.length / BATCH) },
        (_, i) => () => batchOf(drawn.slice(i * BATCH, (i + 1) * BATCH), random),
      );
    },
    onEpoch: logEpoch,
  });
  return modelOf(settings, parameters);
}

/**
 * Chooses the most cautious temperature at which the record's code is about as often right as its confidence says.
 * The dev labels share their conventions with the training labels, and so flatter the coder.
 */
async function calibratedCoder(
  model: Model<CoderSettings>,
  vectors: Vectors,
  data: string,
): Promise<Model<CoderSettings>> {
  const dev = LANGUAGES.flatMap((language) =>
    split<RawPosting & { gold: string[] }>(data, `labelled/${language}-isco`, "dev"),
  );
  const evidence = dev.map(evidenceIn);
  const { occupationOf } = hierarchyOf(model.settings.codes, builtInTaxonomy("isco-08"));
  let best = { model, error: Infinity };
  for (const temperature of TEMPERATURES) {
    const tried = { ...model, settings: { ...model.settings, temperature } };
    const { chances } = await createCoder(tried, vectors);
    const outcomes: Outcome[] = [];
    for (const [i, { gold }] of dev.entries()) {
      const found = occupationOf(await chances(evidence[i]));
      if (found) outcomes.push({ chance: found.confidence, right: gold.some((code) => code.startsWith(found.code)) });
    }
    const error = calibrationError(outcomes);
    if (error < Math.max(best.error, TOLERATED_ERROR)) best = { model: tried, error };
  }
  return best.model;
}

export async function buildCoder(data: string): Promise<void> {
  const vectors = loadTunedVectors(loadBaseVectors());
  const shape: CoderShape = {
    codes: ownUnitGroups().map(({ id }) => id),
    hidden: 384,
    grams: { rows: 65_536, columns: 64 },
    terms: { rows: 32_768, columns: 32 },
  };
  const settings: CoderSettings = { ...shape, tuned: vectors.checksum, temperature: 1 };
  const posted = postedExamples(data);
  const examples = [...posted, ...gibberishExamples(seeded(1)), ...(await taxonomyExamples(data, shape.codes, posted))];
  await writeModel(CODER_FOLDER, await calibratedCoder(await train(settings, vectors, examples), vectors, data));
}
