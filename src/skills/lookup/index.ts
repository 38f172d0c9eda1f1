import type { Encoder } from "../../learn/encoder.ts";
import type { Linker } from "../link.ts";
import type { Scorer } from "../rank-scores.ts";
import type { Tagger } from "../tagger.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { classify, type LinkedTag } from "./classify.ts";
import { createMatcher } from "./match.ts";
import { type LookupSettings, lookupSettings } from "./settings.ts";
import { suggest } from "./suggest.ts";

export type LookupOptions = Partial<LookupSettings> & { encoder?: Encoder };

/** Scheuvens' pipeline in place of the tagger and of one vocabulary's linker: suggest, match, classify. */
export async function createLookup(
  vocabulary: Vocabulary,
  settings: LookupSettings,
  encoder?: Encoder,
): Promise<{ tag: Tagger; linker: Linker }> {
  const match = await createMatcher(vocabulary, encoder);
  const tag: Tagger = async (doc) => {
    const tags: LinkedTag[] = [];
    for (const sentence of doc.sentences) {
      const matches = await match(doc, suggest(doc, sentence, settings.suggester), settings.neighbours);
      tags.push(...classify(matches, vocabulary.concepts, settings));
    }
    return tags;
  };
  const link: Linker["link"] = async (_, tags) => (tags as LinkedTag[]).map(({ links }) => links);
  return { tag, linker: { ...vocabulary, checksum: "", findNames: () => [], link } };
}

/** A concept's score is its similarity to the phrase nearest to it. Only a threshold that is given applies. */
export async function createLookupScorer(
  vocabulary: Vocabulary,
  { encoder, threshold = 0, ...given }: LookupOptions,
  count: number,
): Promise<Scorer> {
  const { suggester } = lookupSettings(given, encoder !== undefined);
  const match = await createMatcher(vocabulary, encoder);
  return async (fields) => {
    const scores = new Float32Array(vocabulary.concepts.length).fill(-Infinity);
    for (const doc of fields) {
      for (const sentence of doc.sentences) {
        for (const { near } of await match(doc, suggest(doc, sentence, suggester), given.neighbours ?? count)) {
          for (const { row, similarity } of near) {
            if (similarity > threshold) scores[row] = Math.max(scores[row], Math.min(1, similarity));
          }
        }
      }
    }
    return { scores };
  };
}
