import type { Parameters } from "../src/learn/backprop.ts";
import { dequantize } from "../src/learn/matrix.ts";
import { type Model, readModel, writeModel } from "../src/learn/model-file.ts";
import { seeded } from "../src/learn/random.ts";
import { loadBaseVectors } from "../src/learn/vectors.ts";
import { createTagger, type Decoding, TAGGER_FOLDER, type Tagger, type TaggerSettings } from "../src/skills/tagger.ts";
import { TEACHER_FOLDER } from "../src/skills/teacher.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import { above, bestThreshold, calibrationOf, rawDecoding, tagExamples } from "../src/train/decoding.ts";
import { fitTagger, type TaggerTraining } from "../src/train/fit-tagger.ts";
import type { SpanExample } from "../src/train/tagger-batches.ts";
import { cached, logEpoch } from "./data.ts";
import { taughtExamples } from "./lessons.ts";
import { devPostings, modelLabelled, SPAN_LABELS, spanSplit } from "./span-examples.ts";
import { withTeacher } from "./teacher.ts";

const SHAPE = { labels: SPAN_LABELS, width: 96, layers: [1, 2, 0, 4, 1], spellings: { rows: 32_768, columns: 32 } };

const times = <T>(count: number, items: T[]): T[] => Array(count).fill(items).flat();

function labelledExamples(data: string): SpanExample[] {
  const [{ real, invented }, random] = [modelLabelled(data), seeded(2)];
  return [
    ...real,
    ...invented,
    // Tag lists and some corpora come without commas.
    ...real
      .filter(({ language }) => language === "en" && random() < 0.5)
      .map((example) => ({ ...example, text: example.text.replaceAll(",", " ") })),
    // SkillSpan is small, and the only set that experts labelled.
    ...times(4, spanSplit(data, "spans/skillspan", "train")),
    ...spanSplit(data, "spans/green", "train").map((example) => ({ ...example, otherRules: true })),
  ];
}

const devExamples = (data: string): SpanExample[] => [
  ...spanSplit(data, "spans/skillspan", "dev"),
  ...devPostings(data),
];

const fitOn = (
  data: string,
  training: Pick<TaggerTraining, "train" | "epochs"> & Partial<TaggerTraining>,
): Promise<Model<TaggerSettings>> =>
  fitTagger({
    dev: devExamples(data),
    shape: SHAPE,
    vectors: loadBaseVectors(),
    baseFolder: "../base",
    seed: 1,
    checkpoint: cached("tagging"),
    onEpoch: logEpoch,
    ...training,
  });

/** Users bring whole postings, so those alone set the confidences. */
async function decodingOf(data: string, tag: Tagger): Promise<Decoding> {
  const postings = await tagExamples(tag, devPostings(data));
  const { threshold } = bestThreshold([
    ...postings,
    ...(await tagExamples(tag, spanSplit(data, "spans/skillspan", "dev"))),
  ]);
  const kept = above(postings, threshold);
  const calibration = calibrationOf(kept, SPAN_LABELS);
  const byLanguage = LANGUAGES.map((language) => [
    language,
    calibrationOf(
      kept.filter((one) => one.language === language),
      SPAN_LABELS,
      calibration,
    ),
  ]);
  return { threshold, calibration, byLanguage: Object.fromEntries(byLanguage) };
}

/** A tagger that has seen only the labelled data. Beside the teacher, it labels the rest. */
export async function buildPupil(data: string): Promise<void> {
  await writeModel(cached("pupil"), await fitOn(data, { train: labelledExamples(data), epochs: 8 }));
}

/** The pupil goes on to learn from the teacher's labels too. */
export async function buildTagger(data: string): Promise<void> {
  const { weights } = readModel(cached("pupil"), "tagger");
  const start: Parameters = Object.fromEntries(
    Object.entries(weights).map(([name, table]) => [name, dequantize(table)]),
  );
  const train = [...labelledExamples(data), ...taughtExamples()];
  const model = await fitOn(data, { train, start, epochs: 8, dropout: 0.15 });
  Object.assign(model.settings, rawDecoding(SPAN_LABELS));
  Object.assign(model.settings, await decodingOf(data, await createTagger(model, loadBaseVectors())));
  await writeModel(TAGGER_FOLDER, model);
}

/** Sets the teacher's threshold and confidences for its work beside the finished tagger. */
export async function buildAccurate(data: string): Promise<void> {
  const { tag, teacher } = await withTeacher(TAGGER_FOLDER);
  await writeModel(TEACHER_FOLDER, { ...teacher, settings: { ...teacher.settings, ...(await decodingOf(data, tag)) } });
}
