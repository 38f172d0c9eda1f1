import { type Range, STATES } from "../learn/crf.ts";
import { type Feeds, groupFeeds, neighbourFeeds } from "../learn/feeds.ts";
import { add, concat, dense, dropout, input, lookup, type Node, pool, relu, spread, window } from "../learn/graph.ts";
import { type Bag, evenBag, type Matrix, sumBag, zeros } from "../learn/matrix.ts";
import { hashed } from "../learn/random.ts";
import { bidirectional, sequenceFeeds } from "../learn/recurrent.ts";
import type { Vectors } from "../learn/vectors.ts";
import { memoize } from "../memoize.ts";
import { findNames, type NameIndex } from "../taxonomy/names.ts";
import type { Doc } from "../text/doc.ts";
import { LANGUAGES, SECTIONS } from "../text/languages/index.ts";
import type { Sentence } from "../text/sentences.ts";
import { SHAPES } from "../text/words.ts";
import { type KnownPhrase, markPhrases, PHRASE_COLUMNS } from "./phrases.ts";

export type TaggerShape = {
  labels: string[];
  width: number;
  /** The distance between neighbours in each convolution; 0 is where the sentences around are mixed in. */
  layers: number[];
  /** The size of the trained table of word spellings. */
  spellings: { rows: number; columns: number };
  /** Hidden units in each direction of a bidirectional LSTM over each sentence, after any convolutions. */
  lstm?: number;
  /** It also reads how often each phrase was marked in its training data. */
  phrases?: boolean;
};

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
const FLAG_COLUMNS = 32;
const SENTENCE_DISTANCES = [1, 2];
/** Base rows have length 1 or so; this brings their entries near the size of the flags. */
const BASE_GAIN = 5;

/** `context`: what a transformer made of each token.*/
export function taggerNetwork(shape: TaggerShape, vectors: Vectors, rate = 0, context?: Node): Node {
  const { labels, width, layers, spellings, lstm } = shape;
  const convolve = (x: Node, name: string, neighbours: string, like: string): Node =>
    add(x, dropout(relu(dense(window(x, neighbours), name, width, 0.7)), rate, like));
  const words = concat(
    input("words", vectors.table.columns + FLAG_COLUMNS),
    lookup("spelt", "spellings", spellings.columns),
  );
  let x = dense(dropout(words, rate, "words"), "input", width);
  if (context) x = add(x, dense(context, "contextIn", width));
  const phrases = shape.phrases && input("phrases", PHRASE_COLUMNS * labels.length);
  if (phrases) x = add(x, dense(phrases, "phrasesIn", width, 0.3));
  for (const [i, distance] of layers.entries()) {
    if (distance > 0) {
      x = convolve(x, `layer${i}`, `tokens${distance}`, "words");
      continue;
    }
    let gist = pool(x, "sentence");
    for (const apart of SENTENCE_DISTANCES)
      gist = convolve(gist, `layer${i}.${apart}`, `sentences${apart}`, "sentence.shares");
    x = add(x, spread(dense(gist, `layer${i}`, width, 0.3), "sentence"));
  }
  if (lstm) {
    const states = bidirectional(x, { cell: "lstm", name: "lstm", width: lstm, sequences: "chains" });
    x = add(x, dense(dropout(states, rate, "words"), "lstmOut", width));
  }
  return dense(x, "output", STATES * labels.length, 0.3);
}

/** For each token, one bit for each of `FLAGS`. In `names`, concept 1 stands for all personal qualities. */
export function tokenFlags(doc: Doc, names: NameIndex): Int32Array {
  const flags = new Int32Array(doc.tokens.length);
  const language = doc.language ? FLAG[doc.language] : 0;
  const languageBit = 1 << LANGUAGES.indexOf(doc.language ?? "en");
  for (const { from, to, heading } of doc.sentences) {
    for (let i = from; i < to; i++) {
      const { shape, functionIn } = doc.tokens[i].word;
      flags[i] = language | FLAG[shape] | (heading ? FLAG.heading : 0) | (functionIn & languageBit ? FLAG.function : 0);
    }
    flags[from] |= FLAG.first;
    flags[to - 1] |= FLAG.last;
  }
  for (const { from, to, name, sure } of findNames(names, doc)) {
    const kind =
      FLAG.name | (sure ? FLAG.sure : 0) | (name.proper ? FLAG.proper : 0) | (name.concept ? FLAG.quality : 0);
    for (let i = from; i < to; i++) flags[i] |= kind;
    flags[from] |= FLAG.nameStart;
    flags[to - 1] |= FLAG.nameEnd;
  }
  return flags;
}

export const baseVectorOf = ({ table, piecesOf }: Vectors): ((norm: string) => Float32Array) =>
  memoize((norm) => sumBag(table, evenBag(piecesOf(norm))).map((value) => BASE_GAIN * value), 50_000);

/** The word itself, its start and its ends: a compound's last part says what it is. */
export function spellingBag(norm: string, rows: number): Bag {
  const affixes =
    norm.length > 3 ? [`<${norm.slice(0, 3)}`, `${norm.slice(-2)}>`, `${norm.slice(-5)}>`] : [`${norm.at(-1)}>`];
  return { ids: [norm, ...affixes].map((text) => hashed(text, rows)), weights: [1, ...affixes.map(() => 0.5)] };
}

/** The input for passages laid end to end, but for the spellings; and the norm and the sentence of the rows. */
export function taggerInput(
  passages: Passage[],
  shape: TaggerShape,
  baseVector: (norm: string) => Float32Array,
  training: boolean,
): { feeds: Feeds & { words: Matrix }; norms: string[]; rows: Range[] } {
  const lengths = passages.flatMap(({ sentences }) => sentences.map(({ from, to }) => to - from));
  const base = baseVector(".").length;
  const words = zeros(
    lengths.reduce((sum, length) => sum + length, 0),
    base + FLAG_COLUMNS,
  );
  const norms: string[] = [];
  const rows: Range[] = [];
  const known = zeros(words.rows, shape.phrases ? PHRASE_COLUMNS * shape.labels.length : 0);
  for (const { doc, flags, sentences, phrases } of passages) {
    if (phrases) markPhrases(known, norms.length - sentences[0].from, doc, phrases(doc, sentences));
    for (const { from, to, section } of sentences) {
      rows.push({ from: norms.length, to: norms.length + to - from });
      const sectionFlag = section ? FLAG[section] : 0;
      for (let i = from; i < to; i++) {
        const { norm } = doc.tokens[i].word;
        const offset = norms.length * words.columns;
        words.data.set(baseVector(norm), offset);
        for (let bits = flags[i] | sectionFlag; bits; bits &= bits - 1) {
          words.data[offset + base + 31 - Math.clz32(bits & -bits)] = 1;
        }
        norms.push(norm);
      }
    }
  }
  const feeds = { words, phrases: known, ...groupFeeds("sentence", lengths) };
  if (shape.lstm) Object.assign(feeds, sequenceFeeds("chains", lengths));
  const counts = passages.map(({ sentences }) => sentences.length);
  for (const apart of new Set(shape.layers))
    if (apart) Object.assign(feeds, neighbourFeeds(`tokens${apart}`, lengths, apart, training));
  for (const apart of SENTENCE_DISTANCES)
    Object.assign(feeds, neighbourFeeds(`sentences${apart}`, counts, apart, training));
  return { feeds, norms, rows };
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
