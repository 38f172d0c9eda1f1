import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import { pick, seeded, shuffled } from "../src/learn/random.ts";
import { cleanText } from "../src/text/clean.ts";
import { DUPLICATES, NEAR_MISSES, plant, type Real } from "./dedupe-plant.ts";

/** Settings were chosen with seed 1 on the even rows; the figures are for seed 2 on the odd rows. */
const REPORTED = { seed: 2, half: 1 };
const SETS = ["en", "de", "nl", "zh"];
const PLANTS_PER_SET = 1000;
const RUNS = 3;

type Planted = { kind: string; source: string; copy: string };
type Corpus = { postings: Real[]; planted: Planted[]; related: Set<string> };

export type Score = {
  recall: number;
  precision: number;
  /** For each kind, the share of planted pairs put in one group: high is good for duplicates, low for near misses. */
  joined: Record<string, number>;
  /** Flagged pairs of real postings that are alike. They have no labels, so they count neither way. */
  naturalPairs: number;
  cpuSeconds: number;
};

export type DedupeFigures = { postings: number; planted: number; metier: Score; datasketch: Score; speedup: number };

const parseLines = <T>(lines: Buffer): T[] =>
  String(lines)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The postings that share half of the shorter's shingles with another, counted exactly and without either tool. */
function relatedIds(postings: Real[]): Set<string> {
  const holders = new Map<string, number[]>();
  const sizes: number[] = [];
  const related = new Set<string>();
  for (const [i, { id, text }] of postings.entries()) {
    const words =
      cleanText(text)
        .text.toLowerCase()
        .match(/\p{sc=Han}|[\p{L}--\p{sc=Han}]+/gv) ?? [];
    const shingles = new Set(words.slice(3).map((_, at) => words.slice(at, at + 4).join(" ")));
    sizes.push(shingles.size);
    if (shingles.size === 0) related.add(id);
    const shared = new Uint32Array(i);
    for (const shingle of shingles) {
      const others = holders.get(shingle) ?? [];
      for (const other of others) shared[other]++;
      if (others.push(i) === 1) holders.set(shingle, others);
    }
    for (const [other, count] of shared.entries()) {
      if (count > 0 && 2 * count >= Math.min(sizes[other], shingles.size)) related.add(id).add(postings[other].id);
    }
  }
  return related;
}

/** Copies are made only of postings with no relative in the data, so that each has one right answer. */
export async function plantCorpus(data: string, { seed, half } = REPORTED): Promise<Corpus> {
  const random = seeded(seed);
  const kinds = Object.keys({ ...DUPLICATES, ...NEAR_MISSES });
  const corpus: Corpus = { postings: [], planted: [], related: new Set() };
  for (const set of SETS) {
    const all = parseLines<Real>(gunzipSync(await readFile(join(data, "postings", `${set}.jsonl.gz`))));
    const real = all.filter(({ title, text }, row) => row % 2 === half && title && text);
    for (const id of relatedIds(real)) corpus.related.add(id);
    const loners = real.filter(({ id, text }) => !corpus.related.has(id) && cleanText(text).text.length >= 120);
    const sources = new Set(shuffled(loners, random).slice(0, PLANTS_PER_SET));
    corpus.postings.push(...real.filter((posting) => !sources.has(posting)));
    for (const [i, posting] of [...sources].entries()) {
      const kind = kinds[i % kinds.length];
      const others = real.filter(({ title }) => title.toLowerCase() !== posting.title.toLowerCase());
      const [source, copy] = plant(kind, posting, pick(others, random).title, random);
      corpus.postings.push(source, copy);
      corpus.planted.push({ kind, source: source.id, copy: copy.id });
    }
  }
  return { ...corpus, postings: shuffled(corpus.postings, random) };
}

/** A flagged pair is wrong unless it is a planted duplicate, or two real postings that each have a relative. */
export function score({ planted, related }: Corpus, records: { id: string; duplicate_of?: string | null }[]) {
  const groups = new Map(records.map(({ id, duplicate_of }) => [id, duplicate_of ?? id]));
  const isJoined = ({ source, copy }: Planted) => groups.get(source) === groups.get(copy);
  const shareJoined = (pairs: Planted[]) => pairs.filter(isJoined).length / pairs.length;
  const duplicates = planted.filter(({ kind }) => kind in DUPLICATES);
  const flagged = [...groups].filter(([id, original]) => id !== original);
  const naturalPairs = flagged.filter((pair) => pair.every((id) => related.has(id))).length;
  const kinds = [...new Set(planted.map(({ kind }) => kind))];
  return {
    recall: shareJoined(duplicates),
    precision: duplicates.filter(isJoined).length / (flagged.length - naturalPairs),
    joined: Object.fromEntries(kinds.map((kind) => [kind, shareJoined(planted.filter((one) => one.kind === kind))])),
    naturalPairs,
  };
}

const PRINT_CPU =
  "data:text/javascript,process.on('exit',()=>{const{user,system}=process.cpuUsage();console.log((user+system)/1e6)})";

/** Times `metier dedupe`, as built, and datasketch in turns on one file. CPU time is the median of three processes. */
export async function benchDedupe(
  data: string,
  python: string,
  main = join(import.meta.dirname, "../dist/cli/main.js"),
): Promise<DedupeFigures> {
  const corpus = await plantCorpus(data);
  const folder = await mkdtemp(join(tmpdir(), "metier-dedupe-"));
  try {
    const [input, ours, theirs] = ["postings", "metier", "datasketch"].map((name) => join(folder, `${name}.jsonl`));
    await writeFile(input, corpus.postings.map((posting) => `${JSON.stringify(posting)}\n`).join(""));
    const tools = [
      { output: ours, command: process.execPath, args: ["--import", PRINT_CPU, main, "dedupe", input, "-o", ours] },
      {
        output: theirs,
        command: python,
        args: [join(import.meta.dirname, "peers/datasketch_dedupe.py"), input, theirs],
      },
    ].map((tool) => ({ ...tool, seconds: [] as number[] }));
    for (let run = 0; run < RUNS; run++) {
      for (const { command, args, seconds } of tools)
        seconds.push(Number((await promisify(execFile)(command, args)).stdout));
    }
    const [metier, datasketch] = await Promise.all(
      tools.map(async ({ output, seconds }) => ({
        ...score(corpus, parseLines(await readFile(output))),
        cpuSeconds: seconds.sort((a, b) => a - b)[RUNS >> 1],
      })),
    );
    const speedup = datasketch.cpuSeconds / metier.cpuSeconds;
    return { postings: corpus.postings.length, planted: corpus.planted.length, metier, datasketch, speedup };
  } finally {
    await rm(folder, { recursive: true });
  }
}
