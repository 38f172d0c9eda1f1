import { seeded } from "../../learn/random.ts";
import type { Doc } from "../../text/doc.ts";
import { isContent } from "../../text/words.ts";
import { best, dictionary } from "./columns.ts";

/** A posting's length in words, and its content words as places in `spellings`, with 0 wherever a phrase ends. */
export type Wording = { length: number; words: Uint32Array };

export type WordSample = {
  /** `read` is called only for a posting that is drawn. */
  add: (label: number, read: () => Doc[]) => void;
  of: (label: number) => Wording[];
  spellings: string[];
};

const WORDS_EACH = 3000;

/** Keeps every posting up to `limit`, and from there on a random part of the largest classes. */
export function wordSample(limit = 20_000): WordSample {
  const classes: { rate: number; drawn: (Wording & { draw: number })[] }[] = [];
  const [norms, spellings, random] = [dictionary(""), [""], seeded(1)];
  let size = 0;

  function wordingOf(docs: Doc[]): Wording {
    const words: number[] = [];
    let length = 0;
    for (const { sentences, tokens, text } of docs) {
      for (const { from, to } of sentences) {
        for (const { word, start, end } of tokens.slice(from, to)) {
          if (word.shape !== "symbol") length++;
          if (words.length >= WORDS_EACH) continue;
          if (!isContent(word) || word.shape === "number" || word.shape === "address" || end - start > 40)
            words.push(0);
          else {
            const place = norms.placeOf(word.norm);
            // A capital may only be the start of a sentence. The copy lets go of the posting behind the slice.
            if (!spellings[place] || (word.shape === "lower" && spellings[place] !== word.text)) {
              spellings[place] = [...text.slice(start, end)].join("");
            }
            words.push(place);
          }
        }
        if (words.at(-1) !== 0) words.push(0);
      }
    }
    return { length, words: new Uint32Array(words) };
  }

  function add(label: number, read: () => Doc[]): void {
    classes[label] ??= { rate: 1, drawn: [] };
    const draw = random();
    if (draw >= classes[label].rate) return;
    classes[label].drawn.push({ draw, ...wordingOf(read()) });
    if (++size <= limit) return;
    const [largest] = best(classes.filter(Boolean), 1, ({ drawn }) => drawn.length);
    size -= largest.drawn.length;
    largest.rate *= 0.75;
    largest.drawn = largest.drawn.filter(({ draw }) => draw < largest.rate);
    size += largest.drawn.length;
  }

  return { add, of: (label) => classes[label]?.drawn ?? [], spellings };
}
