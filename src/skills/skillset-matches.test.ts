import { expect, test } from "vitest";
import { parsePosting } from "../posting.ts";
import { createMatcher, KINDS } from "./skillset-matches.ts";

const LABELS = ["Project Management", "Management", "Administration", "Event Planning", "C++", "IT", "项目管理", "+"];
const match = createMatcher(LABELS);

const kindsIn = (posting) =>
  Object.fromEntries(
    [...match(parsePosting(posting)).byLabel].map(([label, found]) => [
      LABELS[label],
      KINDS.filter((kind) => found[kind]).join(" "),
    ]),
  );

test.each([
  [
    { text: "You know project management." },
    { "Project Management": "literal named near", Management: "literal near" },
  ],
  [{ text: "You plan our events." }, { "Event Planning": "near" }],
  [{ text: "You plan the week. We hold events." }, {}],
  [{ title: "Administrator" }, { Administration: "titled" }],
  [{ text: "You write C++ and C." }, { "C++": "literal named near" }],
  [{ text: "负责项目管理。" }, { 项目管理: "literal named near" }],
])("the ways in which labels show in %j", (posting, kinds) => {
  expect(kindsIn(posting)).toEqual(kinds);
});

test("a label's share counts its words wherever they stand, the rarer for more", () => {
  const { shareOf } = match(parsePosting({ text: "You plan the week. We hold events. The project is new." }));
  expect([shareOf(3), shareOf(2), shareOf(7)]).toEqual([1, 0, 0]);
  expect(shareOf(0)).toBeGreaterThan(0.5);
  expect(shareOf(0)).toBeLessThan(1);
});
