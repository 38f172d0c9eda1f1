import { join } from "node:path";
import { type Calibration, calibrated } from "../learn/calibrate.ts";
import { type Candidate, candidateSpans, type Range, stepsOf, withoutOverlaps } from "../learn/crf.ts";
import { type Matrix, stack, sumBag } from "../learn/matrix.ts";
import { badModel, type Model, readModel } from "../learn/model-file.ts";
import { compile } from "../learn/runtime.ts";
import { loadBaseVectors, type Vectors } from "../learn/vectors.ts";
import { memoize } from "../memoize.ts";
import { packaged } from "../paths.ts";
import { indexNames, parseName } from "../taxonomy/names.ts";
import type { Doc } from "../text/doc.ts";
import { findPhrases, indexPhrases, parsePhrase } from "./phrases.ts";
import {
  baseVectorOf,
  type PhraseFinder,
  runsOf,
  spellingBag,
  type TaggerShape,
  taggerInput,
  taggerNetwork,
  tokenFlags,
} from "./tagger-network.ts";

export type TaggerSettings = TaggerShape & {
  /** Where its base vectors lie, from its own folder, and their checksum. */
  base: { folder: string; checksum: string };
  /** A span is kept if the geometric mean of its chance and its cover reaches this. */
  threshold: number;
  calibration: Record<string, Calibration>;
};

/** `confidence`: that exactly these tokens are a span of this label. `cover`: that they lie in one. */
export type Tag = Range & { label: string; confidence: number; cover: number };

export type Tagger = (doc: Doc) => Promise<Tag[]>;

export const TAGGER_FOLDER = packaged("models/tagger");
export const PASSAGE_TOKENS = 1500;

/** Cover counts too, so that a clear skill with an unclear edge is not lost. */
export const strengthOf = ({ chance, cover }: Pick<Candidate, "chance" | "cover">): number => Math.sqrt(chance * cover);

export async function createTagger(
  { settings, weights, lists }: Model<TaggerSettings>,
  vectors: Vectors,
): Promise<Tagger> {
  const { labels, threshold, calibration, spellings } = settings;
  const network = await compile([taggerNetwork(settings, vectors)], { constants: weights });
  const names = indexNames((lists?.names ?? []).map(parseName));
  const known = indexPhrases((lists?.phrases ?? []).map(parsePhrase));
  const phrases: PhraseFinder | undefined = known.next && ((doc, sentences) => findPhrases(known, doc, sentences));
  const steps = labels.map((_, label) => stepsOf(weights.transitions as Matrix, label));
  const baseVector = baseVectorOf(vectors);
  const spellingVector = memoize((norm) => sumBag(weights.spellings, spellingBag(norm, spellings.rows)), 50_000);

  return async (doc) => {
    const flags = tokenFlags(doc, names);
    const tags: Tag[] = [];
    for (const sentences of runsOf(doc.sentences, PASSAGE_TOKENS)) {
      const { feeds, norms, rows } = taggerInput([{ doc, flags, sentences, phrases }], settings, baseVector, false);
      const [scores] = await network({ ...feeds, spelt: stack(norms.map(spellingVector)) });
      const first = sentences[0].from;
      for (const { from, to } of rows) {
        labels.forEach((label, index) => {
          const candidates = candidateSpans(scores, { from, to, label: index }, steps[index])
            .filter((candidate) => strengthOf(candidate) >= threshold)
            .sort((a, b) => b.chance - a.chance);
          for (const { from, to, chance, cover } of withoutOverlaps(candidates)) {
            tags.push({
              from: first + from,
              to: first + to,
              label,
              confidence: calibrated(chance, calibration[label]),
              cover,
            });
          }
        });
      }
    }
    return tags.sort((a, b) => a.from - b.from || b.to - a.to);
  };
}

/** `loaded` saves reading the base vectors again where the model was trained on the same ones. */
export async function loadTagger(folder: string, loaded: Vectors): Promise<{ tag: Tagger; checksum: string }> {
  const model = readModel<TaggerSettings>(folder, "tagger");
  const { base } = model.settings;
  const vectors = base.checksum === loaded.checksum ? loaded : loadBaseVectors(join(folder, base.folder));
  if (vectors.checksum !== base.checksum) throw badModel(folder, "was trained on other base vectors");
  return { tag: await createTagger(model, vectors), checksum: model.checksum };
}
