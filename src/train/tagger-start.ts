import { initialize, type Parameters } from "../learn/backprop.ts";
import { STATES } from "../learn/crf.ts";
import { argmax, dequantize, rowOf, zeros } from "../learn/matrix.ts";
import type { Model } from "../learn/model-file.ts";
import { seeded, shuffled } from "../learn/random.ts";
import type { Vectors } from "../learn/vectors.ts";
import type { TaggerSettings } from "../skills/tagger.ts";
import { type TaggerShape, taggerNetwork } from "../skills/tagger-network.ts";
import { tagExamples } from "./fit-tagger.ts";
import { exactF1, type LabelledSpan } from "./span-scores.ts";
import type { SpanExample } from "./tagger-batches.ts";

const SAMPLE = 200;
/** Below this exact F1, a label of ours says nothing about one of the user's. */
const LEAST_LIKENESS = 0.05;

/** For each label, the index of the embedded label whose spans are most like it, else of its namesake, else -1. */
async function closestLabels(
  embedded: Model<TaggerSettings>,
  vectors: Vectors,
  labels: string[],
  sample: SpanExample[],
): Promise<number[]> {
  const tagged = await tagExamples(embedded, vectors, sample);
  const only = (spans: LabelledSpan[], wanted: string): LabelledSpan[] =>
    spans.filter(({ label }) => label === wanted).map((span) => ({ ...span, label: "" }));
  return labels.map((label) => {
    const likeness = embedded.settings.labels.map((ours) =>
      exactF1(tagged.map(({ gold, found }) => ({ gold: only(gold, label), found: only(found, ours) }))),
    );
    const best = argmax(likeness);
    return likeness[best] >= LEAST_LIKENESS ? best : embedded.settings.labels.indexOf(label.toLowerCase());
  });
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
  const start = initialize(taggerNetwork(shape, vectors), random);
  start.transitions = zeros(shape.labels.length, STATES ** 2);
  const ours = Object.fromEntries(Object.entries(embedded.weights).map(([name, table]) => [name, dequantize(table)]));
  for (const name of ["spellings", ...Object.keys(start)]) {
    if (ours[name] && !/^(?:output|transitions)/.test(name)) start[name] = ours[name];
  }
  const sample = shuffled(examples, random).slice(0, SAMPLE);
  for (const [label, source] of (await closestLabels(embedded, vectors, shape.labels, sample)).entries()) {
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
