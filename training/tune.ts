import type { Batch } from "../src/learn/backprop.ts";
import { fitNetwork } from "../src/learn/fit.ts";
import { lookup, multiply, pairwise, scalar, unit } from "../src/learn/graph.ts";
import { crossEntropy } from "../src/learn/losses.ts";
import { addScaled, type Bag, type Matrix, quantize, rowOf, zeros } from "../src/learn/matrix.ts";
import { writeModel } from "../src/learn/model-file.ts";
import type { Pieces } from "../src/learn/pieces.ts";
import { type Random, shuffled } from "../src/learn/random.ts";
import { bagOfWords, loadBaseVectors, TUNED_FOLDER } from "../src/learn/vectors.ts";
import type { Word } from "../src/text/words.ts";
import { cached, logEpoch } from "./data.ts";
import { distilledVectors } from "./distil.ts";
import { byOrder, type Topic, topicSets } from "./pairs.ts";

const COLUMNS = 256;
const BATCH = 512;
const SHARPNESS = 16;
const PIECE_DROPOUT = 0.1;
const FAMILY_PREFIX = 5;

/** Common words and word fragments start out counting for little. */
function startingWeight({ list, costs }: Pieces, id: number): number {
  if (/^(?:[a-z]{1,3}|\d+|▁.)$/.test(list[id])) return 0.3;
  return Math.min(list[id].length === 1 ? 0.6 : 1, Math.max(0.1, (costs[id] - 5) / 5));
}

/** Pieces that start alike share a second row while they train, so that "weld", "welder" and "welding" learn together. */
function familyRows({ list }: Pieces): Int32Array {
  const rows = new Map<string, number>();
  return Int32Array.from(list, (piece) => {
    if (piece.length < FAMILY_PREFIX) return -1;
    const prefix = piece.slice(0, FAMILY_PREFIX + Math.floor(Math.max(0, piece.length - 8) / 1.5));
    if (!rows.has(prefix)) rows.set(prefix, list.length + rows.size);
    return rows.get(prefix) as number;
  });
}

/** Every other round keeps related topics together. */
function groupsOf(topics: Topic[], random: Random): Topic[][] {
  const rounds = topics.reduce((most, topic) => Math.max(most, topic.draws), 0);
  const drawn = Array.from({ length: rounds }, (_, round) => {
    const due = shuffled(
      topics.filter((topic) => random() * rounds < topic.draws),
      random,
    );
    return round % 2 ? due : due.sort(byOrder);
  }).flat();
  return Array.from({ length: Math.ceil(drawn.length / BATCH) }, (_, i) => drawn.slice(i * BATCH, (i + 1) * BATCH));
}

/** Tunes the distilled vectors for retrieval: each text must pick its partner out of a batch. */
export async function buildTuned(data: string): Promise<void> {
  const base = loadBaseVectors();
  const { pieces, table: distilled } = await distilledVectors(COLUMNS);
  const families = familyRows(pieces);
  const table = zeros(1 + families.reduce((top, row) => Math.max(top, row)), COLUMNS);
  for (let id = 0; id < distilled.rows; id++)
    addScaled(rowOf(table, id), rowOf(distilled, id), startingWeight(pieces, id));
  const sets = await topicSets(data);

  const bagOf = (words: Word[], random: Random): Bag => {
    const all = bagOfWords(base, words).ids;
    const kept = all.length > 3 ? all.filter(() => random() > PIECE_DROPOUT) : all;
    const ids = [...kept, ...kept.map((id) => families[id]).filter((row) => row >= 0)];
    return { ids, weights: ids.map(() => 1) };
  };
  const batchOf = (topics: Topic[], random: Random): Batch => {
    const pairs = topics.map((topic) => topic.draw(random));
    const rows = [...topics.keys()];
    const targets = topics.map((topic) => rows.filter((row) => topics[row] === topic));
    const [anchors, partners] = [0, 1].map((side) => pairs.map((pair) => bagOf(pair[side], random)));
    return { feeds: {}, bags: { anchors, partners }, loss: (scores) => crossEntropy(scores, targets) };
  };
  const [anchors, partners] = ["anchors", "partners"].map((side) => unit(lookup(side, "table", COLUMNS)));
  const trained = await fitNetwork({
    output: pairwise(multiply(anchors, scalar(SHARPNESS)), partners),
    parameters: { table },
    rates: { dense: 0, decay: 0, sparse: 0.05 },
    epochs: 10,
    seed: 1,
    batches: (random) =>
      shuffled(
        sets.flatMap((topics) => groupsOf(topics, random)),
        random,
      ).map((topics) => () => batchOf(topics, random)),
    checkpoint: { folder: cached("tuning"), key: base.checksum },
    onEpoch: logEpoch,
  });
  const tuned: Matrix = { ...distilled, data: trained.table.data.slice(0, distilled.data.length) };
  for (const [id, row] of families.entries()) if (row >= 0) addScaled(rowOf(tuned, id), rowOf(trained.table, row), 1);
  await writeModel(TUNED_FOLDER, {
    kind: "tuned vectors",
    settings: { base: base.checksum },
    weights: { table: quantize(tuned) },
  });
}
