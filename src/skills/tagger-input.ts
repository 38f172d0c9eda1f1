import type { Range } from "../learn/crf.ts";
import { type Feeds, groupFeeds, neighbourFeeds } from "../learn/feeds.ts";
import { type Bag, evenBag, type Matrix, reusedZeros, sumBag, type Table, zeros } from "../learn/matrix.ts";
import { hashed } from "../learn/random.ts";
import { sequenceFeeds } from "../learn/recurrent.ts";
import type { Vectors } from "../learn/vectors.ts";
import { type WordRows, wordRows } from "../learn/word-rows.ts";
import { findNames } from "../taxonomy/names.ts";
import type { Doc } from "../text/doc.ts";
import { LANGUAGES, SECTIONS } from "../text/languages/index.ts";
import type { Sentence } from "../text/sentences.ts";
import { SHAPES, type Word } from "../text/words.ts";
import { type KnownPhrase, markPhrases, PHRASE_COLUMNS } from "./phrases.ts";
import type { KnownNames } from "./tagger-names.ts";
import { FLAG_COLUMNS, SENTENCE_DISTANCES, type TaggerShape } from "./tagger-network.ts";

export type PhraseFinder = (doc: Doc, sentences: Range[]) => (Range & { value: KnownPhrase })[];

/** Consecutive sentences of one text, which the network reads together. */
export type Passage = { doc: Doc; flags: Int32Array; sentences: Sentence[]; phrases?: PhraseFinder };

const FLAGS = [
  ...SHAPES,
  ...LANGUAGES,
  ...SECTIONS,
  ...(["heading", "first", "last", "function", "name", "nameStart", "nameEnd", "sure", "proper", "quality"] as const),
  // Training marks data that follows other rules, so that the network can learn from it without taking them on.
  "otherRules",
] as const;
export const FLAG = Object.fromEntries(FLAGS.map((flag, i) => [flag, 1 << i])) as Record<
  (typeof FLAGS)[number],
  number
>;
const SHAPE_FLAGS = new Map(SHAPES.map((shape) => [shape, FLAG[shape]]));
/** Base rows have length 1 or so; this brings their entries near the size of the flags. */
const BASE_GAIN = 5;

/** For each token, one bit for each of `FLAGS`. */
export function tokenFlags(doc: Doc, { index, isQuality }: KnownNames): Int32Array {
  const flags = new Int32Array(doc.tokens.length);
  const language = doc.language ? FLAG[doc.language] : 0;
  const languageBit = 1 << LANGUAGES.indexOf(doc.language ?? "en");
  for (const { from, to, heading } of doc.sentences) {
    for (let i = from; i < to; i++) {
      const { shape, functionIn } = doc.tokens[i].word;
      flags[i] =
        language |
        (SHAPE_FLAGS.get(shape) as number) |
        (heading ? FLAG.heading : 0) |
        (functionIn & languageBit ? FLAG.function : 0);
    }
    flags[from] |= FLAG.first;
    flags[to - 1] |= FLAG.last;
  }
  for (const { from, to, name, sure } of findNames(index, doc)) {
    const kind =
      FLAG.name |
      (sure ? FLAG.sure : 0) |
      (name.proper ? FLAG.proper : 0) |
      (isQuality(name.concept) ? FLAG.quality : 0);
    for (let i = from; i < to; i++) flags[i] |= kind;
    flags[from] |= FLAG.nameStart;
    flags[to - 1] |= FLAG.nameEnd;
  }
  return flags;
}

/** The word itself, its start and its ends: a compound's last part says what it is. */
export function spellingBag(norm: string, rows: number): Bag {
  const affixes =
    norm.length > 3 ? [`<${norm.slice(0, 3)}`, `${norm.slice(-2)}>`, `${norm.slice(-5)}>`] : [`${norm.at(-1)}>`];
  return { ids: [norm, ...affixes].map((text) => hashed(text, rows)), weights: [1, ...affixes.map(() => 0.5)] };
}

/** What builds one tagger's inputs. `base` is the width of the base vectors, which the flags follow. */
type Lexicon = { rowsOf: WordRows; base: number; room: typeof zeros };

/** A word's row is its base vector, room for its flags and, where the table is given, its spelling's vector. */
export function lexiconOf({ table, wordPieces }: Vectors, spellings?: Table): Lexicon {
  const columns = table.columns + FLAG_COLUMNS;
  const rowsOf = wordRows(columns + (spellings?.columns ?? 0), (word, row) => {
    const { ids, weights } = evenBag(wordPieces(word));
    sumBag(table, { ids, weights: weights.map((weight) => BASE_GAIN * weight) }, row);
    if (spellings) sumBag(spellings, spellingBag(word.norm, spellings.rows), row.subarray(columns));
  });
  return { rowsOf, base: table.columns, room: reusedZeros() };
}

export type TaggerInput = { feeds: Feeds & { words: Matrix }; tokens: Word[]; rows: Range[] };

/** The input for passages laid end to end, with the word and the sentence of the rows. It holds until the next call. */
export function taggerInput(
  passages: Passage[],
  shape: TaggerShape,
  { rowsOf, base, room }: Lexicon,
  training: boolean,
): TaggerInput {
  const [tokens, bits, lengths, rows]: [Word[], number[], number[], Range[]] = [[], [], [], []];
  const firsts = passages.map(({ doc, flags, sentences }) => {
    const first = tokens.length;
    for (const { from, to, section } of sentences) {
      rows.push({ from: tokens.length, to: tokens.length + to - from });
      lengths.push(to - from);
      const sectionFlag = section ? FLAG[section] : 0;
      for (let i = from; i < to; i++) {
        tokens.push(doc.tokens[i].word);
        bits.push(flags[i] | sectionFlag);
      }
    }
    return first;
  });
  const words = rowsOf(tokens);
  for (let row = 0, offset = base; row < bits.length; row++, offset += words.columns)
    for (let rest = bits[row]; rest; rest &= rest - 1) words.data[offset + 31 - Math.clz32(rest & -rest)] = 1;
  const known = zeros(words.rows, shape.phrases ? PHRASE_COLUMNS * shape.labels.length : 0);
  for (const [i, { doc, sentences, phrases }] of passages.entries())
    if (phrases) markPhrases(known, firsts[i] - sentences[0].from, doc, phrases(doc, sentences));
  const feeds = { words, phrases: known, ...groupFeeds("sentence", lengths, room) };
  if (shape.lstm) Object.assign(feeds, sequenceFeeds("chains", lengths));
  const counts = passages.map(({ sentences }) => sentences.length);
  for (const apart of new Set(shape.layers))
    if (apart) Object.assign(feeds, neighbourFeeds(`tokens${apart}`, lengths, apart, training));
  for (const apart of SENTENCE_DISTANCES)
    Object.assign(feeds, neighbourFeeds(`sentences${apart}`, counts, apart, training));
  return { feeds, tokens, rows };
}

/** Cuts a text's sentences into runs of about `tokens` tokens, which keeps time and memory linear. */
export function runsOf(sentences: Sentence[], tokens: number): Sentence[][] {
  const runs: Sentence[][] = [];
  for (const sentence of sentences) {
    const run = runs.at(-1);
    if (run && sentence.to - run[0].from <= tokens && run.length < tokens / 8) run.push(sentence);
    else runs.push([sentence]);
  }
  return runs;
}
