import { batched } from "../learn/batched.ts";
import { addScaled, normalize, type Table } from "../learn/matrix.ts";
import { createScan } from "../taxonomy/nearest.ts";

/** A sentence as vectors of length 1. */
export type Views = {
  posting: Float32Array;
  sentence: Float32Array;
  /** The tagger's spans. */
  spans: Float32Array[];
};

const WEIGHTS = { posting: 0.17, sentence: 0.48, spans: 0.11 };

/** A sum of similarities is the similarity to a sum, so the table is searched only once for a sentence. */
function blended({ posting, sentence, spans }: Views): Float32Array {
  const query = new Float32Array(sentence.length);
  for (const span of spans.length > 0 ? spans : [sentence]) addScaled(query, span, 1);
  normalize(query);
  for (let i = 0; i < query.length; i++) {
    query[i] = WEIGHTS.spans * query[i] + WEIGHTS.sentence * sentence[i] + WEIGHTS.posting * posting[i];
  }
  return query;
}

/** Lifts each of `best` to its weighted score, where that is higher. */
export function raise(best: Float32Array, scores: Float32Array, weight: number): void {
  for (let i = 0; i < best.length; i++) if (weight * scores[i] > best[i]) best[i] = weight * scores[i];
}

/** Every concept's weighted similarity to a sentence's views. */
export async function createViewScorer(table: Table): Promise<(views: Views) => Promise<Float32Array>> {
  const scan = await createScan(table);
  return batched(async (sentences: Views[]) => {
    const scores: Float32Array[] = [];
    await scan(sentences.map(blended), (similarities) => scores.push(similarities));
    return scores;
  });
}
