import fc from "fast-check";
import { expect, test } from "vitest";
import { wordsOf } from "../text/doc.ts";
import { dot, normalize, rowOf, stack } from "./matrix.ts";
import { principalComponents } from "./pca.ts";
import { START, segment } from "./pieces.ts";
import { pick, seeded } from "./random.ts";
import { trainSkipGram } from "./skip-gram.ts";
import { embed, embeddedVectors } from "./vectors.ts";

const { base, tuned } = embeddedVectors();
const spelt = (word) => segment(base.pieces, word).map((id) => base.pieces.list[id].replace(START, ""));

test("a word's pieces spell it", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z0-9]{1,40}$/), (word) => spelt(word).join("") === word),
    { seed: 1 },
  );
});

test("an unseen compound falls into its parts", () => {
  expect(spelt("fahrradverkaeufer")).toEqual(["fahrrad", "verkaeufer"]);
});

test.each(["Schweißer", "lasser", "焊工"])("%s is nearer to welder than to other trades", (word) => {
  const similarity = (other) => dot(embed(tuned, wordsOf(word)), embed(tuned, wordsOf(other)));
  expect(similarity("welder")).toBeGreaterThan(
    Math.max(...["baker", "nurse", "plumber", "accountant"].map(similarity)),
  );
});

test("the first principal component is the direction of most spread", async () => {
  const random = seeded(1);
  const along = Array.from({ length: 201 }, (_, i) => i / 10 - 10);
  const points = stack(along.map((t) => [5 + 0.6 * t, 0.8 * t, random() / 10]));
  const { data } = await (await principalComponents(points, 1))(points);
  for (const [i, t] of along.entries()) expect(Math.abs(data[i])).toBeCloseTo(Math.abs(t), 1);
});

test("skip-gram brings words with the same neighbours together", () => {
  const random = seeded(1);
  const sentences = Array.from({ length: 40_000 }, () =>
    Int32Array.from(
      pick(
        [
          [0, pick([2, 3], random)],
          [1, pick([4, 5], random)],
        ],
        random,
      ),
    ),
  );
  const parts = [0, 1, 2, 3, 4, 5].map((row) => [row]);
  const table = trainSkipGram(sentences, { rows: 6, parts, columns: 8, offsets: [-1, 1], epochs: 3, seed: 1 });
  const similarity = (a, b) => dot(normalize(rowOf(table, a)), normalize(rowOf(table, b)));
  expect(similarity(2, 3)).toBeGreaterThan(similarity(2, 4) + 0.3);
});
