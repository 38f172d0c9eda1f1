import { initialize, type Parameters } from "../learn/backprop.ts";
import { fitNetwork } from "../learn/fit.ts";
import { crossEntropy } from "../learn/losses.ts";
import { randomMatrix } from "../learn/matrix.ts";
import { seeded } from "../learn/random.ts";
import { type Member, scorerOf } from "../occupations/classifier-members.ts";
import {
  classifierNetwork,
  type NetworkShape,
  networkInput,
  sequenceOf,
  VECTOR_DEVIATION,
} from "../occupations/classifier-networks.ts";
import { type Course, drawBatches, epochsFor, stored, totalWeight } from "./classifier-members.ts";

const [DROPOUT, PATIENCE, RANDOM_COLUMNS, MOST_WORDS] = [0.5, 4, 128, 50_000];
const RATES = { dense: 0.002, decay: 0.05, sparse: 0.1 };
const EPOCHS = { least: 3, most: 20, postings: 100_000 };

/** The words that get a trained vector. One that occurs once would only be learnt by heart. */
function vocabularyOf({ train }: Course): string[] {
  const counts = new Map<string, number>();
  for (const { reading } of train)
    for (const norm of sequenceOf(reading)) counts.set(norm, (counts.get(norm) ?? 0) + 1);
  const repeated = [...counts].filter(([norm, count]) => norm && count > 1);
  return repeated
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_WORDS)
    .map(([norm]) => norm);
}

/** A CNN, an LSTM or a GRU. The epoch with the best mean reciprocal rank on dev data is kept. */
export async function fitSequenceNetwork(
  { layers, vectors }: Pick<NetworkShape, "layers" | "vectors">,
  course: Course,
  epochs?: number,
): Promise<Member> {
  const { train, dev, classes, tables, seed, checkpoint, onEpoch } = course;
  const settings = {
    layers,
    vectors,
    classes,
    columns: vectors === "random" ? RANDOM_COLUMNS : tables.words.table.columns,
  };
  const words = vectors === "static" ? [] : vocabularyOf(course);
  const output = classifierNetwork(settings, DROPOUT);
  const inputOf = networkInput(settings, words, tables.words);
  const start = initialize(output, seeded(seed));
  if (vectors !== "static") {
    start.words = randomMatrix(
      words.length + 1,
      settings.columns,
      vectors === "random" ? VECTOR_DEVIATION / 4 : 0,
      seeded(seed),
    );
  }
  const memberOf = (parameters: Parameters): Member => ({
    kind: "network",
    settings,
    weights: stored(parameters),
    lists: { vocabulary: words },
  });
  const total = totalWeight(train);
  const size = Math.max(10, Math.min(50, Math.round(total / 50)));
  const best = await fitNetwork({
    output,
    parameters: start,
    rates: RATES,
    epochs: epochs ?? epochsFor(total, EPOCHS),
    patience: PATIENCE,
    seed,
    checkpoint,
    onEpoch,
    batches: (random) =>
      drawBatches(train, size, random).map((batch) => () => {
        const { feeds, learnt } = inputOf(
          batch.map(({ reading }) => sequenceOf(reading)),
          true,
        );
        return {
          feeds,
          bags: { learnt },
          loss: (scores) =>
            crossEntropy(
              scores,
              batch.map(({ target }) => [target]),
            ),
        };
      }),
    async evaluate(parameters) {
      const score = await scorerOf(memberOf(parameters), tables);
      let sum = 0;
      for (const { reading, target } of dev) {
        const scores = await score(reading);
        if (target >= 0) sum += 1 / Math.max(1, scores.filter((other) => other >= scores[target]).length);
      }
      return sum / dev.length;
    },
  });
  return memberOf(best);
}
