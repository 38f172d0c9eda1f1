import { MetierError } from "../errors.ts";
import type { EpochReport } from "../learn/fit.ts";
import { VECTOR_USES } from "../occupations/classifier-networks.ts";
import { FEATURES, type Feature } from "../occupations/classifier-reading.ts";
import { checkChoice, checkCount, checkOptions } from "../options.ts";
import type { Posting } from "../record.ts";
import type { TaxonomyChoice } from "../taxonomy/open.ts";
import type { Labelled } from "./labelled-postings.ts";

export type ClassExample = Labelled<string>;
export type Method = (typeof METHODS)[number];

/** On dev data. `loss` is the mean negative logarithm of the right class's probability. */
export type ClassifierScores = {
  accuracy: number;
  macroF1: number;
  weightedF1: number;
  calibrationError: number;
  loss: number;
};

/** Round 0 is the supervised model. `taken` is how many postings had a pseudo-label. */
export type RoundReport = ClassifierScores & { round: number; taken: number };

/** All that decides which model comes out. */
export type Recipe = {
  method?: Method;
  /** What the model reads: the title and the text by default. */
  features?: Feature[];
  /** How word vectors are used. An SVM or a forest reads TF-IDF unless this is `static`; a network's default is `tuned`. */
  vectors?: (typeof VECTOR_USES)[number];
  /** A fastText or word2vec text file, or "postings" for skip-gram vectors. metier's own by default. */
  vectorsFrom?: string;
  kernel?: "linear" | "rbf";
  cost?: number;
  gamma?: number;
  trees?: number;
  /** The CNN: Xu's three window sizes side by side, or Green's three layers. */
  layers?: "parallel" | "stacked";
  /** What the SVM of an ensemble reads. */
  svmOn?: "tf-idf" | "vectors";
  epochs?: number;
  /** How pseudo-labels are chosen: class by class, or by Green's rule. */
  rule?: "balanced" | "quartile";
  rounds?: number;
  /** The most pseudo-labelled postings that one model learns from. */
  roundSize?: number;
  seed?: number;
};

export type TrainClassifierOptions = Recipe & {
  /** The folder to write. */
  output: string;
  /** Its key in a record's `occupations`: the folder's name by default. */
  name?: string;
  /** Split off from the examples by default. */
  dev?: ClassExample[];
  /** The taxonomy whose ids, codes or names the labels are. */
  taxonomy?: TaxonomyChoice;
  unlabelled?: Iterable<Posting> | AsyncIterable<Posting>;
  onEpoch?: (report: EpochReport) => void;
  onRound?: (report: RoundReport) => void;
  onProgress?: (stage: string, fraction: number) => void;
  onNotice?: (message: string) => void;
};

export const METHODS = ["blend", "svm", "forest", "cnn", "lstm", "gru", "ensemble"] as const;
export const NETWORK_METHODS: Method[] = ["cnn", "lstm", "gru", "ensemble"];

/** The methods that heed each option. */
const HEEDED_BY: Record<keyof Recipe, readonly Method[]> = {
  method: METHODS,
  features: METHODS,
  vectors: ["svm", "forest", ...NETWORK_METHODS],
  vectorsFrom: ["svm", "forest", ...NETWORK_METHODS],
  kernel: ["svm", "ensemble"],
  cost: ["blend", "svm", "ensemble"],
  gamma: ["svm", "ensemble"],
  trees: ["forest"],
  layers: ["cnn", "ensemble"],
  svmOn: ["ensemble"],
  epochs: ["blend", ...NETWORK_METHODS],
  rule: METHODS,
  rounds: METHODS,
  roundSize: METHODS,
  seed: METHODS,
};
export const RECIPE_OPTIONS = Object.keys(HEEDED_BY) as (keyof Recipe)[];
const OTHER_OPTIONS = [
  "output",
  "name",
  "dev",
  "taxonomy",
  "unlabelled",
  "onEpoch",
  "onRound",
  "onProgress",
  "onNotice",
];

const flag = (option: string): string => `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

function refuse(message: string): never {
  throw new MetierError("BAD_OPTION", message);
}

/** An option that would have no effect fails, as a misspelt one does. */
export function checkClassifierOptions(options: TrainClassifierOptions): void {
  checkOptions(options, [...RECIPE_OPTIONS, ...OTHER_OPTIONS]);
  const { method = "blend", features, vectors, vectorsFrom, kernel, gamma, svmOn } = options;
  if (!options.output) refuse("There is nowhere to write the model. Give output, a folder.");
  if (options.name !== undefined && !options.name.trim()) refuse("The name is empty. Give one, or leave out --name.");
  checkChoice("method", method, METHODS);
  checkChoice("vectors", vectors, VECTOR_USES);
  checkChoice("kernel", kernel, ["linear", "rbf"]);
  checkChoice("layers", options.layers, ["parallel", "stacked"]);
  checkChoice("svmOn", svmOn, ["tf-idf", "vectors"]);
  checkChoice("rule", options.rule, ["balanced", "quartile"]);
  for (const feature of features?.length === 0 ? [""] : (features ?? [])) checkChoice("features", feature, FEATURES);
  for (const option of ["trees", "epochs", "rounds", "roundSize"] as const) checkCount(option, options[option]);
  checkCount("seed", options.seed, 0);
  for (const option of ["cost", "gamma"] as const) {
    const value = options[option] ?? 1;
    if (!(value > 0 && value < Infinity)) refuse(`${option} cannot be ${value}. Give a number above 0.`);
  }
  for (const option of RECIPE_OPTIONS) {
    if (options[option] === undefined) continue;
    if (!HEEDED_BY[option].includes(method))
      refuse(
        `${flag(option)} has no effect on ${method}. Leave it out, or choose --method ${HEEDED_BY[option].join(", ")}.`,
      );
    if (/^(rule|round)/.test(option) && !options.unlabelled)
      refuse(`${flag(option)} is for pseudo-labelling. Give --unlabelled too.`);
  }
  if (gamma !== undefined && kernel !== "rbf") refuse("--gamma is the width of a kernel. Give --kernel rbf too.");
  if (vectors && vectors !== "static" && !NETWORK_METHODS.includes(method))
    refuse(`Only a network can train vectors. Give --vectors static with ${method}.`);
  if (vectors === "random" && vectorsFrom !== undefined && svmOn !== "vectors")
    refuse("Random vectors come from nowhere. Leave out --vectors-from, or give --vectors static or tuned.");
}
