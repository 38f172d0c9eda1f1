import { expect, test } from "vitest";
import { readModel } from "../learn/model-file.ts";
import { embeddedVectors } from "../learn/vectors.ts";
import { parseText } from "../text/doc.ts";
import { textIn } from "./ranges.ts";
import { createTagger, TAGGER_FOLDER } from "./tagger.ts";
import { passedSentences } from "./tagger-gate.ts";
import { tokenFlags } from "./tagger-input.ts";
import { knownNames } from "./tagger-names.ts";

const model = readModel(TAGGER_FOLDER, "tagger");
const lines = [
  "We offer 30 days of paid holiday and a company pension.",
  "You have experience with Python.",
  "Please send your application by 1 May.",
  "You will prepare monthly reports.",
  "The salary is £30,000 per annum.",
];

async function passed(text) {
  const doc = parseText(text);
  const sentences = passedSentences(
    model.weights.gate.data,
    model.settings.gate,
    doc,
    tokenFlags(doc, await knownNames()),
  );
  return sentences.map((sentence) => textIn(doc, sentence));
}

test("the gate passes duties and requirements, and all of a short text", async () => {
  expect(await passed(lines.join("\n"))).toEqual([lines[1], lines[3]]);
  expect(await passed(lines.slice(0, 3).join("\n"))).toEqual(lines.slice(0, 3));
});

test("spans lie on their own words, whatever was skipped before them", async () => {
  const doc = parseText(lines.join("\n"));
  const tags = await (await createTagger(model, embeddedVectors().base))(doc);
  expect(tags.map((tag) => textIn(doc, tag))).toEqual(["Python", "prepare monthly reports"]);
});
