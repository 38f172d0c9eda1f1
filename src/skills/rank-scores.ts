import type { Encoder } from "../learn/encoder.ts";
import { embed, embeddedVectors } from "../learn/vectors.ts";
import { topRows } from "../taxonomy/nearest.ts";
import type { Doc } from "../text/doc.ts";
import type { Sentence } from "../text/sentences.ts";
import { isContent, type Word } from "../text/words.ts";
import { readsAsProduct } from "./ambiguity.ts";
import { createNameFinder, type Named, namesInText } from "./naming.ts";
import { createOverlap, stemsOf } from "./overlap.ts";
import { inside, overlapping, textIn, vectorIn, wordsIn } from "./ranges.ts";
import { createViewScorer, raise, type Views } from "./rank-views.ts";
import { createRereader, type Rereader } from "./rereading.ts";
import { loadTagger, TAGGER_FOLDER, type Tag } from "./tagger.ts";
import { builtInVocabulary, centroidAt, type Vocabulary } from "./vocabulary.ts";

/** A score of at most 1 for each concept, from a posting's title and text. */
export type Scorer = (fields: Doc[]) => Promise<Float32Array>;

/** What the wording adds for a sentence's best concepts: words of a name, words of the label, a name to the letter. */
const WORDING = { name: 0.05, label: 0.04, exact: 0.04, whole: 0.11 };
const SHORTLIST = 40;
const [WINDOW, STRIDE] = [3, 2];
/** A sentence counts for less where the tagger sees no skill in it, and for less again among perks and blurb. */
const [UNTAGGED, ASIDE] = [0.85, 0.7];
/** The encoder moves a sentence's best concepts by how far it puts each above or below their mean. */
const REREAD = { concepts: 20, sentence: 0.1, spans: 0.05 };

type Passage = { doc: Doc; sentence: Sentence; tags: Tag[]; names: Named[]; known: Named[]; weight: number };

function windowsOf(words: Word[]): Word[][] {
  const count = words.length > WINDOW ? Math.ceil((words.length - WINDOW) / STRIDE) + 1 : 0;
  return Array.from({ length: count }, (_, i) => words.slice(i * STRIDE, i * STRIDE + WINDOW));
}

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

export async function createScorer(vocabulary: Vocabulary, encoder?: Encoder): Promise<Scorer> {
  const { base, tuned } = embeddedVectors();
  const builtIn = await builtInVocabulary();
  const { tag } = await loadTagger(TAGGER_FOLDER, base);
  const scorer = await createViewScorer(vocabulary.centroids);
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
        known: overlapping(known, sentence).filter(isMeant),
        weight: (own.length > 0 ? 1 : UNTAGGED) * (aside ? ASIDE : 1),
      };
    });
  }

  async function scoresOf({ doc, sentence, tags, names, known }: Passage, reread: boolean, posting?: Float32Array) {
    const words = wordsIn(doc, sentence);
    const content = words.filter(isContent);
    const whole = embed(tuned, words);
    const views: Views = {
      posting: posting ?? whole,
      sentence: whole,
      spans: tags.map((tag) => vectorIn(doc, tag)),
      windows: windowsOf(content).map((window) => embed(tuned, window)),
      known: known.map(({ concept }) => centroidAt(builtIn, concept)),
    };
    const scores = await scorer.first(views);
    const shortlist = [...new Set([...topRows(scores, SHORTLIST), ...names.map((name) => name.concept)])];
    await scorer.refine(scores, shortlist, views);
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
    if (rereader && reread)
      await rescore(
        scores,
        rereader,
        textIn(doc, sentence),
        tags.map((tag) => textIn(doc, tag)),
      );
    return scores;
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
      raise(best, await scoresOf(passage, passage.weight === heaviest, posting), passage.weight / heaviest);
    }
    return best;
  };
}
