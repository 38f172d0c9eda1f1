import { softmax, stack, sumBags } from "../learn/matrix.ts";
import { badModel, type Model, readModel } from "../learn/model-file.ts";
import { compile } from "../learn/runtime.ts";
import type { Vectors } from "../learn/vectors.ts";
import { packaged } from "../paths.ts";
import { type CoderShape, coderInput, coderNetwork, type Evidence } from "./coder-network.ts";

export type CoderSettings = CoderShape & { tuned: string; temperature: number };

export type Coder = {
  codes: string[];
  /** The probability of each code. What they lack of 1 is the chance that this is no posting. */
  chances: (evidence: Evidence) => Promise<Float32Array>;
};

export const CODER_FOLDER = packaged("models/isco-08");

export async function createCoder({ settings, weights }: Model<CoderSettings>, vectors: Vectors): Promise<Coder> {
  const network = await compile([coderNetwork(settings, vectors)], { constants: weights });
  const inputOf = coderInput(settings, vectors);
  return {
    codes: settings.codes,
    async chances(evidence) {
      const { vectors, grams, terms } = inputOf(evidence);
      const feeds = {
        vectors: stack([vectors]),
        title: sumBags(weights.grams, [grams]),
        text: sumBags(weights.terms, [terms]),
      };
      const [scores] = await network(feeds);
      return softmax(scores.data, settings.temperature).subarray(0, -1);
    },
  };
}

export async function loadCoder(vectors: Vectors): Promise<Coder & { checksum: string }> {
  const model = readModel<CoderSettings>(CODER_FOLDER, "coder");
  if (model.settings.tuned !== vectors.checksum) throw badModel(CODER_FOLDER, "was trained on other vectors");
  return { ...(await createCoder(model, vectors)), checksum: model.checksum };
}
