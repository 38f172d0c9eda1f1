import { expect, test } from "vitest";
import { type ConceptInput, taxonomyFromConcepts } from "./in-memory.ts";

const conceptsOf = (concepts: ConceptInput[]) => taxonomyFromConcepts({ name: "own", concepts }).concepts;

test("ids from labels keep their signs, and a repeated label is one concept", () => {
  const concepts = conceptsOf(["C", "C++", "C#", ".NET", "Data  Mining", "data mining", "数据分析"]);
  expect(concepts.map(({ id }) => id)).toEqual(["c", "c++", "c#", ".net", "data-mining", "数据分析"]);
  expect(concepts[4].names).toEqual({ und: ["Data Mining", "data mining"] });
});

test("alternatives are a list or a string, and a parent is an id or a label", () => {
  expect(
    conceptsOf([
      { label: "Go", altLabels: ["Golang"], parent: "Programming", description: "A language" },
      { id: "r", label: "R", alt_labels: "GNU R| rlang |", parent: 0 },
      { id: 0, label: "Programming" },
    ]),
  ).toEqual([
    { id: "go", names: { und: ["Go", "Golang"] }, descriptions: { und: "A language" }, parents: ["0"] },
    { id: "r", names: { und: ["R", "GNU R", "rlang"] }, parents: ["0"] },
    { id: "0", names: { und: ["Programming"] } },
  ]);
});

test("a long chain of parents and a diamond are no cycle", () => {
  const chain = Array.from({ length: 20_000 }, (_, id) => ({ id, label: "step", parent: id + 1 }));
  expect(conceptsOf([...chain, { id: 20_000, label: "top" }, { label: "both", parent: "5|7" }])).toHaveLength(20_002);
});

test.each<[unknown[], RegExp]>([
  [["Go", { id: "go", label: "Chess" }], /concept 2: duplicate id "go", also at "own", concept 1/],
  [[{ label: "Go", parent: "x" }], /concept 1: the parent "x" of "go" is not in the list/],
  [["c", { label: "a", parent: "c|b" }, { label: "b", parent: "a" }], /concept 2: .* cycle, a → b → a/],
  [[{ label: "a", parent: "a" }], /cycle, a → a/],
  [["Go", { name: "R" }], /concept 2: it has no label/],
  [[null], /concept 1: it has no label/],
  [[{ label: { en: "Go" } }], /its label is not text/],
  [[], /no concepts/],
])("%j is refused", (concepts, message) => {
  expect(() => conceptsOf(concepts as ConceptInput[])).toThrow(
    expect.objectContaining({ code: "BAD_TAXONOMY", message: expect.stringMatching(message) }),
  );
});

test.each([{ name: "Metier" }, { name: "" }, { of: "jobs" as "skills" }])("%j is a wrong call", (wrong) => {
  expect(() => taxonomyFromConcepts({ name: "own", concepts: ["Go"], ...wrong })).toThrow(
    expect.objectContaining({ code: "BAD_OPTION" }),
  );
});
