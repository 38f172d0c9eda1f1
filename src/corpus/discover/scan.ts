import { rounded } from "../../learn/calibrate.ts";
import type { Range } from "../../learn/crf.ts";
import { hashed } from "../../learn/random.ts";
import { embeddedVectors } from "../../learn/vectors.ts";
import { memoize } from "../../memoize.ts";
import { parsePosting } from "../../posting.ts";
import type { Posting } from "../../record.ts";
import { wordsIn } from "../../skills/ranges.ts";
import { loadTagger, TAGGER_FOLDER, type Tag } from "../../skills/tagger.ts";
import { findNames, indexNames, type NameIndex, namesIn } from "../../taxonomy/names.ts";
import type { Doc } from "../../text/doc.ts";
import type { Language, Section } from "../../text/languages/index.ts";
import { lastAtMost } from "../../text/offsets.ts";
import { combine, hashAll } from "../dedupe/letters.ts";
import { companyWords } from "../dedupe/names.ts";
import { SHOWN_HEADS } from "./cues.ts";
import { type Listed, listedIn } from "./listed.ts";
import { outsidersOf } from "./outsiders.ts";
import { bareKey, chunksIn, objectsIn, termKey, termsIn } from "./phrases.ts";
import { HASHES } from "./sketches.ts";

export type ScanOptions = { model?: string; seeds?: string[]; language?: Language };

/** A term in one posting. A tuple, since millions of them pass between processes. */
export type Sighting = [
  key: string,
  /** The term and then its window, as offsets into the scan's text. */
  start: number,
  end: number,
  windowStart: number,
  windowEnd: number,
  /** The tagger's label and confidence; "" and 0 where it marked nothing. */
  label: string,
  confidence: number,
  /** A hash of the words around it, which a template repeats. */
  wording: number,
  place: Section | "contact" | "employer" | "",
];

/** What `discover` keeps of one posting. */
export type Scan = {
  text: string;
  /** A hash of the text, title and place, by which an exact copy is known however far from its original. */
  fingerprint: number;
  /** A hash of the company's name. */
  employer?: number;
  date?: string;
  sightings: Sighting[];
  /** The slots of all its words, tagged or not. */
  words: number[];
  listed: Listed[];
};

/** Green's window, in tokens on each side. It ends with the sentence. */
const WINDOW = 2;
const WORDING_REACH = 10;
/** The label of what a tagged task is about, and how much of the tag's confidence it gets. */
export const OBJECT = "object";
const OBJECT_WEIGHT = 0.5;

const hashOf = (text: string): number => hashed(text, HASHES);

export const WORD_SLOTS = 2 ** 22;
export const slotOfWord = memoize((stem) => hashed(bareKey(stem), WORD_SLOTS), 100_000);

export const indexSeeds = (seeds: string[]): NameIndex =>
  indexNames(namesIn(seeds.map((seed) => ({ id: seed, names: { und: [seed] } }))));

/** The tagger's terms and, with seeds, every other phrase that a pattern might find. The best evidence comes first. */
function candidatesOf(doc: Doc, tags: Tag[], seeds?: NameIndex): (Range & Partial<Tag>)[] {
  const tagged = tags.flatMap((tag) => [
    ...termsIn(doc, tag).map((range) => ({ ...tag, ...range })),
    ...objectsIn(doc, tag).map((range) => ({ ...range, label: OBJECT, confidence: OBJECT_WEIGHT * tag.confidence })),
  ]);
  tagged.sort((a, b) => b.confidence - a.confidence);
  if (!seeds) return tagged;
  const chunks = doc.sentences.flatMap((sentence) => (sentence.heading ? [] : chunksIn(doc, sentence)));
  return [...tagged, ...findNames(seeds, doc), ...chunks];
}

export function scanOf(posting: Posting, doc: Doc, tags: Tag[], seeds?: NameIndex): Scan {
  const { tokens, sentences } = doc;
  const outsider = outsidersOf(doc, posting);
  const hashes = tokens.map(({ word }) => (word.shape === "number" ? 0 : hashOf(word.norm)));
  const sightings = new Map<string, Sighting>();
  for (const candidate of candidatesOf(doc, tags, seeds)) {
    const { from, label = "", confidence = 0 } = candidate;
    const words = wordsIn(doc, candidate);
    const key = termKey(words);
    if (sightings.has(key)) continue;
    const sentence = sentences[lastAtMost(sentences.length, (i) => sentences[i].from, from)];
    const to = candidate.to + Number(candidate.to < sentence.to && SHOWN_HEADS.has(tokens[candidate.to].word.stem));
    const [first, last] = [Math.max(sentence.from, from - WINDOW), Math.min(sentence.to, to + WINDOW) - 1];
    const wording = hashAll(hashes.slice(Math.max(0, from - WORDING_REACH), to + WORDING_REACH)) & (HASHES - 1);
    sightings.set(key, [
      key,
      tokens[from].start,
      tokens[to - 1].end,
      tokens[first].start,
      tokens[Math.max(last, to - 1)].end,
      label,
      rounded(confidence),
      wording,
      outsider(candidate, words) ?? sentence.section ?? "",
    ]);
  }
  const employer = companyWords(posting.company ?? "").join("");
  return {
    text: doc.text,
    fingerprint: combine(hashAll(hashes), hashOf(`${posting.title} ${posting.location} ${employer}`)),
    employer: employer ? hashOf(employer) : undefined,
    date: /^\d{4}-(?:0[1-9]|1[0-2])-\d\d/.exec(posting.date ?? "")?.[0],
    sightings: [...sightings.values()],
    words: seeds ? [] : [...new Set(tokens.map(({ word }) => slotOfWord(word.stem)))],
    listed: seeds ? [] : listedIn(doc, tags, posting.skills),
  };
}

/** The part of `discover` that runs on every core. A title stands in for a missing text. */
export async function createScanner({
  model,
  seeds,
  language,
}: ScanOptions): Promise<(posting: Posting) => Promise<Scan>> {
  const { tag } = await loadTagger(model ?? TAGGER_FOLDER, embeddedVectors().base);
  const names = seeds && indexSeeds(seeds);
  return async (posting) => {
    const { title, text } = parsePosting(posting, language);
    const doc = text.tokens.length > 0 ? text : title;
    return scanOf(posting, doc, await tag(doc), names);
  };
}
