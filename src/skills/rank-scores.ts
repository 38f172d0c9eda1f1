import type { Encoder } from "../learn/encoder.ts";
import { embed, embeddedVectors } from "../learn/vectors.ts";
import { topRows } from "../taxonomy/nearest.ts";
import type { Doc } from "../text/doc.ts";
import type { Sentence } from "../text/sentences.ts";
import { isContent } from "../text/words.ts";
import { readsAsProduct } from "./ambiguity.ts";
import { createNameFinder, type Named, namesInText } from "./naming.ts";
import { createOverlap, stemsOf } from "./overlap.ts";
import { inside, overlapping, textIn, vectorIn, wordsIn } from "./ranges.ts";
import { createViewScorer, raise } from "./rank-views.ts";
import { createRereader, type Rereader } from "./rereading.ts";
import { loadTagger, TAGGER_FOLDER, type Tag } from "./tagger.ts";
import { builtInVocabulary, type Vocabulary } from "./vocabulary.ts";

/** A score of at most 1 for each concept. `best` are the highest in order, where those are known already. */
export type Scores = { scores: Float32Array; best?: number[] };

/** Scores a posting's title and text. */
export type Scorer = (fields: Doc[]) => Promise<Scores>;

/** `top`: how many concepts `best` must hold. `unranked` ones take no place in it. */
type ScorerOptions = { top: number; unranked: number[]; encoder?: Encoder };

/** What the wording adds for a sentence's best concepts: words of a name, words of the label, a name to the letter. */
const WORDING = { name: 0.05, label: 0.04, exact: 0.07, whole: 0.08 };
const SHORTLIST = 16;
/** A sentence counts for less where the tagger sees no skill in it, and for less again among perks and blurb. */
const [UNTAGGED, ASIDE] = [0.85, 0.7];
/** The encoder moves a sentence's best concepts by how far it puts each above or below their mean. */
const REREAD = { concepts: 20, sentence: 0.4, spans: 0.2 };

type Passage = { doc: Doc; sentence: Sentence; tags: Tag[]; names: Named[]; weight: number };

async function rescore(scores: Float32Array, rereader: Rereader, sentence: string, spans: string[]): Promise<void> {
  const best = topRows(scores, REREAD.concepts);
  const similarity = await rereader([sentence, ...spans], best);
  const opinions = best.map((concept) => {
    const bySpan = Math.max(...(spans.length > 0 ? spans : [sentence]).map((span) => similarity(span, concept)));
    return REREAD.sentence * similarity(sentence, concept) + REREAD.spans * bySpan;
  });
  const mean = opinions.reduce((sum, opinion) => sum + opinion, 0) / opinions.length;
  for (const [i, concept] of best.entries()) scores[concept] = Math.min(1, scores[concept] + opinions[i] - mean);
}

export async function createScorer(vocabulary: Vocabulary, { top, unranked, encoder }: ScorerOptions): Promise<Scorer> {
  const { base, tuned } = embeddedVectors();
  const builtIn = await builtInVocabulary();
  const { tag } = await loadTagger(TAGGER_FOLDER, base);
  const similarities = await createViewScorer(vocabulary.centroids);
  const [findNames, overlap] = [createNameFinder(vocabulary, builtIn), createOverlap(vocabulary)];
  const rereader = encoder && createRereader(vocabulary, encoder);

  async function passagesOf(doc: Doc): Promise<Passage[]> {
    const [tags, known] = [await tag(doc), namesInText(builtIn, doc)];
    const names = findNames(doc, known);
    const isMeant = (name: Named): boolean =>
      name.sure ||
      (name.proper && readsAsProduct(doc, name, known)) ||
      overlapping(tags, name).some((tag) => inside(tag, name));
    return doc.sentences.map((sentence) => {
      const own = overlapping(tags, sentence);
      const aside = sentence.heading || ["perks", "about", "other"].includes(sentence.section ?? "");
      return {
        doc,
        sentence,
        tags: own,
        names: overlapping(names, sentence).filter(isMeant),
        weight: (own.length > 0 ? 1 : UNTAGGED) * (aside ? ASIDE : 1),
      };
    });
  }

  async function scoresOf(
    { doc, sentence, tags, names }: Passage,
    reread: boolean,
    posting?: Float32Array,
  ): Promise<Scores> {
    const words = wordsIn(doc, sentence);
    const content = words.filter(isContent);
    const whole = embed(tuned, words);
    const spans = tags.map((tag) => vectorIn(doc, tag));
    const scores = await similarities({ posting: posting ?? whole, sentence: whole, spans });
    for (const concept of unranked) scores[concept] = -Infinity;
    const leaders = topRows(scores, posting ? SHORTLIST : Math.max(top, SHORTLIST));
    const shortlist = new Set([...leaders.slice(0, SHORTLIST), ...names.map(({ concept }) => concept)]);
    const stems = stemsOf(words, doc.language);
    for (const concept of shortlist) {
      const { name, label } = overlap(concept, stems);
      const named = names.find((name) => name.concept === concept);
      scores[concept] += WORDING.name * (named ? 1 : name) + WORDING.label * (named?.borrowed ? 1 : label);
      if (!named) continue;
      const length = wordsIn(doc, named).filter(isContent).length;
      if (length > 1 || named.proper || vocabulary.origin !== "official") scores[concept] += WORDING.exact;
      if (length === content.length) scores[concept] += WORDING.whole;
    }
    if (rereader && reread) {
      await rescore(
        scores,
        rereader,
        textIn(doc, sentence),
        tags.map((tag) => textIn(doc, tag)),
      );
      return { scores };
    }
    if (posting) return { scores };
    // Only the shortlist has gained, so no other concept can have passed a leader.
    const others = [...shortlist].filter((concept) => !leaders.includes(concept));
    return { scores, best: leaders.concat(others).sort((a, b) => scores[b] - scores[a] || a - b) };
  }

  return async (fields) => {
    const passages: Passage[][] = [];
    for (const doc of fields) passages.push(await passagesOf(doc));
    const all = passages.flat();
    const heaviest = all.reduce((most, { weight }) => Math.max(most, weight), 0);
    const telling = all.filter(({ weight }) => weight === heaviest);
    const posting =
      all.length > 1
        ? embed(
            tuned,
            telling.flatMap(({ doc, sentence }) => wordsIn(doc, sentence)),
          )
        : undefined;
    if (all.length === 1) return scoresOf(all[0], true);
    const best = new Float32Array(vocabulary.concepts.length).fill(-1);
    for (const passage of all) {
      const { scores } = await scoresOf(passage, passage.weight === heaviest, posting);
      raise(best, scores, passage.weight / heaviest);
    }
    return { scores: best, best: topRows(best, top) };
  };
}
