import type { Word } from "../text/words.ts";
import { type Matrix, rowOf, zeros } from "./matrix.ts";

/** A row for each word. The matrix holds until the next call. */
export type WordRows = (words: Word[]) => Matrix;

const CACHED = 2 ** 15;

/** `fill` adds a word's row to zeros. The rows lie in one block with the result, so that a token costs one copy. */
export function wordRows(columns: number, fill: (word: Word, row: Float32Array) => void): WordRows {
  const owners: (Word | undefined)[] = new Array(CACHED);
  let block = zeros(0, columns);
  return (words) => {
    if (block.rows < CACHED + words.length) {
      block = zeros(CACHED + Math.max(2 * words.length, CACHED / 16), columns);
      owners.fill(undefined);
    }
    for (let i = 0; i < words.length; i++) {
      const [word, slot] = [words[i], words[i].slot % CACHED];
      if (owners[slot] !== word) fill(word, rowOf(block, slot).fill(0));
      owners[slot] = word;
      block.data.copyWithin((CACHED + i) * columns, slot * columns, (slot + 1) * columns);
    }
    return {
      rows: words.length,
      columns,
      data: block.data.subarray(CACHED * columns, (CACHED + words.length) * columns),
    };
  };
}
