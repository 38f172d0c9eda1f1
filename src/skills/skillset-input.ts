import type { Encoder } from "../learn/encoder.ts";
import { hashed } from "../learn/random.ts";
import { TERM_SLOTS } from "../learn/tf-idf.ts";
import { embed, type Vectors } from "../learn/vectors.ts";
import type { Doc } from "../text/doc.ts";
import { isContent, type Word } from "../text/words.ts";
import { createMatcher, type Fields, type Matches } from "./skillset-matches.ts";
import { hashedBag, joinBags, joinVectors, type NetworkInput } from "./skillset-network.ts";

/** The ways in which two postings can be alike: in their titles, their words, and the labels that they name. */
export const VIEWS = ["title", "text", "names"] as const;
export type View = (typeof VIEWS)[number];

/** All that a skill set's model reads of a posting: its title and its text, never its own list of skills. */
export type Reading = NetworkInput & Matches & { words: number; keys: Record<View, number[]> };

export type Reader = (fields: Fields) => Promise<Reading>;

const contentOf = ({ tokens }: Doc): Word[] => tokens.map(({ word }) => word).filter(isContent);

/** `terms` is the network's rows of terms. A transformer `encoder` takes the place of the word vectors. */
export function createReader(labels: string[], terms: number, vectors: Vectors, encoder?: Encoder): Reader {
  const match = createMatcher(labels);
  return async (fields) => {
    const [title, text] = [contentOf(fields.title), contentOf(fields.text)];
    const matches = match(fields);
    const vector = encoder
      ? (await encoder.encode([[...title, ...text].map((word) => word.text).join(" ")])).data
      : joinVectors(embed(vectors, title), embed(vectors, text));
    const stems = title.map(({ stem }) => stem);
    const groups = [
      [...stems, ...stems.slice(1).map((stem, i) => `${stems[i]} ${stem}`)].map((term) => `title ${term}`),
      text.map(({ stem }) => stem),
      [...matches.byLabel].flatMap(([label, { named }]) => (named ? [`label ${label}`] : [])),
    ];
    const bags = terms > 0 ? groups.map((group) => hashedBag(group, terms)) : [];
    const [inTitle, inText, named] = groups.map((group) => group.map((term) => hashed(term, TERM_SLOTS)));
    const keys = { title: inTitle, text: inText, names: named };
    return { ...matches, keys, vector, terms: joinBags(...bags), words: text.length };
  };
}
