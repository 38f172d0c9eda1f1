import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { dot, evenBag, sumBag } from "./matrix.ts";
import { pick, seeded } from "./random.ts";
import { learnWordVectors, readWordVectors, wordVectorsOf } from "./word-vectors.ts";

function fileWith(content) {
  const path = join(mkdtempSync(join(tmpdir(), "metier-")), "words.vec");
  writeFileSync(path, content);
  return path;
}
function vectorsIn(model) {
  const { table, piecesOf } = wordVectorsOf(model);
  return (norm) => sumBag(table, evenBag(piecesOf(norm)));
}

test.each([
  ["with a header", "3 2\nKöche 0 2 \nköche 1 0 \n厨师 -3 4 \n"],
  ["without one, gzipped", gzipSync("Köche 0 2\r\n厨师 -3 4\r\n")],
])("a file %s gives each word's first vector, under its norm", async (_, content) => {
  const vectorOf = vectorsIn(await readWordVectors(fileWith(content), new Set(["koeche"])));
  expect(vectorOf("koeche")[1]).toBeCloseTo(1);
  expect(vectorOf("厨师")[0]).toBeCloseTo(-0.6);
  expect([...vectorOf("other")]).toEqual([0, 0]);
});

test.each([
  ["cook 1 2\nbake 1\n", /words\.vec.*line 2/],
  ["2 2\ncook \u0001\u0002x\n", /line 2.*binary/],
  ["bake 1 2\n", /none of the postings' words/],
])("a bad file says what is wrong: %j", async (content, message) => {
  await expect(readWordVectors(fileWith(content), new Set(["cook"]))).rejects.toThrow(message);
});

test("skip-gram puts words of one topic together", () => {
  const random = seeded(1);
  const topics = ["a", "b"].map((topic) => Array.from({ length: 30 }, (_, i) => topic + i));
  const texts = Array.from({ length: 400 }, (_, i) => Array.from({ length: 20 }, () => pick(topics[i % 2], random)));
  const vectorOf = vectorsIn(learnWordVectors(texts, 1));
  expect(dot(vectorOf("a1"), vectorOf("a2"))).toBeGreaterThan(dot(vectorOf("a1"), vectorOf("b2")) + 0.5);
});
