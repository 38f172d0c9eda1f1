import { loadClassifier } from "./classify.ts";
import { MetierError } from "./errors.ts";
import { kindOfModel } from "./learn/model-file.ts";
import { checkMethod, encoderFor, METHOD_OPTIONS, type MethodOptions, rerankerFor } from "./models.ts";
import { postingEvidence } from "./occupations/evidence.ts";
import { loadScheme } from "./occupations/scheme.ts";
import { checkCount, checkOptions } from "./options.ts";
import { parsePosting } from "./posting.ts";
import type { Posting, Ranked } from "./record.ts";
import { createSkillRanker } from "./skills/rank.ts";
import { loadSkillset } from "./skills/skillset.ts";
import { openTaxonomy, type TaxonomyChoice } from "./taxonomy/open.ts";

export type RankOptions = MethodOptions & {
  taxonomy?: TaxonomyChoice;
  /** In place of a taxonomy: a folder that `train classifier` or `train skillset` wrote. */
  model?: string;
  top?: number;
  /** Ranks the groups this deep in the hierarchy, 1 being the broadest, instead of the narrowest concepts. */
  level?: number;
};

export type Ranker = (posting: Posting) => Promise<Ranked[]>;

export const RANK_OPTIONS = [...METHOD_OPTIONS, "taxonomy", "model", "top", "level"] as const;
export const DEFAULT_TOP = 100;

async function modelRanker(folder: string, options: RankOptions): Promise<Ranker> {
  const { top = DEFAULT_TOP, level, labels, language } = options;
  const idle = (["taxonomy", "method", "accurate", "encoder"] as const).find((option) => options[option]);
  if (idle) throw new MetierError("BAD_OPTION", `A trained model ranks by itself. Leave out --${idle} or --model.`);
  const kind = kindOfModel(folder);
  if (kind === "skillset") {
    if (level !== undefined) throw new MetierError("BAD_OPTION", "A skill set has no levels. Leave out --level.");
    const { rank } = await loadSkillset(folder);
    return async (posting) => rank(parsePosting(posting, language), top);
  }
  if (kind !== "classifier")
    throw new MetierError(
      "BAD_MODEL",
      `${folder} holds a ${kind}, which ranks nothing. Name a classifier or a skill set.`,
    );
  const { rank } = await loadClassifier(folder, labels);
  return async (posting) => rank({ ...parsePosting(posting, language), location: posting.location }, top, level);
}

export async function createRanker(options: RankOptions): Promise<Ranker> {
  checkOptions(options, RANK_OPTIONS);
  checkMethod(options);
  const { top = DEFAULT_TOP, level, method, labels, language, suggester, threshold, neighbours } = options;
  checkCount("top", top);
  checkCount("level", level);
  if (options.model !== undefined) return modelRanker(options.model, options);
  if (!options.taxonomy)
    throw new MetierError("BAD_OPTION", "There is nothing to rank. Name a taxonomy, such as isco-08, or a model.");
  const taxonomy = await openTaxonomy(options.taxonomy);
  const plain = await encoderFor(options);
  // The paper's method compares with the encoder as it was published.
  const encoder = method === "lookup" ? plain : await rerankerFor(plain);
  if (taxonomy.of === "skills") {
    const rank = await createSkillRanker(taxonomy, {
      top,
      level,
      method,
      encoder,
      labels,
      suggester,
      threshold,
      neighbours,
    });
    return async (posting) => rank(parsePosting(posting, language));
  }
  const { rank } = await loadScheme(taxonomy, { method, encoder, labels });
  return async (posting) => {
    const { title, text } = parsePosting(posting, language);
    return rank(postingEvidence(title, text, posting.location), top, level);
  };
}
