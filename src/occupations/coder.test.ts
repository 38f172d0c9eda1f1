import { expect, it } from "vitest";
import { readModel } from "../learn/model-file.ts";
import { embeddedVectors } from "../learn/vectors.ts";
import { wordsOf } from "../text/doc.ts";
import { CODER_FOLDER, type CoderSettings, createCoder } from "./coder.ts";
import { type Evidence, evidenceOf } from "./coder-network.ts";

it.each([
  ["Porter - Theatres", "Porter"],
  ["Band 5 - Staff Nurse, Ward 9", "Staff Nurse"],
  ["(Senior) Koch für Kantine", "Koch"],
  ["Praktikum im Bereich Einkauf mit Reisen", "Praktikum im Bereich Einkauf"],
  ["Werkstudent", "Werkstudent"],
])("the lead of %s is %s", (title, lead) => expect(evidenceOf(wordsOf(title), []).lead).toEqual(wordsOf(lead)));

it("takes the temperature of the posting's language and form, and of no other", async () => {
  const model = readModel<CoderSettings>(CODER_FOLDER, "coder");
  const plain = { en: 1, de: 1, nl: 1, zh: 1, any: 1 };
  const temperature = { both: plain, title: { ...plain, de: 3 }, text: { ...plain, any: 3 } };
  const [even, varied] = await Promise.all(
    [1, temperature].map((temperature) =>
      createCoder({ ...model, settings: { ...model.settings, temperature } }, embeddedVectors().tuned),
    ),
  );
  const isCooled = async (evidence: Evidence): Promise<boolean> =>
    Math.max(...(await varied.chances(evidence))) < Math.max(...(await even.chances(evidence)));
  const [title, body] = ["Bäcker", "Brot backen"].map(wordsOf);
  expect(await isCooled(evidenceOf(title, [], "de"))).toBe(true);
  expect(await isCooled(evidenceOf(title, [], "nl"))).toBe(false);
  expect(await isCooled(evidenceOf(title, body, "de"))).toBe(false);
  expect(await isCooled(evidenceOf([], body, "de"))).toBe(false);
  expect(await isCooled(evidenceOf([], body, null))).toBe(true);
});
