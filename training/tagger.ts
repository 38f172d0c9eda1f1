import { fitCalibration, UNCALIBRATED } from "../src/learn/calibrate.ts";
import { writeModel } from "../src/learn/model-file.ts";
import { seeded } from "../src/learn/random.ts";
import { loadBaseVectors } from "../src/learn/vectors.ts";
import { TAGGER_FOLDER } from "../src/skills/tagger.ts";
import { builtInTaxonomy } from "../src/taxonomy/built-in.ts";
import { formatName, namesIn } from "../src/taxonomy/names.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import { fitTagger, outcomesOf, tagExamples } from "../src/train/fit-tagger.ts";
import type { SpanExample } from "../src/train/tagger-batches.ts";
import { cached, logEpoch, split } from "./data.ts";
import { withHomonyms } from "./homonyms.ts";
import { inventedPostings, labelledPostings } from "./labels.ts";

const SHAPE = {
  labels: ["skill", "knowledge"],
  width: 96,
  layers: [1, 2, 0, 4, 1],
  spellings: { rows: 32_768, columns: 32 },
};
const HOMONYM_SHARE = 0.5;

const times = <T>(count: number, items: T[]): T[] => Array(count).fill(items).flat();

export async function buildTagger(data: string): Promise<void> {
  const vectors = loadBaseVectors();
  const { concepts } = builtInTaxonomy("metier");
  const names = namesIn(concepts).map((name) =>
    formatName({ ...name, concept: Number(concepts[name.concept].category === "transversal") }),
  );
  const spans = (set: string, name: string): SpanExample[] =>
    split<SpanExample>(data, set, name).map(({ text, spans }) => ({ text, spans }));
  const [real, invented] = [labelledPostings(data), inventedPostings()].map(
    (postings) => postings.filter(({ spans }) => spans) as SpanExample[],
  );
  const random = seeded(1);
  const postings = LANGUAGES.flatMap((language) => spans(`labelled/${language}-spans`, "dev"));
  const model = await fitTagger({
    train: [
      ...real.map((example) =>
        !example.unsure && random() < HOMONYM_SHARE ? withHomonyms(example, concepts, random) : example,
      ),
      ...times(2, invented),
      // Tag lists and some corpora come without commas.
      ...real
        .filter(({ language }) => language === "en" && random() < 0.5)
        .map((example) => ({ ...example, text: example.text.replaceAll(",", " ") })),
      // SkillSpan is small, and the only set that experts labelled.
      ...times(3, spans("spans/skillspan", "train")),
      ...spans("spans/green", "train").map((example) => ({ ...example, otherRules: true })),
    ],
    dev: [...spans("spans/skillspan", "dev"), ...postings],
    shape: SHAPE,
    vectors,
    baseFolder: "../base",
    names,
    epochs: 12,
    seed: 1,
    checkpoint: cached("tagger"),
    onEpoch: logEpoch,
  });
  // Users bring whole postings, so those alone set the confidences.
  const { calibration } = model.settings;
  for (const label of SHAPE.labels) calibration[label] = UNCALIBRATED;
  const outcomes = outcomesOf(await tagExamples(model, vectors, postings));
  for (const label of SHAPE.labels)
    calibration[label] = fitCalibration(outcomes.filter((outcome) => outcome.label === label));
  await writeModel(TAGGER_FOLDER, model);
}
