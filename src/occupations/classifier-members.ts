import { forestScorer } from "../learn/forest.ts";
import { kernelScorer } from "../learn/kernel-svm.ts";
import { sumBags } from "../learn/matrix.ts";
import type { Model } from "../learn/model-file.ts";
import { compile, type Weights } from "../learn/runtime.ts";
import { linearScorer, type RowScorer } from "../learn/svm.ts";
import type { Vectors } from "../learn/vectors.ts";
import type { WordVectors } from "../learn/word-vectors.ts";
import { classifierNetwork, type NetworkShape, networkInput, sequenceOf } from "./classifier-networks.ts";
import type { Reading } from "./classifier-reading.ts";
import { type RowShape, rowsOf } from "./classifier-rows.ts";
import { type CoderSettings, createCoder } from "./coder.ts";

/** The models whose scores a classifier blends. A paper's method has one. */
export type Member =
  | (Model<RowShape & { classes: number }> & { kind: "linear" | "rbf" | "forest" })
  | (Model<NetworkShape> & { kind: "network" })
  | (Model<CoderSettings> & { kind: "coder" })
  | (Model<object> & { kind: "shares" });

/** What members read words with: `tuned` is for the coder's network, `words` for all others. */
export type Tables = { tuned: Vectors; words: WordVectors };

export type Scorer = (reading: Reading) => Promise<Float32Array>;

const MACHINES: Record<string, (weights: Weights, columns: number, classes: number) => RowScorer> = {
  linear: linearScorer,
  rbf: kernelScorer,
  forest: forestScorer,
};

export async function scorerOf(member: Member, { tuned, words }: Tables): Promise<Scorer> {
  const { weights } = member;
  if (member.kind === "shares") return async () => weights.scores.data as Float32Array;
  if (member.kind === "coder") {
    const { chances } = await createCoder(member, tuned);
    return async ({ evidence }) => (await chances(evidence)).map((chance) => Math.log(chance + 1e-12));
  }
  if (member.kind === "network") {
    const network = await compile([classifierNetwork(member.settings)], { constants: weights });
    const inputOf = networkInput(member.settings, member.lists?.vocabulary ?? [], words);
    return async (reading) => {
      const { feeds, learnt } = inputOf([sequenceOf(reading)], false);
      const [scores] = await network(weights.words ? { ...feeds, learnt: sumBags(weights.words, learnt) } : feeds);
      return scores.data.slice();
    };
  }
  const { columns, rowOf } = rowsOf(member.settings, weights, words);
  const score = MACHINES[member.kind](weights, columns, member.settings.classes);
  return async (reading) => score(rowOf(reading));
}
