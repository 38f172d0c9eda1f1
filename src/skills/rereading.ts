import type { Encoder } from "../learn/encoder.ts";
import { dot, normalize, rowOf } from "../learn/matrix.ts";
import { labelOf } from "../taxonomy/concept.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Encodes texts to vectors of length 1. */
export type Embedder = (texts: string[]) => Promise<Float32Array[]>;

/** The encoder's similarity of a text to a concept's label. */
export type Reread = (text: string, concept: number) => number;

/** Encodes texts and concepts, so that any of the former can be compared with any of the latter. */
export type Rereader = (texts: string[], concepts: number[]) => Promise<Reread>;

const REMEMBERED = 50_000;

/** Labels and phrases recur. A text's vector is the same in any batch, so remembering it changes no result. */
export function embedderOf({ encode }: Encoder): Embedder {
  const known = new Map<string, Float32Array>();
  return async (texts) => {
    if (known.size > REMEMBERED) known.clear();
    const vectors = new Map(texts.map((text) => [text, known.get(text)]));
    const missing = [...vectors.keys()].filter((text) => !vectors.get(text));
    const encoded = await encode(missing);
    for (const [row, text] of missing.entries()) {
      vectors.set(text, normalize(rowOf(encoded, row).slice()));
      // V8 keeps a whole posting alive behind a slice of it, so the key is copied.
      known.set(` ${text}`.slice(1), vectors.get(text) as Float32Array);
    }
    return texts.map((text) => vectors.get(text) as Float32Array);
  };
}

export function createRereader({ concepts }: Vocabulary, encoder: Encoder): Rereader {
  const embed = embedderOf(encoder);
  return async (texts, chosen) => {
    const all = [...texts, ...chosen.map((concept) => labelOf(concepts[concept]))];
    const vectors = new Map((await embed(all)).map((vector, i) => [all[i], vector]));
    const vectorOf = (text: string) => vectors.get(text) as Float32Array;
    return (text, concept) => dot(vectorOf(text), vectorOf(labelOf(concepts[concept])));
  };
}
