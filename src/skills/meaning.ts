import { addScaled, dot, normalize } from "../learn/matrix.ts";
import { labelOf } from "../taxonomy/concept.ts";
import { createSearch, type Neighbour } from "../taxonomy/nearest.ts";
import { type Doc, wordsOf } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import { isContent, type Word } from "../text/words.ts";
import { looksLikeProduct, namesColleagues } from "./ambiguity.ts";
import { LIKELY, nearChance } from "./link-odds.ts";
import type { Prior } from "./link-priors.ts";
import type { Named } from "./naming.ts";
import { createOverlap, stemsOf } from "./overlap.ts";
import { inside, overlapping, textIn, vectorIn, wordsIn } from "./ranges.ts";
import type { Reread } from "./rereading.ts";
import { isAmong, namesOfTag, shareOf, type TagNames } from "./tag-names.ts";
import type { Tag } from "./tagger.ts";
import { toolsIn } from "./twins.ts";
import { byConcept, centroidAt, type Link, type Vocabulary } from "./vocabulary.ts";

/** A phrase whose nearest concept is sought. */
export type Query = {
  text: string;
  words: Word[];
  language: Language | null;
  vector: Float32Array;
  /** The built-in concept that the phrase names, if any. */
  known?: number;
  /** It is one item of a mention that lists several. */
  listed?: true;
  near: Neighbour[];
};

/** `settled`: the tag's own names leave nothing to seek for it as a whole. */
type Context = { tags: Tag[]; known: Named[]; names: TagNames; settled: boolean };

export type Meanings = {
  queriesOf: (doc: Doc, tag: Tag, context: Context) => Query[];
  /** Fills in `near`. */
  findCandidates: (queries: Query[]) => Promise<void>;
  linkOf: (query: Query, priorOf: Prior, reread?: Reread) => Link[];
};

const [CANDIDATES, LEAST_SIMILARITY] = [5, 0.42];
/** What a candidate gains by the words of its names, by the encoder's opinion and by its prior. */
const [OVERLAP_WEIGHT, REREAD_WEIGHT, PRIOR_WEIGHT] = [0.1, 0.5, 0.03];
const COMPOUND_LETTERS = 13;
/** A mention that is this much a product's name links by name or not at all. */
const MOSTLY = 0.5;
const AS_NEAR = 0.08;

export async function createMeanings(
  vocabulary: Vocabulary,
  builtIn: Vocabulary,
  isTool: (concept: number) => boolean,
): Promise<Meanings> {
  const search = await createSearch(vocabulary.centroids);
  const searchBuiltIn = vocabulary === builtIn ? undefined : await createSearch(builtIn.centroids);
  const overlap = createOverlap(vocabulary);
  const isKnownTool = vocabulary === builtIn ? isTool : toolsIn(builtIn, builtIn);

  function itemQuery(known: number): Query {
    const text = labelOf(builtIn.concepts[known]);
    const vector = centroidAt(builtIn, known);
    return { text, words: wordsOf(text), language: "en", vector, known, listed: true, near: [] };
  }

  function queriesOf(doc: Doc, tag: Tag, { tags, known: all, names, settled }: Context): Query[] {
    const meant = vocabulary === builtIn ? undefined : namesOfTag(doc, tag, tags, all);
    const items = meant?.whole || meant?.own.some(({ partner }) => partner) ? meant.own : [];
    if (items.length > 1) {
      const open = items.filter((item) => !names.own.some((name) => name.confirmed && inside(item, name)));
      return open.filter(({ concept }) => !isKnownTool(concept)).map(({ concept }) => itemQuery(concept));
    }
    if (settled) return [];
    const [known, around] = [meant?.whole ? items[0].concept : undefined, overlapping(all, tag)];
    const tools = around.filter((name) => name.proper && isKnownTool(name.concept));
    const isProduct =
      known === undefined
        ? shareOf(doc, tag, (i) => looksLikeProduct(doc, i) || isAmong(tools, i)) >= MOSTLY
        : isKnownTool(known);
    if (isProduct || around.some((name) => namesColleagues(doc, name))) return [];
    const vector = vectorIn(doc, tag);
    if (known !== undefined) addScaled(vector, centroidAt(builtIn, known), 1);
    const { language } = doc;
    return [{ text: textIn(doc, tag), words: wordsIn(doc, tag), language, vector: normalize(vector), known, near: [] }];
  }

  /** The built-in concept nearest to one of this vocabulary. */
  const homeOf = byConcept(async (concept) => (await searchBuiltIn?.([centroidAt(vocabulary, concept)], 1))?.[0][0]);

  /** Something is always nearest. But "translation" is not "machine translation", if the built-in vocabulary has both. */
  async function isOtherConcept(known: number, concept: number): Promise<boolean> {
    const home = (await homeOf(concept))?.similarity ?? 0;
    return dot(centroidAt(vocabulary, concept), centroidAt(builtIn, known)) < home - AS_NEAR;
  }

  async function findCandidates(queries: Query[]): Promise<void> {
    const vectors = queries.map(({ vector }) => vector);
    for (const [i, found] of (await search(vectors, CANDIDATES, LEAST_SIMILARITY)).entries()) {
      const { known, near } = queries[i];
      for (const candidate of found) {
        if (isTool(candidate.row) || vocabulary.concepts[candidate.row].group) continue;
        if (known === undefined || !(await isOtherConcept(known, candidate.row))) near.push(candidate);
      }
    }
  }

  function linkOf({ text, words, language, known, near }: Query, priorOf: Prior, reread?: Reread): Link[] {
    if (near.length === 0) return [];
    const stems = stemsOf(words, language);
    const [best, next] = near
      .map(({ row: concept, similarity }) => {
        const mayWin = reread !== undefined || similarity > near[0].similarity - OVERLAP_WEIGHT;
        const [shared, opinion] = [mayWin ? overlap(concept, stems).name : 0, reread?.(text, concept)];
        const prior = priorOf(concept);
        const score = similarity + OVERLAP_WEIGHT * shared + REREAD_WEIGHT * (opinion ?? 0) + PRIOR_WEIGHT * prior;
        return { concept, similarity, overlap: shared, reread: opinion, prior, score };
      })
      .sort((a, b) => b.score - a.score);
    const lead = best.similarity - (next?.similarity ?? LEAST_SIMILARITY);
    const specific =
      (known !== undefined && vocabulary.origin === "own") ||
      words.filter(isContent).length > 1 ||
      words.some(({ norm }) => norm.length >= COMPOUND_LETTERS);
    const confidence = nearChance({
      similarity: best.similarity,
      overlap: best.overlap,
      reread: best.reread,
      prior: best.prior,
      lead,
      specific,
    });
    return confidence >= LIKELY ? [{ concept: best.concept, confidence }] : [];
  }

  return { queriesOf, findCandidates, linkOf };
}
