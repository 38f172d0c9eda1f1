import { MetierError } from "./errors.ts";
import { checkMethod, encoderFor, METHOD_OPTIONS, type MethodOptions } from "./models.ts";
import { bodyWords, evidenceOf } from "./occupations/coder-network.ts";
import { loadScheme } from "./occupations/scheme.ts";
import { cleanTitle } from "./occupations/title.ts";
import { checkCount, checkOptions } from "./options.ts";
import { parsePosting } from "./posting.ts";
import type { Posting, Ranked } from "./record.ts";
import { createSkillRanker } from "./skills/rank.ts";
import { openTaxonomy, type TaxonomyChoice } from "./taxonomy/open.ts";
import { wordsOf } from "./text/doc.ts";

export type RankOptions = MethodOptions & {
  taxonomy: TaxonomyChoice;
  top?: number;
  /** Ranks the groups this deep in the hierarchy, 1 being the broadest, instead of the narrowest concepts. */
  level?: number;
};

export type Ranker = (posting: Posting) => Promise<Ranked[]>;

export const RANK_OPTIONS = [...METHOD_OPTIONS, "taxonomy", "top", "level"] as const;
export const DEFAULT_TOP = 100;

export async function createRanker(options: RankOptions): Promise<Ranker> {
  checkOptions(options, RANK_OPTIONS);
  checkMethod(options);
  const { top = DEFAULT_TOP, level, method, labels, language } = options;
  if (!options.taxonomy)
    throw new MetierError("BAD_OPTION", "There is nothing to rank. Name a taxonomy, such as isco-08.");
  checkCount("top", top);
  checkCount("level", level);
  const taxonomy = await openTaxonomy(options.taxonomy);
  const encoder = await encoderFor(options);
  if (taxonomy.of === "skills") {
    const rank = await createSkillRanker(taxonomy, { top, level, method, encoder, labels });
    return async (posting) => rank(parsePosting(posting, language));
  }
  const { rank } = await loadScheme(taxonomy, { method, encoder, labels });
  return async (posting) => {
    const { title, text } = parsePosting(posting, language);
    return rank(evidenceOf(wordsOf(cleanTitle(title, posting.location ?? "")), bodyWords(text)), top, level);
  };
}
