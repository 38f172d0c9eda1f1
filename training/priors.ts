import { writeModel } from "../src/learn/model-file.ts";
import { PRIORS_FOLDER } from "../src/skills/link-priors.ts";
import { namesInText } from "../src/skills/naming.ts";
import { builtInVocabulary } from "../src/skills/vocabulary.ts";
import { parseText } from "../src/text/doc.ts";
import { postingsBySide, standIns } from "./implied-examples.ts";

/** Counts the postings that name each concept of the built-in vocabulary. */
export async function buildPriors(data: string): Promise<void> {
  const vocabulary = await builtInVocabulary();
  const postings = new Int32Array(vocabulary.concepts.length);
  for (const { text } of [...postingsBySide(data).train, ...(await standIns(data))]) {
    const names = namesInText(vocabulary, parseText(text ?? "")).filter(({ sure }) => sure);
    for (const concept of new Set(names.map(({ concept }) => concept))) postings[concept]++;
  }
  const lists = { skills: vocabulary.concepts.map(({ id }) => id) };
  await writeModel(PRIORS_FOLDER, { kind: "priors", settings: {}, weights: {}, lists, integers: { postings } });
}
