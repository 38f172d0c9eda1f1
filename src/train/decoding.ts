import { type Calibration, fitCalibration, type Outcome, rounded, UNCALIBRATED } from "../learn/calibrate.ts";
import { type Decoding, strengthOf, type Tagger } from "../skills/tagger.ts";
import { parseText } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import { exactF1, type LabelledSpan, spanKey } from "./span-scores.ts";
import type { SpanExample } from "./tagger-batches.ts";

export type Tagged = {
  language: Language | null;
  gold: LabelledSpan[];
  found: (LabelledSpan & { chance: number; cover: number })[];
};

const THRESHOLDS = [0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6];
/** The lowest threshold within this much of the best exact F1 wins: it finds more of the skills' words. */
const TOLERANCE = 0.004;

/** For tagging dev data: every span that any threshold would keep, with its chance as it is. */
export const rawDecoding = (labels: string[]): Decoding => ({
  threshold: THRESHOLDS[0],
  calibration: Object.fromEntries(labels.map((label) => [label, UNCALIBRATED])),
});

export async function tagExamples(tag: Tagger, examples: SpanExample[]): Promise<Tagged[]> {
  const results: Tagged[] = [];
  for (const { text, language, spans } of examples) {
    const doc = parseText(text, language);
    const found = (await tag(doc)).map(({ from, to, label, confidence, cover }) => {
      const span = doc.toSource({ start: doc.tokens[from].start, end: doc.tokens[to - 1].end });
      return { ...span, label, chance: confidence, cover };
    });
    results.push({ language: doc.language, gold: spans, found });
  }
  return results;
}

export const above = (tagged: Tagged[], threshold: number): Tagged[] =>
  tagged.map((one) => ({ ...one, found: one.found.filter((span) => strengthOf(span) >= threshold) }));

/** The best exact F1, and the threshold to use. */
export function bestThreshold(tagged: Tagged[]): { score: number; threshold: number } {
  const scores = THRESHOLDS.map((threshold) => exactF1(above(tagged, threshold)));
  const score = Math.max(...scores);
  return { score, threshold: THRESHOLDS[scores.findIndex((other) => other >= score - TOLERANCE)] };
}

export const outcomesOf = (tagged: Tagged[]): (Outcome & { label: string })[] =>
  tagged.flatMap(({ gold, found }) => {
    const keys = new Set(gold.map(spanKey));
    return found.map((span) => ({ label: span.label, chance: span.chance, right: keys.has(spanKey(span)) }));
  });

/** For each label. With a `common` calibration, the result is midway between that and these few outcomes' own. */
export function calibrationOf(
  tagged: Tagged[],
  labels: string[],
  common?: Decoding["calibration"],
): Decoding["calibration"] {
  const outcomes = outcomesOf(tagged);
  const fitted = labels.map((label): [string, Calibration] => {
    const own = fitCalibration(outcomes.filter((one) => one.label === label));
    const { slope, shift } = common?.[label] ?? own;
    return [label, { slope: rounded((own.slope + slope) / 2), shift: rounded((own.shift + shift) / 2) }];
  });
  return Object.fromEntries(fitted);
}
