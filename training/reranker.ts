import { RERANKER_FOLDER } from "../src/accurate.ts";
import { compact } from "../src/learn/matrix.ts";
import { writeModel } from "../src/learn/model-file.ts";
import { pick, type Random, shuffled } from "../src/learn/random.ts";
import type { Word } from "../src/text/words.ts";
import { fitReranker, type Pair } from "../src/train/fit-reranker.ts";
import { cached, logEpoch } from "./data.ts";
import { defaultEncoder } from "./encoder.ts";
import { byOrder, type Topic, topicSets } from "./pairs.ts";

const [RANK, SIZE, EPOCHS] = [8, 40, 4];
/** Batches an epoch from each set of topics, in the order of `topicSets`. Sets left out are the embedded table's alone. */
const BATCHES = [170, 35, 75, 20, 0, 30, 15];
/** A batch is made of runs of neighbours, which are hard to tell apart: so are the candidates that it will re-rank. */
const [RUN, REACH] = [5, 15];

const textOf = (words: Word[]): string =>
  words
    .reduce((text, { text: word, shape }) => text + (shape === "han" || /^[,.;:)]$/.test(word) ? "" : " ") + word, "")
    .trim();

function batchOf(topics: Topic[], random: Random): Pair[] {
  return Array.from({ length: SIZE / RUN }, () => {
    const from = Math.floor(random() * (topics.length - REACH));
    const near = topics.slice(from, from + REACH);
    return Array.from({ length: RUN }, (): Pair => {
      const topic = pick(near, random);
      const [anchor, partner] = topic.draw(random).map(textOf);
      return { topic, texts: [anchor, partner] };
    });
  }).flat();
}

export async function buildReranker(data: string): Promise<void> {
  const encoder = await defaultEncoder();
  const sets = (await topicSets(data)).map((topics) => topics.filter(({ draws }) => draws > 0).sort(byOrder));
  const weights = await fitReranker({
    batches: (random) =>
      shuffled(
        sets.flatMap((topics, i) => Array.from({ length: BATCHES[i] }, () => batchOf(topics, random))),
        random,
      ),
    size: SIZE,
    rank: RANK,
    encoder,
    epochs: EPOCHS,
    seed: 1,
    checkpoint: { folder: cached("reranking"), key: encoder.base },
    onEpoch: logEpoch,
  });
  await writeModel(RERANKER_FOLDER, {
    kind: "reranker",
    settings: { rank: RANK, encoder: encoder.base },
    weights: compact(weights),
  });
}
