import type { Encoder } from "../learn/encoder.ts";
import { embeddedVectors } from "../learn/vectors.ts";
import type { Occupation, Ranked } from "../record.ts";
import type { OpenTaxonomy } from "../taxonomy/open.ts";
import type { Language } from "../text/languages/index.ts";
import { loadCoder } from "./coder.ts";
import type { Evidence } from "./coder-network.ts";
import { occupationOf, pathsTo, rankedAt } from "./hierarchy.ts";

/** A coder for one scheme of occupations. */
export type Scheme = {
  name: string;
  checksum: string;
  code: (evidence: Evidence) => Promise<Occupation | null>;
  rank: (evidence: Evidence, top: number, level?: number) => Promise<Ranked[]>;
};

export type SchemeOptions = { method?: string; encoder?: Encoder; labels?: Language };

export async function loadScheme({ name, concepts }: OpenTaxonomy, { labels }: SchemeOptions): Promise<Scheme> {
  const { codes, chances, checksum } = await loadCoder(embeddedVectors().tuned);
  const paths = pathsTo(codes, concepts);
  return {
    name,
    checksum,
    code: async (evidence) => occupationOf(paths, await chances(evidence), labels),
    rank: async (evidence, top, level) => rankedAt(paths, await chances(evidence), top, level, labels),
  };
}
