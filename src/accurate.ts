import type { Encoder } from "./learn/encoder.ts";
import { checksumOf, readModel, settingsOfModel } from "./learn/model-file.ts";
import { embeddedVectors } from "./learn/vectors.ts";
import { packaged } from "./paths.ts";
import type { Reviser } from "./skills/tagger.ts";
import { createTeacher, TEACHER_FOLDER, type TeacherSettings } from "./skills/teacher.ts";

// What we trained on top of the default encoder. Another encoder is used as it is, and only to re-rank.

/** `encoder` is the `base` of the encoder that the adapters fit. */
export type RerankerSettings = { rank: number; encoder: string };

export const RERANKER_FOLDER = packaged("models/reranker");

const fits = (folder: string, { base }: Encoder): boolean => settingsOfModel<RerankerSettings>(folder).encoder === base;

/** The encoder as tuned for linking and coding. */
export function rerankerOf(encoder: Encoder): Encoder {
  if (!fits(RERANKER_FOLDER, encoder)) return encoder;
  const { settings, weights, checksum } = readModel<RerankerSettings>(RERANKER_FOLDER, "reranker");
  return { ...encoder.adapted({ rank: settings.rank, weights }), checksum: checksumOf(encoder.checksum, checksum) };
}

export async function teacherOf(encoder: Encoder): Promise<(Reviser & { checksum: string }) | undefined> {
  if (!fits(TEACHER_FOLDER, encoder)) return undefined;
  const model = readModel<TeacherSettings>(TEACHER_FOLDER, "teacher");
  return { ...(await createTeacher(model, encoder, embeddedVectors().base)), checksum: model.checksum };
}
