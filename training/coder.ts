import { type Batch, initialize, type Parameters } from "../src/learn/backprop.ts";
import { fitNetwork } from "../src/learn/fit.ts";
import { crossEntropy } from "../src/learn/losses.ts";
import { quantize, stack, zeros } from "../src/learn/matrix.ts";
import { type Model, writeModel } from "../src/learn/model-file.ts";
import { type Random, seeded, shuffled } from "../src/learn/random.ts";
import { loadBaseVectors, loadTunedVectors, type Vectors } from "../src/learn/vectors.ts";
import { CODER_FOLDER, type CoderSettings } from "../src/occupations/coder.ts";
import { type CoderShape, coderInput, coderNetwork } from "../src/occupations/coder-network.ts";
import { calibratedCoder } from "./coder-calibration.ts";
import { type CodedExample, gibberishExamples, postedExamples, taxonomyExamples } from "./coder-examples.ts";
import { roleExamples } from "./coder-roles.ts";
import { logEpoch } from "./data.ts";
import { ownUnitGroups } from "./sources.ts";

const BATCH = 256;
const DROPOUT = 0.25;
const EPOCHS = 6;
/** The last epochs lean towards postings: the classifications' names come up only at this share of their weight. */
const LATE = { epochs: 2, names: 0.4 };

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
  postings: CodedExample[],
  names: CodedExample[],
): Promise<Model<CoderSettings>> {
  const { codes, grams, terms } = settings;
  const inputOf = coderInput(settings, vectors);
  const output = coderNetwork(settings, vectors, DROPOUT);
  const batchOf = (batch: CodedExample[], random: Random): Batch => {
    const inputs = batch.map(({ evidence, vary, posted }) => inputOf(vary(evidence, random), posted));
    // The first code is the better one, and counts twice.
    const targets = batch.map(({ codes: own }) =>
      own.length > 0 ? [own[0], ...own].map((code) => codes.indexOf(code)) : [codes.length],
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
  const fewerNames = names.map((name) => ({ ...name, weight: name.weight * LATE.names }));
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
    batches(random, epoch) {
      const examples = [...postings, ...(epoch < EPOCHS - LATE.epochs ? names : fewerNames)];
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
  const postings = [...posted, ...roleExamples(), ...gibberishExamples(seeded(1))];
  const model = await train(settings, vectors, postings, await taxonomyExamples(data, shape.codes, posted));
  await writeModel(CODER_FOLDER, await calibratedCoder(model, vectors, data));
}
