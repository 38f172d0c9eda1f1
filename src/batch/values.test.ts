import fc from "fast-check";
import { expect, test } from "vitest";
import { QUICK } from "../files/files.fixture.ts";
import { labelsOf, textOf, unwrap, valueAt } from "./values.ts";

test.each([
  ["['厨师']", "厨师"],
  [String.raw`[u'It\'s', "a\xa0b\n", None]`, "It's\na\xa0b\n"],
  ["[]", ""],
  ["[Remote] Cook [m/f]", "[Remote] Cook [m/f]"],
  ["['Best'] cook ['ever']", "['Best'] cook ['ever']"],
  ["[1]", "[1]"],
])("the text of %s", (cell, text) => {
  expect(textOf(cell)).toBe(text);
});

test("paths reach into lists and printed dictionaries", () => {
  const row = { places: "[{'adresse': {'ort': 'Ulm'}, 'main': True}, {'adresse': {'ort': 'Bonn'}}]" };
  expect(valueAt(row, ["places", "adresse", "ort"])).toEqual(["Ulm", "Bonn"]);
  expect(valueAt(row, ["places", "0", "main"])).toBe(true);
  expect(valueAt(row, ["constructor"])).toBeUndefined();
  expect(labelsOf(row.places)).toEqual(["Ulm", "Bonn"]);
});

test("any printed list is unwrapped, and any other text is untouched", () => {
  const repr = (text: string) => `'${text.replace(/[\\']/g, "\\$&")}'`;
  fc.assert(
    fc.property(fc.array(fc.string()), fc.string({ unit: "binary" }), (items, text) => {
      expect(unwrap(`[${items.map(repr).join(", ")}]`)).toEqual(items);
      expect(unwrap(JSON.stringify([text]))).toEqual([text]);
      expect(textOf(` a${text}`)).toBe(` a${text}`);
    }),
    QUICK,
  );
});
