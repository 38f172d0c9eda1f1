import { type Batch, initialize, type Parameters } from "../src/learn/backprop.ts";
import { fitNetwork } from "../src/learn/fit.ts";
import { crossEntropy } from "../src/learn/losses.ts";
import { argmax, quantize, stack, zeros } from "../src/learn/matrix.ts";
import { type Model, writeModel } from "../src/learn/model-file.ts";
import { type Random, seeded, shuffled } from "../src/learn/random.ts";
import { loadBaseVectors, loadTunedVectors, type Vectors } from "../src/learn/vectors.ts";
import { CODER_FOLDER, type CoderSettings, createCoder } from "../src/occupations/coder.ts";
import { type CoderShape, coderInput, coderNetwork } from "../src/occupations/coder-network.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import { type CodedExample, evidenceIn, postedExamples, taxonomyExamples } from "./coder-examples.ts";
import { logEpoch, type RawPosting, split } from "./data.ts";
import { ownUnitGroups } from "./sources.ts";

const BATCH = 256;
const DROPOUT = 0.25;
const EPOCHS = 6;
const TEMPERATURES = [0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2];

const modelOf = (settings: CoderSettings, parameters: Parameters): Model<CoderSettings> => ({
  kind: "coder",
  settings,
  weights: Object.fromEntries(
    Object.entries(parameters).map(([name, matrix]) => [name, matrix.rows > 1 ? quantize(matrix) : matrix]),
  ),
});

async function chancesOf(
  model: Model<CoderSettings>,
  vectors: Vectors,
  examples: Pick<CodedExample, "evidence">[],
): Promise<Float32Array[]> {
  const { chances } = await createCoder(model, vectors);
  const all: Float32Array[] = [];
  for (const { evidence } of examples) all.push(await chances(evidence));
  return all;
}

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
  const examples = [...posted, ...(await taxonomyExamples(data, shape.codes, posted))];
  const dev = LANGUAGES.map((language) =>
    split<RawPosting & { gold: string[] }>(data, `labelled/${language}-isco`, "dev").map((row) => ({
      ...row,
      evidence: evidenceIn(row),
    })),
  );
  const model = await train(settings, vectors, examples);

  const hits: number[] = [];
  for (const rows of dev) {
    const chances = await chancesOf(model, vectors, rows);
    hits.push(
      (100 * rows.filter(({ gold }, i) => gold.includes(shape.codes[argmax(chances[i])])).length) / rows.length,
    );
  }
  console.error("dev hit@1", ...hits.map((hit) => hit.toFixed(1)));
  const losses: number[] = [];
  for (const temperature of TEMPERATURES) {
    const chances = await chancesOf({ ...model, settings: { ...settings, temperature } }, vectors, dev.flat());
    const ofGold = dev
      .flat()
      .map(({ gold }, i) => gold.reduce((sum, code) => sum + chances[i][shape.codes.indexOf(code)], 0));
    losses.push(ofGold.reduce((sum, chance) => sum - Math.log(chance), 0));
  }
  settings.temperature = TEMPERATURES[losses.indexOf(Math.min(...losses))];
  console.error("temperature", settings.temperature, Math.min(...losses) / dev.flat().length);
  await writeModel(CODER_FOLDER, model);
}
