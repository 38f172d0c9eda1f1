import { expect, test } from "vitest";
import { dot } from "../learn/matrix.ts";
import { embed, embeddedVectors } from "../learn/vectors.ts";
import { wordsOf } from "../text/doc.ts";
import { createWecos, WORD_THRESHOLD } from "./wecos.ts";

const vectors = embeddedVectors().tuned;
const TEXTS = ["nurse nurses ward hospital", "welder steel steel workshop", "doctor hospital"];
const occupations = TEXTS.map((text, i) => ({ id: `${i}`, names: { en: [text] } }));

/** The paper's sum over every pair of words; a repeated word counts each time. */
function product(a: string, b: string): number {
  const idf = (word: string) => Math.log(5 / (1 + TEXTS.filter((text) => text.split(" ").includes(word)).length));
  let sum = 0;
  for (const g of a.split(" ")) {
    for (const k of b.split(" ")) {
      const likeness = dot(embed(vectors, wordsOf(g)), embed(vectors, wordsOf(k)));
      if (likeness > WORD_THRESHOLD) sum += likeness * idf(g) * idf(k);
    }
  }
  return sum;
}

test("WE-cos is the paper's formula", async () => {
  const wecos = await createWecos(occupations, vectors);
  for (const posting of ["welders hospitals", "nurse nurse steel violin", TEXTS[0]]) {
    const similarities = await wecos(wordsOf(posting));
    for (const [i, text] of TEXTS.entries()) {
      const expected = product(posting, text) / Math.sqrt(product(posting, posting) * product(text, text));
      expect(similarities[i]).toBeCloseTo(expected, 4);
    }
  }
});

test("a like word counts, and an unlike one or none gives nothing", async () => {
  const wecos = await createWecos(occupations, vectors);
  expect((await wecos(wordsOf("welders")))[1]).toBeGreaterThan(0.2);
  for (const text of ["violin", "the of"]) expect([...(await wecos(wordsOf(text)))]).toEqual([0, 0, 0]);
});
