import { MetierError } from "../errors.ts";
import { seeded, shuffled } from "../learn/random.ts";
import { encoderFolder, encoderFor } from "../models.ts";
import { checkChoice, checkCount, checkOptions } from "../options.ts";
import { checkThreshold, type LookupSettings, NEIGHBOURS, SUGGESTERS, VOTES } from "../skills/lookup/settings.ts";
import { vocabularyOf } from "../skills/vocabulary.ts";
import { openTaxonomy, type TaxonomyChoice } from "../taxonomy/open.ts";
import type { SpanExample } from "./tagger-batches.ts";
import { type Anova, anova, mean } from "./tune-anova.ts";
import { type GoldPosting, gridCounter } from "./tune-grid.ts";
import { MEASURES, meanScores, postingScores, type Scores, type Task } from "./tune-scores.ts";

export type TuneOptions = {
  /** The built-in vocabulary by default. */
  taxonomy?: TaxonomyChoice;
  /** Folders of transformers to try beside the embedded vectors. `accurate` adds the default one. */
  encoders?: string[];
  accurate?: boolean;
  thresholds?: number[];
  neighbours?: number;
  /** What to maximise: `multi` where the gold labels are `skill` and `knowledge`, else `single`. */
  task?: Task;
  seed?: number;
  onNotice?: (message: string) => void;
};

/** Options for `createExtractor`. Without an `encoder`, the embedded vectors are meant. */
export type Setting = LookupSettings & { method: "lookup"; encoder?: string };
export type Trial = { setting: Setting; dev: Scores; test: Scores };

/** For each level, its best trial and its mean dev F1 over the grid; and whether the best trials differ on the test part. */
export type Effect = {
  levels: { level: string | number; meanF1: number; best: Trial }[];
  anova: Record<keyof Scores, Anova | null>;
};

export type Tuning = {
  format: 1;
  taxonomy: string;
  task: Task;
  postings: { dev: number; test: number };
  best: Trial;
  effects: Record<(typeof FACTORS)[number], Effect>;
  /** From the best dev F1 down. */
  grid: Trial[];
};

const FACTORS = ["suggester", "encoder", "threshold", "vote"] as const;
const KINDS = ["skill", "knowledge"];
/** The thesis's three, and lower ones that suit the embedded vectors. */
const THRESHOLDS = [0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9];
const [DEV_SHARE, FEWEST_POSTINGS] = [0.6, 5];

function postingsOf(examples: SpanExample[], seed: number): GoldPosting[] {
  const postings = new Map<string | number, GoldPosting>();
  for (const [i, example] of examples.entries()) {
    const rows = postings.get(example.group ?? i) ?? [];
    postings.set(example.group ?? i, rows);
    rows.push(example);
  }
  if (postings.size < FEWEST_POSTINGS || examples.every(({ spans }) => spans.length === 0)) {
    throw new MetierError(
      "BAD_TRAINING_DATA",
      `Tuning needs ${FEWEST_POSTINGS} postings or more, with spans. Label more.`,
    );
  }
  return shuffled([...postings.values()], seeded(seed));
}

/** `tested` has each trial's scores on the test postings, and the trials are in order of merit. */
function effectOf(factor: (typeof FACTORS)[number], tested: Map<Trial, Scores[]>): Effect {
  const trials = [...tested.keys()];
  const levelOf = ({ setting }: Trial): string | number => setting[factor] ?? "embedded";
  const levels = [...new Set(trials.map(levelOf))].map((level) => {
    const own = trials.filter((trial) => levelOf(trial) === level);
    return { level, meanF1: mean(own.map(({ dev }) => dev.f1)), best: own[0] };
  });
  const tests = MEASURES.map((measure) => [
    measure,
    anova(levels.map(({ best }) => (tested.get(best) as Scores[]).map((scores) => scores[measure]))),
  ]);
  return { levels, anova: Object.fromEntries(tests) };
}

function checkTuning(options: TuneOptions): void {
  checkOptions(options, ["taxonomy", "encoders", "accurate", "thresholds", "neighbours", "task", "seed", "onNotice"]);
  checkChoice("task", options.task, ["single", "multi"]);
  checkCount("neighbours", options.neighbours);
  checkCount("seed", options.seed, 0);
  checkCount("the number of thresholds", options.thresholds?.length);
  options.thresholds?.forEach(checkThreshold);
}

/** Scheuvens' experiment: searches the lookup method's grid on 60% of the postings, and tests each factor on the rest. */
export async function tune(examples: SpanExample[], options: TuneOptions = {}): Promise<Tuning> {
  checkTuning(options);
  const { taxonomy = "metier", encoders = [], thresholds = THRESHOLDS, neighbours = NEIGHBOURS, onNotice } = options;
  const postings = postingsOf(examples, options.seed ?? 1);
  const labels = [...new Set(examples.flatMap(({ spans }) => spans.map(({ label }) => label)))];
  const task = options.task ?? (labels.sort().join() === [...KINDS].sort().join() ? "multi" : "single");
  const opened = await openTaxonomy(taxonomy);
  if (opened.of !== "skills")
    throw new MetierError("BAD_OPTION", `${opened.name} lists no skills. Name one that does.`);
  const vocabulary = await vocabularyOf(opened);
  const folders = new Set([undefined, await encoderFolder({ accurate: options.accurate }, onNotice)]);
  for (const encoder of encoders) folders.add(await encoderFolder({ encoder }));
  const cells = SUGGESTERS.flatMap((suggester) =>
    [...new Set(thresholds)].flatMap((threshold) => VOTES.map((vote) => ({ suggester, threshold, vote, neighbours }))),
  );

  const dev = Math.round(DEV_SHARE * postings.length);
  const tried: [Trial, Scores[]][] = [];
  for (const encoder of folders) {
    onNotice?.(`Trying ${cells.length} settings with ${encoder ?? "the embedded vectors"}`);
    const count = await gridCounter({ vocabulary, encoder: await encoderFor({ encoder }), cells, labels });
    const byPosting: Scores[][] = [];
    for (const posting of postings) byPosting.push((await count(posting)).map((counts) => postingScores(counts, task)));
    for (const [i, cell] of cells.entries()) {
      const scores = byPosting.map((own) => own[i]);
      const setting: Setting = { method: "lookup", ...cell, ...(encoder && { encoder }) };
      const test = scores.slice(dev);
      tried.push([{ setting, dev: meanScores(scores.slice(0, dev)), test: meanScores(test) }, test]);
    }
  }
  const tested = new Map(tried.sort(([a], [b]) => b.dev.f1 - a.dev.f1));
  const effects = Object.fromEntries(FACTORS.map((factor) => [factor, effectOf(factor, tested)])) as Tuning["effects"];
  const grid = [...tested.keys()];
  return {
    format: 1,
    taxonomy: opened.name,
    task,
    postings: { dev, test: postings.length - dev },
    best: grid[0],
    effects,
    grid,
  };
}
