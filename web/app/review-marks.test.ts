import { expect, test } from "vitest";
import { piecesOf, tidied, withSpan } from "./review-marks.ts";

test.each([
  ["Gute Führung zählt", 7, 9, false, "Führung"],
  ["Gute Führung zählt", 4, 13, false, "Führung"],
  ["SAPKenntnisse", 0, 3, true, "SAP"],
  ["熟练使用Python开发", 2, 6, false, "使用Python"],
  ["a   b", 1, 3, false, undefined],
])("a selection in %s from %i to %i", (text, start, end, exact, wanted) => {
  const place = tidied(text, start, end, exact);
  expect(place && text.slice(place.start, place.end)).toBe(wanted);
});

test("a span replaces one of its kind, and may lie inside another kind", () => {
  const skill = { start: 0, end: 9, label: "skill" };
  const tool = { start: 4, end: 9, label: "tool" };
  expect(withSpan([skill, tool], { ...skill, end: 3 })).toEqual([{ ...skill, end: 3 }, tool]);
  expect(piecesOf("use Excel.", withSpan([skill], tool))).toEqual([
    { start: 0, text: "use ", spans: [skill] },
    { start: 4, text: "Excel", spans: [tool, skill] },
    { start: 9, text: ".", spans: [] },
  ]);
});
