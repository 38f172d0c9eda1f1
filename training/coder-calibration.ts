import { softmax } from "../src/learn/matrix.ts";
import type { Model } from "../src/learn/model-file.ts";
import type { Vectors } from "../src/learn/vectors.ts";
import { sumOf } from "../src/occupations/chances.ts";
import { type CoderSettings, createCoder, type Temperatures } from "../src/occupations/coder.ts";
import type { Evidence } from "../src/occupations/coder-network.ts";
import { type Hierarchy, hierarchyOf } from "../src/occupations/hierarchy.ts";
import { builtInTaxonomy } from "../src/taxonomy/built-in.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import { evidenceIn } from "./coder-examples.ts";
import { type GoldPosting, heldOutPostings } from "./coder-held-out.ts";
import { split } from "./data.ts";

const TEMPERATURES = Array.from({ length: 31 }, (_, i) => (10 + i) / 20);
/** One language has too few postings, so those of the others count too, at this weight. */
const BORROWED = 0.25;

/** For each temperature, by how much the record's confidence exceeds 1 if its code is right, or 0 if it is wrong. */
function excesses(chances: Float32Array, gold: string[], { occupationOf }: Hierarchy): number[] {
  const scores = Float32Array.of(...chances, Math.max(0, 1 - sumOf(chances))).map(Math.log);
  return TEMPERATURES.map((temperature) => {
    const found = occupationOf(softmax(scores, temperature).subarray(0, -1));
    return found ? found.confidence - Number(gold.some((code) => code.startsWith(found.code))) : 0;
  });
}

/**
 * Gives a coder whose temperature is 1 one for each language and form of posting: that at which the record's code is as
 * often right as it claims. The likeliest temperature would be too high, since a few labels that the coder finds absurd sway it.
 */
export async function calibratedCoder(
  model: Model<CoderSettings>,
  vectors: Vectors,
  data: string,
): Promise<Model<CoderSettings>> {
  const { codes, chances } = await createCoder(model, vectors);
  const hierarchy = hierarchyOf(codes, builtInTaxonomy("isco-08"));
  const postings = LANGUAGES.flatMap((language) =>
    [
      ...split<GoldPosting>(data, `labelled/${language}-isco`, "dev"),
      ...heldOutPostings(data, language, "calibrate"),
    ].map((posting) => ({ language, gold: posting.gold, evidence: evidenceIn(posting) })),
  );
  async function chosen(omitted: Partial<Evidence>): Promise<Temperatures["both"]> {
    const rows: number[][] = [];
    for (const { evidence, gold } of postings)
      rows.push(excesses(await chances({ ...evidence, ...omitted }), gold, hierarchy));
    const best = (key: string): number => {
      const weights = postings.map(({ language }) => (language === key ? 1 : BORROWED));
      const totals = TEMPERATURES.map((_, t) => rows.reduce((sum, row, i) => sum + weights[i] * row[t], 0));
      // The first at which it claims no more than it keeps.
      return TEMPERATURES.find((_, t) => totals[t] <= 0) ?? Math.max(...TEMPERATURES);
    };
    return Object.fromEntries([...LANGUAGES, "any"].map((key) => [key, best(key)])) as Temperatures["both"];
  }
  const temperature = {
    both: await chosen({}),
    title: await chosen({ body: [] }),
    text: await chosen({ title: [], lead: [] }),
  };
  return { ...model, settings: { ...model.settings, temperature } };
}
