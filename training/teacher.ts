import type { Parameters } from "../src/learn/backprop.ts";
import { compact } from "../src/learn/matrix.ts";
import { type Model, readModel, writeModel } from "../src/learn/model-file.ts";
import { seeded, shuffled } from "../src/learn/random.ts";
import { loadBaseVectors } from "../src/learn/vectors.ts";
import { loadTagger, type Tagger } from "../src/skills/tagger.ts";
import { knownNames } from "../src/skills/tagger-names.ts";
import { createTeacher, type TeacherSettings } from "../src/skills/teacher.ts";
import { rawDecoding } from "../src/train/decoding.ts";
import { fitTeacher } from "../src/train/fit-teacher.ts";
import { type Prepared, prepare, type SpanExample } from "../src/train/tagger-batches.ts";
import { cached, logEpoch } from "./data.ts";
import { defaultEncoder } from "./encoder.ts";
import { modelLabelled, SPAN_LABELS, spanSplit } from "./span-examples.ts";

const SHAPE = { labels: SPAN_LABELS, width: 128, layers: [1], spellings: { rows: 1, columns: 1 }, rank: 24 };
/** An epoch reads all of SkillSpan, which is small and the only set that experts labelled, and one part of the rest. */
const [EPOCHS, PARTS] = [12, 4];
const SHARES = { pupil: 0.45, teacher: 0.35 };

export async function buildTeacher(data: string): Promise<void> {
  const [encoder, vectors] = [await defaultEncoder(), loadBaseVectors()];
  const names = await knownNames();
  const prepared = (examples: SpanExample[]): Prepared[] => examples.map((one) => prepare(one, SPAN_LABELS, names));
  const once = new Map(spanSplit(data, "spans/skillspan", "train").map((example) => [example.text, example]));
  const experts = prepared([...once.values()]);
  const postings = prepared(shuffled(Object.values(modelLabelled(data)).flat(), seeded(1)));
  const weights = await fitTeacher({
    sets: (epoch) => [
      { examples: experts, blanks: 0.7 },
      { examples: postings.filter((_, i) => i % PARTS === epoch % PARTS), blanks: 0.4 },
    ],
    shape: SHAPE,
    vectors,
    encoder,
    epochs: EPOCHS,
    seed: 1,
    checkpoint: { folder: cached("teaching"), key: encoder.base },
    onEpoch: logEpoch,
  });
  await writeModel(cached("teacher"), { kind: "teacher", settings: { ...SHAPE, encoder: encoder.base }, weights });
}

/** The tagger in `folder` with the trained teacher, as it ships but for its threshold and confidences. */
export async function withTeacher(folder: string): Promise<{ tag: Tagger; teacher: Model<TeacherSettings> }> {
  const { kind, settings, weights } = readModel<TeacherSettings>(cached("teacher"), "teacher");
  const teacher = {
    kind,
    settings: { ...settings, shares: SHARES, ...rawDecoding(SPAN_LABELS) },
    weights: compact(weights as Parameters),
  };
  const vectors = loadBaseVectors();
  const { tag } = await loadTagger(folder, vectors, await createTeacher(teacher, await defaultEncoder(), vectors));
  return { tag, teacher };
}
