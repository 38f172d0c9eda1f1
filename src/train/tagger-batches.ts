import type { Batch } from "../learn/backprop.ts";
import { type Chain, crfLoss, type Range, withoutOverlaps } from "../learn/crf.ts";
import { type Random, shuffled } from "../learn/random.ts";
import type { Vectors } from "../learn/vectors.ts";
import { PASSAGE_TOKENS } from "../skills/tagger.ts";
import {
  FLAG,
  lexiconOf,
  type Passage,
  type PhraseFinder,
  runsOf,
  spellingBag,
  taggerInput,
  tokenFlags,
} from "../skills/tagger-input.ts";
import type { KnownNames } from "../skills/tagger-names.ts";
import type { TaggerShape } from "../skills/tagger-network.ts";
import { type Doc, parseText } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import { lastAtMost, overlaps, type Span } from "../text/offsets.ts";
import { byWord } from "../text/words.ts";
import type { LabelledSpan } from "./span-scores.ts";

export type SpanExample = {
  text: string;
  spans: LabelledSpan[];
  language?: Language;
  /** Examples of one group, such as the sentences of one posting, stay together when dev data is split off. */
  group?: string;
  /** Stretches whose labels are not known. */
  unsure?: Span[];
  /** Labelled by other rules than the model is to follow. */
  otherRules?: boolean;
};

/** For each sentence, by its first token, the spans of each label; nothing where they are not known. */
type Targets = Map<number, Range[][]>;
export type Prepared = { doc: Doc; flags: Int32Array; targets: Targets; phrases?: PhraseFinder };
export type Lesson = Passage & { targets: Targets };
type Marked = Chain & { spans: Range[] };

const BATCH_TOKENS = 1000;
/** How often a text loses its sections, or is cut into short pieces: many real ones come that way. */
const [NO_SECTIONS, CUT_UP] = [0.25, 0.15];
/** How often a word loses its own row of spellings, or a text its known names, so that new skills are found too. */
const [NO_SPELLING, NO_NAMES] = [0.25, 0.1];
const NAME_FLAGS = FLAG.name | FLAG.nameStart | FLAG.nameEnd | FLAG.sure | FLAG.proper | FLAG.quality;

/** For each sentence, the spans that touch it. */
function bySentence<T extends Span>(sentences: Span[], spans: T[]): T[][] {
  const found = sentences.map((): T[] => []);
  for (const span of spans) {
    let i = lastAtMost(sentences.length, (i) => sentences[i].start, span.start);
    for (; i < sentences.length && sentences[i].start < span.end; i++)
      if (overlaps(span, sentences[i])) found[i].push(span);
  }
  return found;
}

/** Moves spans onto the tokens that they touch. One that crosses sentences is cut there. */
export function prepare(example: SpanExample, labels: string[], names: KnownNames): Prepared {
  const doc = parseText(example.text, example.language);
  const flags = tokenFlags(doc, names).map((bits) => (example.otherRules ? bits | FLAG.otherRules : bits));
  const targets: Targets = new Map();
  const wholes = doc.sentences.map(doc.toSource);
  const [marked, unsure] = [bySentence(wholes, example.spans), bySentence(wholes, example.unsure ?? [])];
  for (const [i, sentence] of doc.sentences.entries()) {
    if (unsure[i].length > 0) continue;
    const places = doc.tokens.slice(sentence.from, sentence.to).map(doc.toSource);
    const rangesOf = (label: string): Range[] =>
      marked[i]
        .filter((span) => span.label === label)
        .map((span) => ({
          from: places.findIndex((place) => overlaps(place, span)),
          to: places.findLastIndex((place) => overlaps(place, span)) + 1,
        }))
        .filter(({ from }) => from >= 0)
        .sort((a, b) => b.to - b.from - (a.to - a.from));
    targets.set(sentence.from, labels.map(rangesOf).map(withoutOverlaps));
  }
  return { doc, flags, targets };
}

export function lessonsOf({ doc, flags, targets, phrases }: Prepared, random: Random): Lesson[] {
  const draw = random();
  const plain =
    draw < NO_SECTIONS + CUT_UP ? doc.sentences.map((sentence) => ({ ...sentence, section: null })) : doc.sentences;
  const shown = random() < NO_NAMES ? flags.map((bits) => bits & ~NAME_FLAGS) : flags;
  const runs = runsOf(plain, draw < CUT_UP ? 60 * random() : PASSAGE_TOKENS);
  return runs.map((sentences) => ({ doc, flags: shown, sentences, targets, phrases }));
}

/** Makes one batch of lessons. */
export function lessonBatcher(
  shape: TaggerShape,
  vectors: Vectors,
): (lessons: Lesson[], random: Random) => Batch & { chains: Marked[] } {
  const lexicon = lexiconOf(vectors);
  const bagsOf = byWord(({ norm }) => {
    const whole = spellingBag(norm, shape.spellings.rows);
    return { whole, affixes: { ids: whole.ids.slice(1), weights: whole.weights.slice(1) } };
  });

  return (lessons, random) => {
    const { feeds, tokens, rows } = taggerInput(lessons, shape, lexicon, true);
    const chains = lessons
      .flatMap(({ sentences, targets }) => sentences.map(({ from }) => targets.get(from) ?? []))
      .flatMap((byLabel, i) =>
        byLabel.map(
          (spans, label): Marked => ({
            ...rows[i],
            label,
            spans: spans.map(({ from, to }) => ({ from: rows[i].from + from, to: rows[i].from + to })),
          }),
        ),
      );
    return {
      feeds,
      chains,
      bags: { spelt: tokens.map((word) => bagsOf(word)[random() < NO_SPELLING ? "affixes" : "whole"]) },
      loss(scores, parameters) {
        const found = crfLoss(scores, parameters.transitions, chains, 1 / BATCH_TOKENS);
        return { value: found.value, gradient: found.scores, own: { transitions: found.transitions } };
      },
    };
  };
}

/** Shuffles lessons into groups of about `size` tokens. */
export function groupLessons(lessons: Lesson[], size: number, random: Random): Lesson[][] {
  const groups: Lesson[][] = [];
  let tokens = Infinity;
  for (const lesson of shuffled(lessons, random)) {
    if (tokens >= size) [tokens, groups[groups.length]] = [0, []];
    groups[groups.length - 1].push(lesson);
    tokens += lesson.sentences[lesson.sentences.length - 1].to - lesson.sentences[0].from;
  }
  return groups;
}

export function taggerBatches(
  examples: Prepared[],
  shape: TaggerShape,
  vectors: Vectors,
): (random: Random) => (() => Batch)[] {
  const batchOf = lessonBatcher(shape, vectors);
  return (random) => {
    const lessons = examples.flatMap((example) => lessonsOf(example, random));
    return groupLessons(lessons, BATCH_TOKENS, random).map((group) => () => batchOf(group, random));
  };
}
