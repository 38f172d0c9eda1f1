import { MetierError } from "../errors.ts";
import { bundle } from "../learn/bundle.ts";
import { writeModel } from "../learn/model-file.ts";
import { memberParts, type Panel } from "../occupations/classifier.ts";
import { classifierCard } from "./classifier-card.ts";
import { type ClassifierData, readClassifierData } from "./classifier-data.ts";
import { type DevTrial, isBetter, judge } from "./classifier-judge.ts";
import type { Lesson } from "./classifier-members.ts";
import { capacityOf, type Plan, plansFor } from "./classifier-methods.ts";
import {
  type ClassExample,
  type ClassifierScores,
  checkClassifierOptions,
  NETWORK_METHODS,
  type Recipe,
  type RoundReport,
  type TrainClassifierOptions,
} from "./classifier-options.ts";
import { type Split, type Steps, stepsFor } from "./classifier-rounds.ts";
import { type PseudoLabel, RULES } from "./pseudo-labels.ts";
import { splitDev, splitFolds } from "./split.ts";
import { openStages } from "./stages.ts";

/** A round on the first split: its model, the plans of its members, and the pseudo-labels that it learnt from. */
type Outcome = { report: RoundReport; panel: Panel; plans: Plan[]; labels: PseudoLabel[]; previous?: Outcome };

const [FOLDS, LEAST_DEV, MOST_DEV] = [5, 400, 600];
/** From this many postings on, the dev data is too small a share to be worth training again for. */
const LARGE = 12_000;

/** An employer's many postings of one class say less than as many from different employers. */
function damped<T extends Lesson>(lessons: T[]): T[] {
  const keyOf = ({ group, target }: Lesson): string => `${target} ${group}`;
  const counts = new Map<string, number>();
  for (const lesson of lessons) counts.set(keyOf(lesson), (counts.get(keyOf(lesson)) ?? 0) + 1);
  return lessons.map((lesson) =>
    lesson.group ? { ...lesson, weight: (counts.get(keyOf(lesson)) as number) ** -0.5 } : lesson,
  );
}

/** A tenth of a small set is too little to calibrate on, so the quick methods try several folds and then learn from all. */
function splitsOf(
  { labelled, dev }: ClassifierData,
  { method = "blend", seed = 1 }: Recipe,
): { splits: Split[]; whole?: Split } {
  const lessons = method === "blend" ? damped(labelled) : labelled;
  if (dev) return { splits: [{ name: "", train: lessons, dev }] };
  if (NETWORK_METHODS.includes(method)) return { splits: [{ name: "", ...splitDev(lessons, seed) }] };
  const count = Math.min(lessons.length, Math.max(FOLDS, Math.round(lessons.length / MOST_DEV)));
  // The smallest folds come first: the largest may be one employer's.
  const folds = splitFolds(lessons, count, seed).sort((a, b) => a.length - b.length);
  const tried = folds.filter((_, i) => folds.slice(0, i).flat().length < 0.95 * LEAST_DEV);
  return {
    splits: tried.map((fold, i) => ({
      name: tried.length > 1 ? `fold ${i + 1} of ${tried.length}` : "",
      train: folds.filter((other) => other !== fold).flat(),
      dev: fold,
    })),
    whole: lessons.length < LARGE ? { name: "all postings", train: lessons, dev: [] } : undefined,
  };
}

/** Trains the chosen round's model again, and its teacher before it, with the dev postings too. */
async function onWhole(
  whole: Split,
  { report: { round }, panel, plans, previous }: Outcome,
  steps: Steps,
): Promise<Panel> {
  let labels: PseudoLabel[] = [];
  if (previous) {
    const members = await steps.fit(whole, round - 1, previous.plans, previous.labels);
    labels = await steps.label(whole, round, { members, blend: previous.panel.blend }, previous.labels);
  }
  return { members: await steps.fit(whole, round, plans, labels), blend: panel.blend };
}

/** Learns to give each posting one class, and writes a folder for `extract --model` and `rank --model`. */
export async function trainClassifier(
  examples: ClassExample[],
  options: TrainClassifierOptions,
): Promise<ClassifierScores> {
  checkClassifierOptions(options);
  const { output, name, method, unlabelled, onRound, onNotice } = options;
  const data = await readClassifierData(examples, options);
  const { features, classes, pool, parts } = data;
  const [size, capacity] = [data.labelled.length + data.named.length, capacityOf(options)];
  if (size > capacity) {
    const message = `The rbf kernel takes up to ${capacity} rows, and there are ${size}. Use --kernel linear.`;
    throw new MetierError("TOO_LARGE", message);
  }
  const stages = await openStages(output, data.key);
  if (stages.isResumed) onNotice?.("going on from an interrupted run");
  const rule = RULES[options.rule ?? (method === "ensemble" ? "quartile" : "balanced")];
  const steps = stepsFor(data, options, rule, stages);
  const { splits, whole } = splitsOf(data, options);
  const labels: PseudoLabel[][] = splits.map(() => []);
  const reports: RoundReport[] = [];
  let [best, previous]: (Outcome | undefined)[] = [];

  for (let round = 0; ; round++) {
    const plans = plansFor(options, parts, unlabelled && round);
    const [fitted, trials] = [[] as Panel["members"][], [] as DevTrial[][]];
    for (const [i, split] of splits.entries()) {
      fitted.push(await steps.fit(split, round, plans, labels[i]));
      trials.push(await steps.test(split, fitted[i]));
    }
    const { kept, blend, scores } = judge(
      trials.flat(),
      plans.map(({ trust }) => trust),
      classes.ids,
    );
    const panels = fitted.map((members) => ({ members: kept.map((i) => members[i]), blend }));
    const report = { round, taken: labels[0].length, ...scores };
    const outcome = { report, panel: panels[0], plans: kept.map((i) => plans[i]), labels: labels[0] };
    if (!best || isBetter(report, best.report)) best = { ...outcome, previous };
    previous = outcome;
    reports.push(report);
    if (unlabelled) onRound?.(report);
    if (!unlabelled || round === (options.rounds ?? rule.rounds) || rule.isDone(labels[0], pool.size())) break;
    for (const [i, split] of splits.entries()) labels[i] = await steps.label(split, round + 1, panels[i], labels[i]);
  }

  const { members, blend } = whole ? await onWhole(whole, best, steps) : best.panel;
  const settings = { name, features, classes: classes.ids, concepts: classes.concepts, blend };
  const card = classifierCard({ data, options, splits, whole, reports, best: best.report, plans: best.plans, blend });
  await writeModel(output, bundle("classifier", settings, { ...parts, ...memberParts(members) }), card);
  await stages.clear();
  if (unlabelled) onNotice?.(`kept round ${best.report.round}, the best on dev data`);
  const { round, taken, ...scores } = best.report;
  return scores;
}
