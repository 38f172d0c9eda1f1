import type { Range } from "../../learn/crf.ts";
import type { Encoder } from "../../learn/encoder.ts";
import { quantize, stack, type Table } from "../../learn/matrix.ts";
import { memoize } from "../../memoize.ts";
import { labelOf } from "../../taxonomy/concept.ts";
import { createSearch, type Neighbour, type Search } from "../../taxonomy/nearest.ts";
import type { Doc } from "../../text/doc.ts";
import type { Language } from "../../text/languages/index.ts";
import { textIn, vectorIn } from "../ranges.ts";
import { embedderOf } from "../rereading.ts";
import type { Vocabulary } from "../vocabulary.ts";

/** A suggested phrase with its nearest concepts, the nearest first. */
export type Match = Range & { near: Neighbour[] };

export type Matcher = (doc: Doc, phrases: Range[], count: number) => Promise<Match[]>;

/** Compares phrases with the concepts' embedded vectors or, given an encoder, with their labels in the text's language. */
export async function createMatcher({ concepts, centroids }: Vocabulary, encoder?: Encoder): Promise<Matcher> {
  const embed = encoder && embedderOf(encoder);
  // A scale of 0 keeps a heading from being anyone's neighbour.
  const searchOf = (table: Table): Promise<Search> =>
    createSearch({ ...table, scales: table.scales?.map((scale, row) => (concepts[row].group ? 0 : scale)) });
  const searchIn = memoize(async (language) => {
    if (!embed) return searchOf(centroids);
    return searchOf(quantize(stack(await embed(concepts.map((concept) => labelOf(concept, language as Language))))));
  }, 10);
  return async (doc, phrases, count) => {
    const search = await searchIn(embed ? (doc.language ?? "en") : "");
    const vectors = embed
      ? await embed(phrases.map((phrase) => textIn(doc, phrase)))
      : phrases.map((phrase) => vectorIn(doc, phrase));
    return (await search(vectors, count, 0)).map((near, i) => ({ from: phrases[i].from, to: phrases[i].to, near }));
  };
}
