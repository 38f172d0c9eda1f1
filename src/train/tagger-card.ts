import type { TaggerTraining } from "./fit-tagger.ts";
import type { TaggerScores } from "./tagger.ts";

export const percent = (share: number): string => (100 * share).toFixed(1);

/** A Markdown table. The first row is its head. */
export const markdownTable = ([head, ...rows]: string[][]): string =>
  [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replace(/\s+/g, " ").replaceAll("|", "\\|")).join(" | ")} |\n`)
    .join("");

export function taggerCard({ train, dev, shape, seed }: TaggerTraining, scores: TaggerScores): string {
  const labels = Object.entries(scores.labels).map(([label, { spans, exactF1 }]) => [
    label,
    String(spans),
    exactF1 === null ? "no dev spans" : percent(exactF1),
  ]);
  return `# Tagger

A ${shape.lstm ? "bidirectional LSTM" : "convolutional network"} with a CRF for each label. It started from metier's embedded tagger, and learnt from
${train.length} texts with seed ${seed}. Use it with \`metier extract FILE --model\` and this folder. It holds the marked phrases of its
training data, and no other text of it.

The ${dev.length} dev texts also chose the epoch and the threshold, and calibrated the confidences, so these scores lean high.
\`metier evaluate\` on other texts gives fair ones.

${markdownTable([
  ["on dev data", "score"],
  ["exact F1", percent(scores.exactF1)],
  ["character F1", percent(scores.characterF1)],
  ["calibration error", percent(scores.calibrationError)],
])}
${markdownTable([["label", "training spans", "exact F1 on dev data"], ...labels])}`;
}
