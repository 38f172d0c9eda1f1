import { expect, test } from "vitest";
import { LANGUAGES } from "../text/languages/index.ts";
import { builtInTaxonomy } from "./built-in.ts";

const skills = builtInTaxonomy("metier").concepts;
const groups = builtInTaxonomy("isco-08").concepts;

test("every concept has a label in each language, and an id of its own", () => {
  for (const concepts of [skills, groups]) {
    expect(new Set(concepts.map(({ id }) => id)).size).toBe(concepts.length);
    const faulty = concepts.filter(
      ({ id, names }) =>
        !/^[a-z\d]+(?:-[a-z\d]+)*$/.test(id) ||
        LANGUAGES.some((language) => names[language].some((name) => !name || name !== name.trim())),
    );
    expect(faulty).toEqual([]);
  }
});

test("the vocabulary has over 3,000 skills, and no name stands for two", () => {
  expect(skills.length).toBeGreaterThan(3000);
  const owners = new Map();
  for (const { id, names } of skills) {
    for (const name of Object.values(names).flat()) {
      expect(owners.get(name.toLowerCase()) ?? id, name).toBe(id);
      owners.set(name.toLowerCase(), id);
    }
  }
});

test("ISCO-08 is whole", () => {
  expect([1, 2, 3, 4].map((digits) => groups.filter(({ id }) => id.length === digits).length)).toEqual([
    10, 43, 130, 436,
  ]);
  const ids = new Set(groups.map(({ id }) => id));
  expect(groups.flatMap(({ parents = [] }) => parents).filter((id) => !ids.has(id))).toEqual([]);
});
