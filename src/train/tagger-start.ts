import { initialize, type Parameters } from "../learn/backprop.ts";
import { STATES } from "../learn/crf.ts";
import { addScaled, argmax, dequantize, rowOf, zeros } from "../learn/matrix.ts";
import type { Model } from "../learn/model-file.ts";
import { seeded, shuffled } from "../learn/random.ts";
import type { Vectors } from "../learn/vectors.ts";
import { createTagger, type TaggerSettings } from "../skills/tagger.ts";
import { FLAG } from "../skills/tagger-input.ts";
import { type TaggerShape, taggerNetwork } from "../skills/tagger-network.ts";
import { tagExamples } from "./decoding.ts";
import { exactF1, type LabelledSpan } from "./span-scores.ts";
import type { SpanExample } from "./tagger-batches.ts";

const SAMPLE = 200;
/** Below this exact F1, a label of ours says nothing about one of the user's. */
const LEAST_LIKENESS = 0.05;

/** For each label, the index of the model's label whose spans are most like it, else of its namesake, else -1. */
async function closestLabels(
  model: Model<TaggerSettings>,
  vectors: Vectors,
  labels: string[],
  sample: SpanExample[],
): Promise<{ sources: number[]; likeness: number }> {
  const tagged = await tagExamples(await createTagger(model, vectors), sample);
  const only = (spans: LabelledSpan[], wanted: string): LabelledSpan[] =>
    spans.filter(({ label }) => label === wanted).map((span) => ({ ...span, label: "" }));
  let likeness = 0;
  const sources = labels.map((label) => {
    const scores = model.settings.labels.map((ours) =>
      exactF1(tagged.map(({ gold, found }) => ({ gold: only(gold, label), found: only(found, ours) }))),
    );
    const best = argmax(scores);
    likeness += scores[best];
    return scores[best] >= LEAST_LIKENESS ? best : model.settings.labels.indexOf(label.toLowerCase());
  });
  return { sources, likeness };
}

/** The embedded tagger also learnt a second way of marking, behind a flag. This sets the flag for good. */
function byOtherRules(model: Model<TaggerSettings>, vectors: Vectors): Model<TaggerSettings> {
  const bias = dequantize(model.weights["input.bias"]);
  addScaled(bias.data, rowOf(dequantize(model.weights.input), vectors.table.columns + Math.log2(FLAG.otherRules)), 1);
  return { ...model, weights: { ...model.weights, "input.bias": bias } };
}

/** Every weight of the embedded tagger that fits the shape. Each label takes over the outputs of the closest of ours. */
export async function startingWeights(
  embedded: Model<TaggerSettings>,
  vectors: Vectors,
  shape: TaggerShape,
  examples: SpanExample[],
  seed: number,
): Promise<Parameters> {
  const random = seeded(seed);
  const sample = shuffled(examples, random).slice(0, SAMPLE);
  const ways = [];
  for (const model of [embedded, byOtherRules(embedded, vectors)]) {
    ways.push({ model, ...(await closestLabels(model, vectors, shape.labels, sample)) });
  }
  const { model, sources } = ways[argmax(ways.map(({ likeness }) => likeness))];
  const start = initialize(taggerNetwork(shape, vectors), random);
  start.transitions = zeros(shape.labels.length, STATES ** 2);
  const ours = Object.fromEntries(Object.entries(model.weights).map(([name, table]) => [name, dequantize(table)]));
  for (const name of ["spellings", ...Object.keys(start)]) {
    if (ours[name] && !/^(?:output|transitions)/.test(name)) start[name] = ours[name];
  }
  for (const [label, source] of sources.entries()) {
    if (source < 0) continue;
    rowOf(start.transitions, label).set(rowOf(ours.transitions, source));
    for (const name of ["output", "output.bias"]) {
      for (let row = 0; row < start[name].rows; row++) {
        rowOf(start[name], row).set(
          rowOf(ours[name], row).subarray(STATES * source, STATES * (source + 1)),
          STATES * label,
        );
      }
    }
  }
  return start;
}
