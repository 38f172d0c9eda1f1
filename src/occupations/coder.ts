import { batched } from "../learn/batched.ts";
import { rowsOf, softmax, stack, sumBags } from "../learn/matrix.ts";
import { badModel, type Model, readModel } from "../learn/model-file.ts";
import { compile } from "../learn/runtime.ts";
import type { Vectors } from "../learn/vectors.ts";
import { packaged } from "../paths.ts";
import type { Language } from "../text/languages/index.ts";
import { type CoderInput, type CoderShape, coderInput, coderNetwork, type Evidence } from "./coder-network.ts";

/** What a posting has to go by. */
export type Form = "both" | "title" | "text";
/** `any` is for a posting of unknown language. */
export type Temperatures = Record<Form, Record<Language | "any", number>>;

/** One temperature serves a coder that is not calibrated yet, and the copy inside a trained classifier. */
export type CoderSettings = CoderShape & { tuned: string; temperature: number | Temperatures };

export type Coder = {
  codes: string[];
  /** The probability of each code. What they lack of 1 is the chance that this is no posting. */
  chances: (evidence: Evidence) => Promise<Float32Array>;
};

export const CODER_FOLDER = packaged("models/isco-08");

function temperatureFor(temperature: CoderSettings["temperature"], { title, body, language }: Evidence): number {
  if (typeof temperature === "number") return temperature;
  return temperature[body.length === 0 ? "title" : title.length === 0 ? "text" : "both"][language ?? "any"];
}

export async function createCoder({ settings, weights }: Model<CoderSettings>, vectors: Vectors): Promise<Coder> {
  const network = await compile([coderNetwork(settings, vectors)], { constants: weights });
  const inputOf = coderInput(settings, vectors);
  const score = batched(async (inputs: CoderInput[]) => {
    const [scores] = await network({
      vectors: stack(inputs.map(({ vectors }) => vectors)),
      title: sumBags(
        weights.grams,
        inputs.map(({ grams }) => grams),
      ),
      text: sumBags(
        weights.terms,
        inputs.map(({ terms }) => terms),
      ),
    });
    return rowsOf(scores);
  });
  return {
    codes: settings.codes,
    async chances(evidence) {
      const scores = await score(inputOf(evidence));
      return softmax(scores, temperatureFor(settings.temperature, evidence)).subarray(0, -1);
    },
  };
}

export async function loadCoder(vectors: Vectors): Promise<Coder & { checksum: string }> {
  const model = readModel<CoderSettings>(CODER_FOLDER, "coder");
  if (model.settings.tuned !== vectors.checksum) throw badModel(CODER_FOLDER, "was trained on other vectors");
  return { ...(await createCoder(model, vectors)), checksum: model.checksum };
}
