import { join } from "node:path";
import { cleanText } from "../../src/text/clean.ts";
import { ratesOf, sum } from "../../src/train/evaluate-measures.ts";
import { type RawPosting, split } from "../../training/data.ts";
import { type Setup, writeLines } from "../harness.ts";

export type Sentence = { id: string; text: string; skills: string[] };

export const LINKING_SETS = ["tech", "house"];

export const linkingRows = ({ data }: Setup, set: string): Sentence[] => split(data, `linking/${set}`, "test");

/** Postings with the markup taken off, which the peers get for free. */
export const plainRows = (postings: RawPosting[]): { id: string; text: string }[] =>
  postings.map(({ id, text = "" }) => ({ id, text: cleanText(text).text }));

/** Labelled rows without their labels. */
export const inputFile = ({ scratch }: Setup, rows: Partial<RawPosting>[]): string =>
  writeLines(
    join(scratch, "input.jsonl"),
    rows.map(({ id, title, text }) => ({ id, title, text })),
  );

/** Micro precision, recall and F1 of each row's set of answers, which the reference scorer has no task for. */
export function setRates(gold: string[][], found: string[][]): Record<"precision" | "recall" | "f1", number> {
  const pairs = gold.map((own, i) => [new Set(own), new Set(found[i])]);
  return ratesOf({
    gold: sum(pairs, ([wanted]) => wanted.size),
    found: sum(pairs, ([, given]) => given.size),
    right: sum(pairs, ([wanted, given]) => [...given].filter((one) => wanted.has(one)).length),
  });
}
