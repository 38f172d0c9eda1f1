import type { Range } from "../learn/crf.ts";
import type { Encoder } from "../learn/encoder.ts";
import { classify } from "../skills/lookup/classify.ts";
import { createMatcher, type Match } from "../skills/lookup/match.ts";
import { type LookupSettings, SUGGESTERS } from "../skills/lookup/settings.ts";
import { suggest } from "../skills/lookup/suggest.ts";
import type { Vocabulary } from "../skills/vocabulary.ts";
import { parseText } from "../text/doc.ts";
import type { LabelledSpan } from "./span-scores.ts";
import type { SpanExample } from "./tagger-batches.ts";
import { addCounts, type Counts } from "./tune-scores.ts";

/** A posting's rows: one, or its sentences. */
export type GoldPosting = SpanExample[];

export type Grid = { vocabulary: Vocabulary; encoder?: Encoder; cells: LookupSettings[]; labels: string[] };

const keyOf = ({ from, to }: Range): string => `${from} ${to}`;

/** Gives a posting's counts for every cell. Each phrase is matched once, however many cells try it. */
export async function gridCounter(grid: Grid): Promise<(posting: GoldPosting) => Promise<Counts[][]>> {
  const { vocabulary, encoder, cells, labels } = grid;
  const match = await createMatcher(vocabulary, encoder);

  async function spansOf({ text, language }: SpanExample): Promise<LabelledSpan[][]> {
    const doc = parseText(text, language);
    const spans: LabelledSpan[][] = cells.map(() => []);
    for (const sentence of doc.sentences) {
      const suggested = SUGGESTERS.map((suggester) => suggest(doc, sentence, suggester));
      const distinct = [...new Map(suggested.flat().map((phrase) => [keyOf(phrase), phrase])).values()];
      const byKey = new Map((await match(doc, distinct, cells[0].neighbours)).map((found) => [keyOf(found), found]));
      const matches = suggested.map((phrases) => phrases.map((phrase) => byKey.get(keyOf(phrase)) as Match));
      for (const [i, cell] of cells.entries()) {
        for (const { from, to, label } of classify(
          matches[SUGGESTERS.indexOf(cell.suggester)],
          vocabulary.concepts,
          cell,
        )) {
          const { start, end } = doc.toSource({ start: doc.tokens[from].start, end: doc.tokens[to - 1].end });
          spans[i].push({ start, end, label });
        }
      }
    }
    return spans;
  }

  return async (posting) => {
    const counts: Counts[][] = cells.map(() => []);
    for (const example of posting) {
      for (const [i, found] of (await spansOf(example)).entries()) addCounts(counts[i], labels, example.spans, found);
    }
    return counts;
  };
}
