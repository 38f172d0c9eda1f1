import { input, pairwise } from "../learn/graph.ts";
import { addScaled, rowOf, stack, sumBags, type Table } from "../learn/matrix.ts";
import { compile } from "../learn/runtime.ts";
import { createScan } from "../taxonomy/nearest.ts";

/** A sentence as vectors of length 1. A concept counts with its nearest vector of each view. */
export type Views = {
  posting: Float32Array;
  sentence: Float32Array;
  /** The tagger's spans. */
  spans: Float32Array[];
  /** Runs of a few words, for what the tagger misses. */
  windows: Float32Array[];
  /** The built-in concepts that the sentence names. */
  known: Float32Array[];
};

export type ViewScorer = {
  /** Every concept's score, with the whole sentence standing in for `windows` and `known`. */
  first: (views: Views) => Promise<Float32Array>;
  /** Raises the scores of a few concepts by what those two views add. */
  refine: (scores: Float32Array, concepts: number[], views: Views) => Promise<void>;
};

const WEIGHTS = { posting: 0.17, sentence: 0.17, spans: 0.17, windows: 0.17, known: 0.08 };

/** A sum of similarities is the similarity to a sum, so the whole table is searched only once for each span. */
function blended({ posting, sentence, spans }: Views): Float32Array[] {
  return (spans.length > 0 ? spans : [sentence]).map((span) => {
    const query = new Float32Array(span.length);
    addScaled(query, posting, WEIGHTS.posting);
    addScaled(query, sentence, WEIGHTS.sentence + WEIGHTS.windows + WEIGHTS.known);
    addScaled(query, span, WEIGHTS.spans);
    return query;
  });
}

/** Lifts each of `best` to its weighted score, where that is higher. */
export function raise(best: Float32Array, scores: Float32Array, weight = 1): Float32Array {
  for (let i = 0; i < best.length; i++) if (weight * scores[i] > best[i]) best[i] = weight * scores[i];
  return best;
}

/**
 * Joins the calls made in one turn of the event loop. Reading a large table costs more than multiplying by it, so the
 * sentences of many postings share one pass.
 */
function batched<Item, Result>(run: (items: Item[]) => Promise<Result[]>): (item: Item) => Promise<Result> {
  let open: { items: Item[]; results: Promise<Result[]> } | undefined;
  return async (item) => {
    if (!open) {
      const items: Item[] = [];
      const results = new Promise(setImmediate).then(() => {
        open = undefined;
        return run(items);
      });
      open = { items, results };
    }
    const place = open.items.push(item) - 1;
    return (await open.results)[place];
  };
}

function gain(similarities: Float32Array, from: number, to: number): number {
  let best = similarities[0];
  for (let i = from; i < to; i++) if (similarities[i] > best) best = similarities[i];
  return best - similarities[0];
}

export async function createViewScorer(table: Table): Promise<ViewScorer> {
  const scan = await createScan(table);
  const compare = await compile([pairwise(input("concepts"), input("vectors"))]);
  return {
    first: batched(async (sentences: Views[]) => {
      const queries = sentences.map(blended);
      const owners = queries.flatMap((own, i) => own.map(() => i));
      const scores: Float32Array[] = [];
      await scan(queries.flat(), (similarities, query) => {
        const earlier = scores[owners[query]];
        scores[owners[query]] = earlier ? raise(earlier, similarities) : similarities;
      });
      return scores;
    }),
    async refine(scores, concepts, { sentence, windows, known }) {
      if (windows.length + known.length === 0) return;
      const [similarities] = await compare({
        concepts: sumBags(
          table,
          concepts.map((concept) => ({ ids: [concept], weights: [1] })),
        ),
        vectors: stack([sentence, ...windows, ...known]),
      });
      for (const [i, concept] of concepts.entries()) {
        const [row, split] = [rowOf(similarities, i), 1 + windows.length];
        scores[concept] += WEIGHTS.windows * gain(row, 1, split) + WEIGHTS.known * gain(row, split, row.length);
      }
    },
  };
}
