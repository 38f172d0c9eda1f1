import { expect, test } from "vitest";
import type { Concept } from "../../taxonomy/concept.ts";
import { parseText } from "../../text/doc.ts";
import type { Language } from "../../text/languages/index.ts";
import { textIn } from "../ranges.ts";
import { classify, winnerOf } from "./classify.ts";
import { type Suggester, VOTES } from "./settings.ts";
import { suggest } from "./suggest.ts";

test.each<[Suggester, Language, string, string]>([
  ["nouns", "de", "Wir planen die technische Anlage mit SAP.", "Anlage|SAP"],
  ["noun-chunks", "de", "Wir planen die technische Anlage mit SAP.", "die technische Anlage|SAP"],
  ["noun-chunks", "en", "You will repair the electrical test rigs quickly.", "the electrical test rigs"],
  ["noun-chunks", "nl", "Om de technische tekening te lezen.", "de technische tekening"],
  ["nouns", "zh", "负责设备的维修", "设备|维修"],
  ["n-grams", "de", "mit Holz, Glas.", "mit|mit Holz|mit Holz, Glas|Holz|Holz, Glas|Glas"],
  ["pos-n-grams", "de", "mit Holz, Glas.", "Holz|Holz, Glas|Glas"],
])("%s in %s", (suggester, language, text, phrases) => {
  const doc = parseText(text, language);
  expect(suggest(doc, doc.sentences[0], suggester).map((range) => textIn(doc, range))).toEqual(phrases.split("|"));
});

const concepts = (["skill", "knowledge", "knowledge"] as const).map(
  (kind, i): Concept => ({ id: `${i}`, names: {}, kind }),
);
const nearOf = (...similarities: number[]) => similarities.map((similarity, row) => ({ row, similarity }));

test("the three votes differ where they should", () => {
  const winners = (...near: number[]) => VOTES.map((vote) => winnerOf(nearOf(...near), concepts, vote).row);
  expect(winners(0.9, 0.4, 0.4)).toEqual([0, 1, 0]);
  expect(winners(0.9, 0.5, 0.5)).toEqual([0, 1, 1]);
  expect(winners(0.9, 0.9)).toEqual([0, 0, 0]);
});

test("phrases over the threshold merge within a kind, and nest across kinds", () => {
  const matches = [
    { from: 0, to: 3, near: nearOf(0.8) },
    { from: 2, to: 4, near: nearOf(0.9) },
    { from: 2, to: 3, near: [{ row: 1, similarity: 0.75 }] },
    { from: 4, to: 5, near: nearOf(0.7) },
  ];
  expect(classify(matches, concepts, { threshold: 0.7, vote: "confidence" })).toMatchObject([
    { from: 0, to: 4, label: "skill", links: [{ concept: 0, confidence: 0.9 }] },
    { from: 2, to: 3, label: "knowledge", links: [{ concept: 1 }] },
  ]);
});
