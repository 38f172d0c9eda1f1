import { calibrated, fitCalibration, type Outcome } from "../learn/calibrate.ts";
import { argmax } from "../learn/matrix.ts";
import type { SkillsetSettings } from "../skills/skillset.ts";
import type { Scored } from "../skills/skillset-blend.ts";
import { measureSets } from "./evaluate-rankings.ts";
import { f1 } from "./span-scores.ts";

/** Recall and nDCG are at 100. `f1` is that of the skills which `extract` gives. */
export type SkillsetScores = { recall: number; ndcg: number; mrr: number; f1: number; calibrationError: number };

export type DevAnswer = { skills: number[]; ranking: Scored[] };

const CALIBRATED_RANKS = 20;
const THRESHOLDS = [0.5, 0.45, 0.4, 0.35, 0.3, 0.25, 0.2, 0.15, 0.1];

type Settled = Pick<SkillsetSettings, "calibration" | "threshold">;

const outcomesOf = (answers: DevAnswer[], depth?: number): Outcome[] =>
  answers.flatMap(({ skills, ranking }) =>
    ranking.slice(0, depth).map(({ label, chance }) => ({ chance, right: skills.includes(label) })),
  );

function f1Of(answers: DevAnswer[], { calibration, threshold }: Settled): number {
  const given = outcomesOf(answers).filter(({ chance }) => calibrated(chance, calibration) >= threshold);
  const wanted = answers.reduce((sum, { skills }) => sum + skills.length, 0);
  return f1(given.filter(({ right }) => right).length, given.length + wanted);
}

/** From uncalibrated answers for held-out postings: the calibration, and the threshold with the best F1. */
export function settle(answers: DevAnswer[]): Settled {
  const { slope, shift } = fitCalibration(outcomesOf(answers, CALIBRATED_RANKS));
  // On a handful of postings the slope can come out negative, and scores must not rise down the ranking.
  const calibration = { slope: Math.max(0, slope), shift };
  return {
    calibration,
    threshold: THRESHOLDS[argmax(THRESHOLDS.map((threshold) => f1Of(answers, { calibration, threshold })))],
  };
}

export function scoresOf(answers: DevAnswer[], settled: Settled): SkillsetScores {
  const figures = measureSets(
    answers.map(({ skills, ranking }) => ({
      gold: skills.map(String),
      ranking: ranking.map(({ label, chance }) => ({
        name: String(label),
        score: calibrated(chance, settled.calibration),
      })),
    })),
  ).figures([...answers.keys()]);
  const { "recall@100": recall, "ndcg@100": ndcg, mrr, calibration_error: calibrationError } = figures;
  return { recall, ndcg, mrr, f1: f1Of(answers, settled), calibrationError };
}

export function skillsetCard(
  { method, network, encoder, threshold }: SkillsetSettings,
  facts: { labels: number; train: number; dev: number; seed: number; occupationSkills: boolean },
  scores: SkillsetScores,
): string {
  const percent = (share: number): string => (100 * share).toFixed(1);
  const made =
    method === "blend"
      ? "A blend of a network, the skills of similar postings, and the names that stand in the text."
      : `Vermeer's model on ${encoder ? "a frozen transformer" : "frozen word vectors"}, ` +
        `${network.hidden > 0 ? "with" : "without"} the bottleneck layer, ` +
        `${facts.occupationSkills ? "with" : "without"} skills added from each posting's occupation.`;
  const fitted = method === "blend" ? "the epoch, the blend, the calibration" : "the epoch, the calibration";
  return `# Skill set

Ranks ${facts.labels} skills for a posting. Trained on ${facts.train} postings, with seed ${facts.seed}.
${made}
A score is the chance that the skill would be in the posting's list.

| on ${facts.dev} dev postings, which also set ${fitted} and the threshold | score |
| --- | --- |
| Recall@100 | ${percent(scores.recall)} |
| nDCG@100 | ${percent(scores.ndcg)} |
| MRR | ${percent(scores.mrr)} |
| F1 of the skills that \`extract\` gives, which score ${threshold} or more | ${percent(scores.f1)} |
| calibration error of the first ten | ${scores.calibrationError.toFixed(3)} |
`;
}
