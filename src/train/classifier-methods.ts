import type { Parts } from "../learn/bundle.ts";
import { MOST_KERNEL_ROWS } from "../learn/kernel-svm.ts";
import { type Model, readModel } from "../learn/model-file.ts";
import { baseModel, embeddedVectors } from "../learn/vectors.ts";
import type { Member } from "../occupations/classifier-members.ts";
import type { Source } from "../occupations/classifier-rows.ts";
import { CODER_FOLDER, type CoderSettings } from "../occupations/coder.ts";
import { TAGGER_FOLDER } from "../skills/tagger.ts";
import { listOfNames } from "../skills/tagger-names.ts";
import { tuneCoder } from "./classifier-coder.ts";
import { type Course, fitMachine, fitShares } from "./classifier-members.ts";
import { fitSequenceNetwork } from "./classifier-network.ts";
import { NETWORK_METHODS, type Recipe } from "./classifier-options.ts";

/** How to train one member. `trust` is its weight in the blend until dev data says otherwise. */
export type Plan = { name: string; trust: number; fit: (course: Course) => Member | Promise<Member> };

const RIVALS = 16;

function machineSource({ method, vectors, vectorsFrom, svmOn }: Recipe): Source {
  const readsVectors = method === "ensemble" ? svmOn === "vectors" : (vectors ?? vectorsFrom) !== undefined;
  return readsVectors ? "vectors" : "tf-idf";
}

/** The embedded models that a method rests on, which its folder gets a copy of. */
export function embeddedParts(recipe: Recipe): Parts {
  const { method = "blend", features, vectors, vectorsFrom } = recipe;
  const readsVectors =
    machineSource(recipe) === "vectors" || (NETWORK_METHODS.includes(method) && vectors !== "random");
  const copyOf = (name: "base" | "tuned") => baseModel(embeddedVectors()[name].pieces, embeddedVectors()[name].table);
  return {
    ...((method === "blend" || (readsVectors && vectorsFrom === undefined)) && { tuned: copyOf("tuned") }),
    ...(method === "blend" && { coder: readModel(CODER_FOLDER, "coder") }),
    ...(features?.includes("skills") && {
      base: copyOf("base"),
      tagger: { ...readModel(TAGGER_FOLDER, "tagger"), lists: { names: listOfNames() } },
    }),
  };
}

/** The most postings that one of the method's models can learn from. */
export const capacityOf = ({ kernel }: Recipe): number => (kernel === "rbf" ? MOST_KERNEL_ROWS : Infinity);

/** A method's members. `round` is that of pseudo-labelling, if there is any. */
export function plansFor(recipe: Recipe, parts: Parts, round?: number): Plan[] {
  const { method = "blend", kernel = "linear", vectors = "tuned", epochs } = recipe;
  const machine = (name: string, kind: "linear" | "rbf" | "forest", trust: number): Plan => ({
    name,
    trust,
    fit: (course) => fitMachine(kind, { sources: [machineSource(recipe)], isco: 0 }, course, recipe),
  });
  const network = (name: string, layers: "parallel" | "stacked" | "lstm" | "gru"): Plan => ({
    name,
    trust: 1,
    fit: (course) => fitSequenceNetwork({ layers, vectors }, course, epochs),
  });
  const svm = machine("SVM", kernel, 5);
  if (method === "svm") return [svm];
  if (method === "forest") return [machine("forest", "forest", 1.5)];
  if (method === "cnn") return [network("CNN", recipe.layers ?? "parallel")];
  if (method === "lstm" || method === "gru") return [network(method.toUpperCase(), method)];
  if (method === "ensemble") {
    // Green's SVM labels the first round, and her CNN all later ones. With no rounds, the two answer together.
    const cnn = network("CNN", recipe.layers ?? "stacked");
    return round === undefined ? [svm, { ...cnn, trust: 0.2 }] : [round === 0 ? svm : cnn];
  }
  const coder = parts.coder as Model<CoderSettings>;
  const shape = { sources: ["tf-idf", "isco"] satisfies Source[], isco: coder.settings.codes.length };
  return [
    { name: "SVM", trust: 1.5, fit: (course) => fitMachine("linear", shape, course, { ...recipe, rivals: RIVALS }) },
    { name: "tuned coder", trust: 0.6, fit: (course) => tuneCoder(coder, course, epochs) },
    { name: "class shares", trust: 0.2, fit: fitShares },
  ];
}
