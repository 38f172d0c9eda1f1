import { chanceOf } from "../src/learn/calibrate.ts";
import { zeros } from "../src/learn/matrix.ts";
import { readModel, writeModel } from "../src/learn/model-file.ts";
import { seeded, shuffled } from "../src/learn/random.ts";
import { TAGGER_FOLDER, type TaggerSettings } from "../src/skills/tagger.ts";
import { GATE_ROWS, gateFeatures, gateScore } from "../src/skills/tagger-gate.ts";
import { knownNames } from "../src/skills/tagger-names.ts";
import { prepare } from "../src/train/tagger-batches.ts";
import { taughtExamples } from "./lessons.ts";
import { modelLabelled, SPAN_LABELS } from "./span-examples.ts";

const [EPOCHS, RATE] = [4, 0.5];
/** The log odds that a sentence needs. Chosen on the dev sets, where it skips a quarter of the words for a third of a point. */
const LEAST_SCORE = -4;

/** Logistic regression by Adagrad, added to the finished tagger. */
export async function buildGate(data: string): Promise<void> {
  const names = await knownNames();
  const sentences = [...Object.values(modelLabelled(data)).flat(), ...taughtExamples()].flatMap((example) => {
    const { doc, flags, targets } = prepare(example, SPAN_LABELS, names);
    return doc.sentences.flatMap((sentence) => {
      const spans = targets.get(sentence.from)?.flat();
      return spans ? [{ doc, flags, sentence, holds: Number(spans.length > 0) }] : [];
    });
  });
  const [gate, squares] = [zeros(1, GATE_ROWS), new Float32Array(GATE_ROWS).fill(0.02)];
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { doc, flags, sentence, holds } of shuffled(sentences, seeded(epoch))) {
      const error = chanceOf(gateScore(gate.data, doc, flags, sentence)) - holds;
      gateFeatures(doc, flags, sentence, (row, value) => {
        squares[row] += (error * value) ** 2;
        gate.data[row] -= (RATE * error * value) / Math.sqrt(squares[row]);
      });
    }
  }
  const model = readModel<TaggerSettings>(TAGGER_FOLDER, "tagger");
  await writeModel(TAGGER_FOLDER, {
    ...model,
    settings: { ...model.settings, gate: LEAST_SCORE },
    weights: { ...model.weights, gate },
  });
}
