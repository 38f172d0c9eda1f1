import type { Encoder } from "../learn/encoder.ts";
import { softmax } from "../learn/matrix.ts";
import { embeddedVectors } from "../learn/vectors.ts";
import type { Occupation, Ranked } from "../record.ts";
import type { OpenTaxonomy } from "../taxonomy/open.ts";
import type { Language } from "../text/languages/index.ts";
import { builtInCoder } from "./built-in-coder.ts";
import { scaled, sumOf } from "./chances.ts";
import type { Coder } from "./coder.ts";
import type { Evidence } from "./coder-network.ts";
import { hierarchyOf } from "./hierarchy.ts";
import { createMatcher } from "./match.ts";
import { withEncoder } from "./rerank.ts";
import { occupationsIn, schemeIndex } from "./scheme-index.ts";
import { createWecos } from "./wecos.ts";

/** A coder for one scheme of occupations. */
export type Scheme = {
  name: string;
  checksum: string;
  code: (evidence: Evidence) => Promise<Occupation | null>;
  rank: (evidence: Evidence, top: number, level?: number) => Promise<Ranked[]>;
};

export type SchemeOptions = { method?: string; encoder?: Encoder; labels?: Language };

/** Makes probabilities of WE-cos's similarities. */
const WECOS_TEMPERATURE = 0.04;

async function coderFor(taxonomy: OpenTaxonomy, builtIn: Coder, method?: string): Promise<Coder> {
  if (taxonomy.name === "isco-08" && method !== "wecos") return builtIn;
  const vectors = embeddedVectors().tuned;
  const occupations = occupationsIn(taxonomy.concepts);
  const codes = occupations.map(({ id }) => id);
  let chancesIfPosting: Coder["chances"];
  if (method === "wecos") {
    const similarities = await createWecos(occupationsIn(await taxonomy.detailed()), vectors);
    chancesIfPosting = async ({ title, body }) => softmax(await similarities([...title, ...body]), WECOS_TEMPERATURE);
  } else {
    chancesIfPosting = await createMatcher(occupations, await schemeIndex(taxonomy), vectors, builtIn);
  }
  return {
    codes,
    async chances(evidence) {
      const isPosting = sumOf(await builtIn.chances(evidence));
      return scaled(await chancesIfPosting(evidence), isPosting);
    },
  };
}

export async function loadScheme(taxonomy: OpenTaxonomy, { method, encoder, labels }: SchemeOptions): Promise<Scheme> {
  const builtIn = await builtInCoder();
  const coder = await coderFor(taxonomy, builtIn, method);
  const { codes, chances } = encoder ? withEncoder(coder, taxonomy.concepts, embeddedVectors().tuned, encoder) : coder;
  const { occupationOf, ranked } = hierarchyOf(codes, taxonomy, labels);
  return {
    name: taxonomy.name,
    checksum: encoder ? `${builtIn.checksum} re-ranked` : builtIn.checksum,
    code: async (evidence) => occupationOf(await chances(evidence)),
    rank: async (evidence, top, level) => ranked(await chances(evidence), top, level),
  };
}
