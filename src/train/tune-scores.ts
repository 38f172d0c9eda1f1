import { type LabelledSpan, sharedCharacters } from "./span-scores.ts";
import { mean } from "./tune-anova.ts";

export const MEASURES = ["f1", "precision", "recall"] as const;
export type Scores = Record<(typeof MEASURES)[number], number>;

/** `single` asks only where the spans are; `multi` is the mean over the labels. */
export type Task = "single" | "multi";

/** Characters: those in both, those found, and those in the gold spans. */
export type Counts = { hits: number; found: number; gold: number };

/** Adds one text to a posting's counts: first for any label, then for each of `labels`. */
export function addCounts(counts: Counts[], labels: string[], gold: LabelledSpan[], found: LabelledSpan[]): void {
  for (const [i, label] of [undefined, ...labels].entries()) {
    const own = (spans: LabelledSpan[]) => (label === undefined ? spans : spans.filter((span) => span.label === label));
    const added = sharedCharacters({ gold: own(gold), found: own(found) });
    counts[i] ??= { hits: 0, found: 0, gold: 0 };
    counts[i].hits += added.hits;
    counts[i].found += added.found;
    counts[i].gold += added.gold;
  }
}

export const meanScores = (list: Scores[]): Scores => ({
  f1: mean(list.map(({ f1 }) => f1)),
  precision: mean(list.map(({ precision }) => precision)),
  recall: mean(list.map(({ recall }) => recall)),
});

/** A label that a posting lacks scores 1 if none was found, else 0. */
function scoresOf({ hits, found, gold }: Counts): Scores {
  if (found + gold === 0) return { f1: 1, precision: 1, recall: 1 };
  return { f1: (2 * hits) / (found + gold), precision: hits / (found || 1), recall: hits / (gold || 1) };
}

export const postingScores = ([any, ...each]: Counts[], task: Task): Scores =>
  task === "single" ? scoresOf(any) : meanScores(each.map(scoresOf));
