import { expect, test } from "vitest";
import { byWord, wordOf } from "../text/words.ts";
import { wordRows } from "./word-rows.ts";

const [short, long] = [wordOf("ab"), { ...wordOf("abcde"), slot: wordOf("ab").slot }];

test("words that share a slot keep their own rows, also when the block grows", () => {
  const rowsOf = wordRows(2, ({ text }, row) => {
    row[1] += text.length;
  });
  expect([...rowsOf([short, long, short, short]).data]).toEqual([0, 2, 0, 5, 0, 2, 0, 2]);
  expect([...rowsOf([...Array(5000).fill(short), long]).data.slice(-4)]).toEqual([0, 2, 0, 5]);
});

test("words that share a slot keep their own cached values", () => {
  expect([short, long, short].map(byWord(({ text }) => text.length))).toEqual([2, 5, 2]);
});
