import type { Encoder } from "../learn/encoder.ts";
import { argmax, dot, normalize, softmax } from "../learn/matrix.ts";
import { embed, type Vectors } from "../learn/vectors.ts";
import { memoize } from "../memoize.ts";
import { type Concept, labelOf, namesOf } from "../taxonomy/concept.ts";
import { wordsOf } from "../text/doc.ts";
import { greatest, sumOf } from "./chances.ts";
import type { Coder } from "./coder.ts";

const CANDIDATES = 5;
/** Log odds for a unit of the encoder's cosine: once with the label, once with the name nearest to the title. */
const WEIGHT = 0.75;
/** The words of a text that stand in for a missing title. */
const OPENING = 30;

/** The likeliest few codes keep their joint chance; a transformer has a say in how they share it. */
export function withEncoder(
  { codes, chances }: Coder,
  concepts: Concept[],
  vectors: Vectors,
  encoder: Pick<Encoder, "encode">,
): Coder {
  const byId = new Map(concepts.map((concept) => [concept.id, concept]));
  // One text at a time: in a batch, the last bits of a vector depend on the others.
  const encoded = memoize(async (text) => normalize((await encoder.encode([text])).data), 50_000);
  const embedded = memoize((name) => embed(vectors, wordsOf(name)), 50_000);
  return {
    codes,
    async chances(evidence) {
      const revised = (await chances(evidence)).slice();
      const words = evidence.title.length > 0 ? evidence.title : evidence.body.slice(0, OPENING);
      const [rough, query] = [embed(vectors, words), await encoded(words.map(({ text }) => text).join(" "))];
      const candidates = greatest(revised, CANDIDATES).filter((code) => revised[code] > 0);
      const before = Float32Array.from(candidates, (code) => revised[code]);
      const scores = before.map(Math.log);
      for (const [i, code] of candidates.entries()) {
        const concept = byId.get(codes[code]) as Concept;
        const names = namesOf(concept);
        const nearest = names[argmax(names.map((name) => dot(rough, embedded(name))))];
        for (const name of [labelOf(concept), nearest]) scores[i] += WEIGHT * dot(query, await encoded(name));
      }
      for (const [i, share] of softmax(scores).entries()) revised[candidates[i]] = share * sumOf(before);
      return revised;
    },
  };
}
