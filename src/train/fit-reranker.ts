import { initialize, type Parameters } from "../learn/backprop.ts";
import { packedFeeds } from "../learn/bert.ts";
import type { Encoder } from "../learn/encoder.ts";
import { fitNetwork, type Training } from "../learn/fit.ts";
import { input, matmul, multiply, pairwise, scalar, unit } from "../learn/graph.ts";
import { crossEntropy, crossEntropySlope } from "../learn/losses.ts";
import { rowOf, zeros } from "../learn/matrix.ts";
import { type Random, seeded } from "../learn/random.ts";

/** Two texts that belong together. Pairs of one batch that share a `topic` are right for each other too. */
export type Pair = { topic: unknown; texts: [anchor: string, partner: string] };

export type RerankerTraining = Pick<Training, "epochs" | "seed" | "checkpoint" | "onEpoch"> & {
  /** One epoch's batches, each of `size` pairs. */
  batches: (random: Random) => Pair[][];
  size: number;
  rank: number;
  encoder: Encoder;
};

const SHARPNESS = 20;
const LONGEST = 32;
const RATES = { dense: 0.001, decay: 0.01, sparse: 0 };
const SIDES = ["anchors", "partners"];

/** Trains an encoder's adapters for retrieval: each text must pick its partner out of a batch. */
export function fitReranker({ batches, size, rank, encoder, ...training }: RerankerTraining): Promise<Parameters> {
  const { bert, framed, idsIn } = encoder;
  const states = bert.states({ rank, dropout: 0 });
  const [anchors, partners] = SIDES.map((side) => unit(matmul(input(side), states)));
  const output = pairwise(multiply(anchors, scalar(SHARPNESS)), partners);
  output.width = size;
  return fitNetwork({
    ...training,
    output,
    frozen: bert.weights,
    slope: crossEntropySlope(output, size),
    parameters: initialize(output, seeded(training.seed), bert.weights),
    rates: RATES,
    batches: (random) =>
      batches(random).map((pairs) => () => {
        const texts = SIDES.flatMap((_, side) => pairs.map(({ texts }) => framed(idsIn(texts[side]), LONGEST)));
        const { feeds, starts } = packedFeeds(bert, texts);
        for (const [side, name] of SIDES.entries()) {
          const members = zeros(size, feeds.embedded.rows);
          for (let row = 0, text = side * size; row < size; row++, text++)
            rowOf(members, row).fill(1, starts[text], starts[text] + texts[text].length);
          feeds[name] = members;
        }
        const targets = pairs.map(({ topic }) => [...pairs.keys()].filter((other) => pairs[other].topic === topic));
        const wanted = zeros(size, size);
        for (const [row, right] of targets.entries())
          for (const other of right) rowOf(wanted, row)[other] = 1 / right.length;
        return { feeds: { ...feeds, wanted }, loss: (scores) => crossEntropy(scores, targets) };
      }),
  });
}
