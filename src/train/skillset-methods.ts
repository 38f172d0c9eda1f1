import type { EpochReport } from "../learn/fit.ts";
import type { Weights } from "../learn/runtime.ts";
import type { Vectors } from "../learn/vectors.ts";
import { candidateFinder, createBlender } from "../skills/skillset-blend.ts";
import type { SkillNetwork } from "../skills/skillset-network.ts";
import { type BlendLesson, fitBlend, memorize, type Tagged } from "./skillset-blend.ts";
import type { DevAnswer } from "./skillset-card.ts";
import { DEPTH, fitSkillNetwork, type NetworkTraining, scoreLessons } from "./skillset-network.ts";
import { splitFolds } from "./split.ts";
import type { Stages } from "./stages.ts";

export type Fitting = {
  labels: string[];
  train: (Tagged & { group?: string })[];
  dev: Tagged[];
  shape: SkillNetwork;
  vectors: Vectors;
  stages: Stages;
  epochs?: number;
  seed: number;
  onEpoch?: (report: EpochReport) => void;
  onNotice?: (message: string) => void;
};

/** `folded` are answers for training postings while they were held out. They add to dev data that is too little. */
export type Fitted = { weights: Weights; folded: DevAnswer[] };

type Recipe = Pick<NetworkTraining, "epochs" | "dropout" | "batch" | "rates">;

const BLEND: Recipe = { epochs: 6, dropout: 0.25, batch: 96, rates: { dense: 0.003, decay: 0.1, sparse: 0.2 } };
const BOTTLENECK: Recipe = { epochs: 6, dropout: 0.1, batch: 192, rates: { dense: 0.001, decay: 0.01, sparse: 0 } };
/** Without a hidden layer, steps can be longer. */
const LINEAR: Recipe = { ...BOTTLENECK, rates: { dense: 0.01, decay: 0.01, sparse: 0 } };
/** The blend wants about this many held-out postings. Where the dev data has fewer, some ninths of the rest are held out in turn. */
const [BLEND_POSTINGS, FOLDS, MOST_FOLDS] = [2500, 9, 4];
const MOST_BLEND_POSTINGS = 10_000;

async function fitOnce(name: string, recipe: Recipe, fitting: Fitting): Promise<Weights> {
  const { train, dev, shape, stages, epochs = recipe.epochs, seed, onEpoch } = fitting;
  const training = { ...recipe, shape, lessons: () => train, dev, epochs, seed, onEpoch };
  const { weights } = await stages.once(name, async () => ({
    kind: "checkpoint",
    settings: {},
    weights: await fitSkillNetwork({ ...training, checkpoint: stages.checkpoint(name) }),
  }));
  return weights;
}

/** Vermeer's model. */
export async function fitBottleneck(fitting: Fitting): Promise<Fitted> {
  return { weights: await fitOnce("network", fitting.shape.hidden > 0 ? BOTTLENECK : LINEAR, fitting), folded: [] };
}

/** A network, a memory of the training postings, and a blend that is fitted on postings which neither has seen. */
export async function fitBlended(fitting: Fitting): Promise<Fitted> {
  const { labels, train, dev, shape, vectors, seed, onNotice } = fitting;
  const wanted = Math.min(MOST_FOLDS, Math.ceil(((BLEND_POSTINGS - dev.length) * FOLDS) / train.length));
  // The first folds hold the largest employers, who would outweigh the others.
  const folds = splitFolds(train, FOLDS, seed).reverse().slice(0, Math.max(0, wanted));
  const lessons: BlendLesson[] = [];
  let weights: Weights = {};
  // The last round holds out the dev data, and its network is the one that is kept.
  for (const [i, fold] of [...folds, dev].entries()) {
    onNotice?.(`Network ${i + 1} of ${folds.length + 1}`);
    const [held, out] = [fold.slice(0, MOST_BLEND_POSTINGS), new Set(fold)];
    const rest = train.filter((posting) => !out.has(posting));
    weights = {
      ...(await fitOnce(`network ${i + 1}`, BLEND, { ...fitting, train: rest })),
      ...memorize(labels.length, rest),
    };
    const find = candidateFinder(labels, weights, vectors);
    await scoreLessons(shape, weights, held, (logOdds, at) =>
      lessons.push({ ...find(held[at], logOdds), skills: held[at].skills }),
    );
  }
  onNotice?.(`Fitting the blend on ${lessons.length} held-out postings`);
  weights = { ...weights, ...(await fitBlend(lessons, seed)) };
  const blend = await createBlender(weights);
  const folded: DevAnswer[] = [];
  for (const lesson of lessons.slice(0, -dev.length))
    folded.push({ skills: lesson.skills, ranking: await blend(lesson, DEPTH) });
  return { weights, folded };
}
