import { FEATURES, type Reading } from "../occupations/classifier-reading.ts";
import type { Word } from "../text/words.ts";

/** Unlabelled postings, at four bytes a word and outside the JavaScript heap, so that hundreds of thousands fit. */
export type Pool = { size: () => number; add: (reading: Reading) => void; at: (index: number) => Reading };

export function createPool(): Pool {
  const words: Word[] = [];
  const ids = new Map<string, number>();
  const packed: Int32Array[] = [];
  function idOf(word: Word): number {
    if (!ids.has(word.text)) ids.set(word.text, words.push(word) - 1);
    return ids.get(word.text) as number;
  }
  return {
    size: () => packed.length,
    add(reading) {
      const { evidence, isco } = reading;
      const lists = [...FEATURES.map((name) => reading[name]), evidence.title, evidence.lead, evidence.body];
      const parts = [...lists.map((list) => list.map(idOf)), isco.ids, new Int32Array(isco.values.buffer)];
      const numbers = new Int32Array(parts.reduce((sum, { length }) => sum + 1 + length, 0));
      let at = 0;
      for (const part of parts) {
        numbers[at] = part.length;
        numbers.set(part, at + 1);
        at += 1 + part.length;
      }
      packed.push(numbers);
    },
    at(index) {
      let at = 0;
      const part = (): Int32Array => {
        const length = packed[index][at];
        at += 1 + length;
        return packed[index].subarray(at - length, at);
      };
      const list = (): Word[] => {
        const found: Word[] = [];
        for (const id of part()) found.push(words[id]);
        return found;
      };
      return {
        title: list(),
        text: list(),
        skills: list(),
        degrees: list(),
        evidence: { title: list(), lead: list(), body: list() },
        isco: { ids: part(), values: new Float32Array(part().slice().buffer) },
      };
    },
  };
}
