import { MetierError } from "../errors.ts";
import type { Encoder } from "../learn/encoder.ts";
import type { Ranked } from "../record.ts";
import type { OpenTaxonomy } from "../taxonomy/open.ts";
import type { Doc } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";

export type SkillRankOptions = { top: number; level?: number; method?: string; encoder?: Encoder; labels?: Language };

export async function createSkillRanker(
  { name }: OpenTaxonomy,
  _options: SkillRankOptions,
): Promise<(fields: { title: Doc; text: Doc }) => Promise<Ranked[]>> {
  throw new MetierError("BAD_OPTION", `${name} lists skills, which cannot be ranked. Name a taxonomy of occupations.`);
}
