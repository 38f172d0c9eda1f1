import { STATES, surelyEmpty } from "../learn/crf.ts";
import type { Encoder } from "../learn/encoder.ts";
import type { Model } from "../learn/model-file.ts";
import type { Vectors } from "../learn/vectors.ts";
import { packaged } from "../paths.ts";
import { createScorer, type Decoding, type Reviser } from "./tagger.ts";
import { type TeacherShape, teacherInput, teacherNetwork } from "./teacher-network.ts";

/** What the embedded tagger's scores and the teacher's each count for in their sum. */
export type Shares = { pupil: number; teacher: number };

/** `encoder` is the `base` of the encoder that its adapters fit. */
export type TeacherSettings = TeacherShape & Decoding & { encoder: string; shares: Shares };

export const TEACHER_FOLDER = packaged("models/teacher");
/** The teacher skips a sentence whose tokens the embedded tagger all puts this far outside, in log odds. */
const PLAIN = 4;
const BATCH_SENTENCES = 24;

/** Has a fine-tuned transformer read each sentence that may hold a span, and mixes its scores in. */
export async function createTeacher(
  { settings, weights }: Model<TeacherSettings>,
  encoder: Encoder,
  vectors: Vectors,
): Promise<Reviser> {
  const score = await createScorer(
    teacherNetwork(settings, vectors, encoder),
    { settings, weights: { ...encoder.bert.weights, ...weights } },
    vectors,
    (passages) => teacherInput(passages, encoder),
  );
  const { labels, shares, threshold, calibration, byLanguage } = settings;
  const columns = STATES * labels.length;
  const revise: Reviser["revise"] = async (passage, { scores, rows }) => {
    const open = [...rows.keys()].filter((i) =>
      labels.some((_, label) => !surelyEmpty(scores, { ...rows[i], label }, PLAIN)),
    );
    for (let first = 0; first < open.length; first += BATCH_SENTENCES) {
      const chosen = open.slice(first, first + BATCH_SENTENCES);
      const taught = await score([{ ...passage, sentences: chosen.map((i) => passage.sentences[i]) }]);
      let at = 0;
      for (const { from, to } of chosen.map((i) => rows[i])) {
        for (let k = from * columns; k < to * columns; k++)
          scores.data[k] = shares.pupil * scores.data[k] + shares.teacher * taught.scores.data[at++];
      }
    }
  };
  return { revise, threshold, calibration, byLanguage };
}
