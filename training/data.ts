import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { EpochReport } from "../src/learn/fit.ts";
import { packaged } from "../src/paths.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";

export type RawPosting = { id: string; lang: string; title?: string; text?: string; company?: string };

export const cached = (name: string): string => packaged(`.cache/${name}`);

export function jsonLines<Row>(path: string): Row[] {
  const bytes = readFileSync(path);
  const text = (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
  return text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
}

export const split = <Row>(data: string, set: string, name: string): Row[] =>
  jsonLines(join(data, set, `${name}.jsonl.gz`));

/** The unlabelled postings, each text once. */
export function unlabelledPostings(data: string): RawPosting[] {
  const all = [...LANGUAGES, "en-dated"].flatMap((set) => split<RawPosting>(data, "postings", set));
  return [...new Map(all.map((posting) => [posting.text, posting])).values()];
}

export function logEpoch({ epoch, epochs, loss, score, seconds }: EpochReport): void {
  const dev = score === undefined ? "" : `, dev ${(100 * score).toFixed(1)}`;
  console.error(`epoch ${epoch}/${epochs}: loss ${loss.toFixed(4)}${dev}, ${seconds.toFixed(0)} s`);
}
