import { join } from "node:path";
import { oneByOne } from "../learn/batched.ts";
import { type Calibration, calibrated } from "../learn/calibrate.ts";
import { type Candidate, candidateSpans, type Range, stepsOf, withoutOverlaps } from "../learn/crf.ts";
import type { Feeds } from "../learn/feeds.ts";
import type { Node } from "../learn/graph.ts";
import type { Matrix } from "../learn/matrix.ts";
import { badModel, type Model, readModel } from "../learn/model-file.ts";
import { compile, type Weights } from "../learn/runtime.ts";
import { loadBaseVectors, type Vectors } from "../learn/vectors.ts";
import { packaged } from "../paths.ts";
import type { Doc } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import { findPhrases, indexPhrases, parsePhrase } from "./phrases.ts";
import { passedSentences } from "./tagger-gate.ts";
import { lexiconOf, type Passage, type PhraseFinder, runsOf, taggerInput, tokenFlags } from "./tagger-input.ts";
import { knownNames } from "./tagger-names.ts";
import { type TaggerShape, taggerNetwork } from "./tagger-network.ts";

/** How scores become spans. */
export type Decoding = {
  /** A span is kept if the geometric mean of its chance and its cover reaches this. */
  threshold: number;
  /** By label; `byLanguage` comes first where it has the text's language. */
  calibration: Record<string, Calibration>;
  byLanguage?: Partial<Record<Language, Record<string, Calibration>>>;
};

export type TaggerSettings = TaggerShape &
  Decoding & {
    /** Where its base vectors lie, from its own folder, and their checksum. */
    base: { folder: string; checksum: string };
    /** With a gate, the score that a sentence needs to be read. */
    gate?: number;
  };

/** Each token's scores, and the rows of each sentence. */
export type Scored = { scores: Matrix; rows: Range[] };

/** Has a say in a passage's scores, which it changes in place, and in how they are read. */
export type Reviser = Decoding & { revise: (passage: Passage, scored: Scored) => Promise<void> };

/** `confidence`: that exactly these tokens are a span of this label. `cover`: that they lie in one. */
export type Tag = Range & { label: string; confidence: number; cover: number };

export type Tagger = (doc: Doc) => Promise<Tag[]>;

export const TAGGER_FOLDER = packaged("models/tagger");
export const PASSAGE_TOKENS = 1500;

/** Cover counts too, so that a clear skill with an unclear edge is not lost. */
export const strengthOf = ({ chance, cover }: Pick<Candidate, "chance" | "cover">): number => Math.sqrt(chance * cover);

/** Runs a tagger's network. `more` gives any inputs beyond a plain tagger's. */
export async function createScorer(
  output: Node,
  { settings, weights }: { settings: TaggerShape; weights: Weights },
  vectors: Vectors,
  more?: (passages: Passage[]) => Feeds,
): Promise<(passages: Passage[]) => Promise<Scored>> {
  const network = await compile([output], { constants: weights });
  const lexicon = lexiconOf(vectors, weights.spellings);
  // One by one, because every input is built in the same memory.
  return oneByOne(async (passages) => {
    const { feeds, rows } = taggerInput(passages, settings, lexicon, false);
    const [scores] = await network(Object.assign(feeds, more?.(passages)));
    return { scores, rows };
  });
}

export async function createTagger(model: Model<TaggerSettings>, vectors: Vectors, reviser?: Reviser): Promise<Tagger> {
  const { settings, weights, lists } = model;
  const { threshold, calibration, byLanguage } = reviser ?? settings;
  // Beside a teacher, time counts for less than the last span.
  const gate = reviser ? undefined : settings.gate;
  const score = await createScorer(taggerNetwork(settings, vectors), model, vectors);
  const names = await knownNames(lists?.names);
  const known = indexPhrases((lists?.phrases ?? []).map(parsePhrase));
  const phrases: PhraseFinder | undefined = known.next && ((doc, sentences) => findPhrases(known, doc, sentences));
  const steps = settings.labels.map((_, label) => stepsOf(weights.transitions as Matrix, label));

  function decode({ doc, sentences }: Passage, { scores, rows }: Scored, tags: Tag[]): void {
    const fitted = (doc.language && byLanguage?.[doc.language]) || calibration;
    for (let i = 0; i < rows.length; i++) {
      const { from, to } = rows[i];
      const first = sentences[i].from - from;
      for (let index = 0; index < steps.length; index++) {
        const candidates = candidateSpans(scores, { from, to, label: index }, steps[index]);
        if (candidates.length === 0) continue;
        const strong = candidates.filter((one) => strengthOf(one) >= threshold).sort((a, b) => b.chance - a.chance);
        const label = settings.labels[index];
        for (const { from, to, chance, cover } of withoutOverlaps(strong))
          tags.push({
            from: first + from,
            to: first + to,
            label,
            confidence: calibrated(chance, fitted[label]),
            cover,
          });
      }
    }
  }

  return async (doc) => {
    const flags = tokenFlags(doc, names);
    const tags: Tag[] = [];
    const read = gate === undefined ? doc.sentences : passedSentences(weights.gate.data, gate, doc, flags);
    for (const sentences of runsOf(read, PASSAGE_TOKENS)) {
      const passage = { doc, flags, sentences, phrases };
      const scored = await score([passage]);
      if (reviser) await reviser.revise(passage, scored);
      decode(passage, scored, tags);
    }
    return tags.sort((a, b) => a.from - b.from || b.to - a.to);
  };
}

/** `loaded` saves reading the base vectors again where the model was trained on the same ones. */
export async function loadTagger(
  folder: string,
  loaded: Vectors,
  reviser?: Reviser,
): Promise<{ tag: Tagger; checksum: string }> {
  const model = readModel<TaggerSettings>(folder, "tagger");
  const { base } = model.settings;
  const vectors = base.checksum === loaded.checksum ? loaded : loadBaseVectors(join(folder, base.folder));
  if (vectors.checksum !== base.checksum) throw badModel(folder, "was trained on other base vectors");
  return { tag: await createTagger(model, vectors, reviser), checksum: model.checksum };
}
