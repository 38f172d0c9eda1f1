import type { Encoder } from "../learn/encoder.ts";
import { argmax, dot, normalize, softmax } from "../learn/matrix.ts";
import { embed, type Vectors } from "../learn/vectors.ts";
import { memoize } from "../memoize.ts";
import { type Concept, labelOf, namesOf } from "../taxonomy/concept.ts";
import { topRows } from "../taxonomy/nearest.ts";
import { wordsOf } from "../text/doc.ts";
import type { Word } from "../text/words.ts";
import { sumOf } from "./chances.ts";
import type { Coder } from "./coder.ts";

const CANDIDATES = 5;
/** The encoder is asked only where the likeliest code has at most this many times the chance of the next. */
const CLOSE_CALL = 8;
const COSINE_WEIGHT = 2;
const OPENING_WORDS = 30;

const phraseOf = (words: Word[]): string => words.map(({ text }) => text).join(" ");

/**
 * The likeliest few codes keep their joint chance, and a transformer has a say in how they share it. Three cosines add to
 * a code's log odds: of the title with its label and with its nearest name, and of the text's opening with its label.
 */
export function withEncoder(
  { codes, chances }: Coder,
  concepts: Concept[],
  vectors: Vectors,
  encoder: Pick<Encoder, "encode">,
): Coder {
  const byId = new Map(concepts.map((concept) => [concept.id, concept]));
  const encoded = memoize(async (text) => normalize((await encoder.encode([text])).data), 50_000);
  const embedded = memoize((name) => embed(vectors, wordsOf(name)), 50_000);
  const cosine = async (words: Word[], name: string): Promise<number> =>
    words.length > 0 ? dot(await encoded(phraseOf(words)), await encoded(name)) : 0;
  return {
    codes,
    async chances(evidence) {
      const revised = (await chances(evidence)).slice();
      const candidates = topRows(revised, CANDIDATES).filter((code) => revised[code] > 0);
      const before = Float32Array.from(candidates, (code) => revised[code]);
      if (before.length < 2 || before[0] > CLOSE_CALL * before[1]) return revised;
      const { title, body } = evidence;
      const [rough, opening, scores] = [embed(vectors, title), body.slice(0, OPENING_WORDS), before.map(Math.log)];
      for (const [i, code] of candidates.entries()) {
        const concept = byId.get(codes[code]) as Concept;
        const [label, names] = [labelOf(concept), namesOf(concept)];
        const nearest = names[argmax(names.map((name) => dot(rough, embedded(name))))];
        const cosines = [await cosine(title, label), await cosine(title, nearest), await cosine(opening, label)];
        for (const value of cosines) scores[i] += COSINE_WEIGHT * value;
      }
      for (const [i, share] of softmax(scores).entries()) revised[candidates[i]] = share * sumOf(before);
      return revised;
    },
  };
}
