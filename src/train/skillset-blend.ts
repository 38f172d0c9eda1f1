import { initialize, type Loss } from "../learn/backprop.ts";
import { fitNetwork } from "../learn/fit.ts";
import { binaryCrossEntropy } from "../learn/losses.ts";
import { addScaled, type Matrix, rowOf, softmax, stack, zeros } from "../learn/matrix.ts";
import { seeded, shuffled } from "../learn/random.ts";
import type { Weights } from "../learn/runtime.ts";
import { packSparse, type Sparse, sparse } from "../learn/sparse.ts";
import { blendNetwork, type Candidates, NETWORK_SCALE, TALLY_COLUMNS } from "../skills/skillset-blend.ts";
import { type Reading, VIEWS } from "../skills/skillset-input.ts";
import { KINDS } from "../skills/skillset-matches.ts";
import { indexNeighbours } from "../skills/skillset-neighbours.ts";
import { batchesOf } from "./skillset-network.ts";

export type Tagged = Reading & { skills: number[] };

/** A posting's candidates, from a network and tallies that never saw it, and its true skills. */
export type BlendLesson = Candidates & { skills: number[] };

const [POSTINGS_A_STEP, STEPS, MOST_PASSES] = [4, 5000, 10];
const MOST_NEIGHBOURS = 50_000;
const [FIRST_PLACE, DRAW_SHARPNESS] = [12, 2];
const RATES = { dense: 0.005, decay: 0.05, sparse: 0 };

function tally(labels: number, postings: Tagged[]): Matrix {
  const tallies = zeros(labels, TALLY_COLUMNS);
  for (const { byLabel, skills } of postings) {
    for (const skill of skills) rowOf(tallies, skill)[0]++;
    for (const [label, match] of byLabel) {
      const [row, right] = [rowOf(tallies, label), Number(skills.includes(label))];
      KINDS.forEach((kind, i) => {
        if (!match[kind]) return;
        row[1 + 2 * i]++;
        row[2 + 2 * i] += right;
      });
    }
  }
  return tallies;
}

/** A posting votes in three blocks: for its skills, for the names in it that are among them, and for those that are not. */
function ballotOf({ skills, byLabel }: Tagged, labels: number): Sparse {
  const named = [...byLabel].flatMap(([label, { named }]) => (named ? [label] : []));
  const ids = [...skills, ...named.map((label) => label + labels * (skills.includes(label) ? 1 : 2))];
  return sparse(ids, Array(ids.length).fill(1));
}

/** What a model keeps of its training postings: the tallies, and an index of neighbours with their skills. */
export function memorize(labels: number, postings: Tagged[]): Weights {
  const kept = postings.slice(-MOST_NEIGHBOURS);
  const skills = kept.map((posting) => ballotOf(posting, labels));
  const indexes = VIEWS.map((view) =>
    indexNeighbours(
      view,
      kept.map(({ keys }) => keys[view]),
    ),
  );
  return Object.assign({ tallies: tally(labels, postings) }, packSparse("skills", skills), ...indexes);
}

/**
 * Each candidate's cross-entropy, and for each posting the chance that a draw by the scores is no true skill: the
 * first place matters most to a reader. `scores` is one column, posting after posting.
 */
export function blendLoss(scores: Matrix, postings: Pick<BlendLesson, "labels" | "skills">[]): Loss {
  const loss = { value: 0, gradient: zeros(scores.rows, 1) };
  let from = 0;
  for (const { labels, skills } of postings) {
    const row = stack([scores.data.subarray(from, from + labels.length)]);
    const right = [...labels.keys()].filter((i) => skills.includes(labels[i]));
    const { value, gradient } = binaryCrossEntropy(row, [right]);
    const chances = softmax(row.data, 1 / DRAW_SHARPNESS);
    const hit = right.reduce((sum, i) => sum + chances[i], 0);
    addScaled(gradient.data, chances, FIRST_PLACE * DRAW_SHARPNESS * hit);
    for (const i of right) gradient.data[i] -= FIRST_PLACE * DRAW_SHARPNESS * chances[i];
    loss.value += value + FIRST_PLACE * (1 - hit);
    loss.gradient.data.set(gradient.data, from);
    from += labels.length;
  }
  return loss;
}

/** Learns how far to trust the network, each kind of match and the names. It starts as the network alone. */
export async function fitBlend(lessons: BlendLesson[], seed: number): Promise<Weights> {
  const output = blendNetwork();
  const parameters = initialize(output, seeded(seed));
  parameters["blend.direct"].data[0] = NETWORK_SCALE;
  const passes = Math.min(MOST_PASSES, Math.ceil((STEPS * POSTINGS_A_STEP) / lessons.length));
  return fitNetwork({
    output,
    parameters,
    rates: RATES,
    epochs: passes,
    seed,
    batches: (random) =>
      batchesOf(shuffled(lessons, random), POSTINGS_A_STEP).map((part) => () => ({
        feeds: { features: stack(part.flatMap(({ labels, features }) => labels.map((_, i) => rowOf(features, i)))) },
        loss: (scores) => blendLoss(scores, part),
      })),
  });
}
