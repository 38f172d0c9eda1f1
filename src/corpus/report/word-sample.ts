import { hashed, seeded } from "../../learn/random.ts";
import type { Doc } from "../../text/doc.ts";
import type { Section } from "../../text/languages/index.ts";
import type { Token } from "../../text/tokens.ts";
import { isContent } from "../../text/words.ts";
import { best, dictionary } from "./columns.ts";

export type Wording = {
  /** In words. */
  length: number;
  /** Content words as places in `spellings`, with 0 wherever a phrase ends. */
  words: Uint32Array;
  /** 1 for each word that is boilerplate: about the firm, its perks or applying, or in a sentence that the class repeats. */
  boilerplate: Uint8Array;
};

export type WordSample = {
  /** `read` is called only for a posting that is drawn. */
  add: (label: number, read: () => Doc[]) => void;
  of: (label: number) => Wording[];
  spellings: string[];
};

const WORDS_EACH = 3000;
/** In tokens. A shorter sentence, such as a title, can recur without being copied. */
const SHORTEST_COPY = 7;
const OFF_TOPIC: (Section | null)[] = ["about", "perks", "other"];

/** Keeps every posting up to `limit`, and from there on a random part of the largest classes. */
export function wordSample(limit = 20_000): WordSample {
  const classes: { rate: number; drawn: (Wording & { draw: number })[]; sentences: Set<number> }[] = [];
  const [norms, spellings, votes, random] = [dictionary(""), [""], [0], seeded(1)];
  let size = 0;

  function placeOf({ word, start, end }: Token, text: string): number {
    if (!isContent(word) || word.shape === "number" || word.shape === "address" || end - start > 40) return 0;
    const [place, spelling] = [norms.placeOf(word.norm), text.slice(start, end)];
    // A running vote finds the spelling of the majority. The copy lets go of the posting behind the slice.
    if (!votes[place]) [spellings[place], votes[place]] = [[...spelling].join(""), 1];
    else votes[place] += spellings[place] === spelling ? 1 : -1;
    return place;
  }

  function wordingOf(docs: Doc[], seen: Set<number>): Wording {
    const [words, boilerplate] = [[] as number[], [] as number[]];
    let length = 0;
    for (const { sentences, tokens, text } of docs) {
      length += tokens.filter(({ word }) => word.shape !== "symbol").length;
      for (const { from, to, section } of sentences) {
        if (words.length >= WORDS_EACH) break;
        const places = tokens.slice(from, Math.min(to, from + WORDS_EACH)).map((token) => placeOf(token, text));
        const key = hashed(places.join(), 2 ** 30);
        const isBoilerplate = OFF_TOPIC.includes(section) || (places.length >= SHORTEST_COPY && seen.has(key));
        seen.add(key);
        for (const place of [...places, 0]) {
          words.push(place);
          boilerplate.push(Number(isBoilerplate));
        }
      }
    }
    return { length, words: new Uint32Array(words), boilerplate: new Uint8Array(boilerplate) };
  }

  function add(label: number, read: () => Doc[]): void {
    classes[label] ??= { rate: 1, drawn: [], sentences: new Set() };
    const [own, draw] = [classes[label], random()];
    if (draw >= own.rate) return;
    own.drawn.push({ draw, ...wordingOf(read(), own.sentences) });
    if (++size <= limit) return;
    const [largest] = best(classes.filter(Boolean), 1, ({ drawn }) => drawn.length);
    size -= largest.drawn.length;
    largest.rate *= 0.75;
    largest.drawn = largest.drawn.filter(({ draw }) => draw < largest.rate);
    largest.sentences.clear();
    size += largest.drawn.length;
  }

  return { add, of: (label) => classes[label]?.drawn ?? [], spellings };
}
