import { seeded } from "../src/learn/random.ts";
import { builtInTaxonomy } from "../src/taxonomy/built-in.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import type { SpanExample } from "../src/train/tagger-batches.ts";
import { split } from "./data.ts";
import { withHomonyms } from "./homonyms.ts";
import { inventedPostings, labelledPostings } from "./labels.ts";

export const SPAN_LABELS = ["skill", "knowledge"];
const HOMONYM_SHARE = 0.5;

export const spanSplit = (data: string, set: string, name: string): SpanExample[] =>
  split<SpanExample>(data, set, name).map(({ text, spans }) => ({ text, spans }));

export const devPostings = (data: string): SpanExample[] =>
  LANGUAGES.flatMap((language) => spanSplit(data, `labelled/${language}-spans`, "dev"));

/** The model-labelled postings. Half of the real ones get everyday uses of words that also name tools. */
export function modelLabelled(data: string): { real: SpanExample[]; invented: SpanExample[] } {
  const [{ concepts }, random] = [builtInTaxonomy("metier"), seeded(1)];
  const [real, invented] = [labelledPostings(data), inventedPostings()].map(
    (postings) => postings.filter(({ spans }) => spans) as SpanExample[],
  );
  return {
    real: real.map((one) => (!one.unsure && random() < HOMONYM_SHARE ? withHomonyms(one, concepts, random) : one)),
    invented,
  };
}
