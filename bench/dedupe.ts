import { join } from "node:path";
import { pick, seeded, shuffled } from "../src/learn/random.ts";
import { packaged } from "../src/paths.ts";
import { cleanText } from "../src/text/clean.ts";
import { type Benchmark, type Figure, jsonLines, measured, metier, writeLines } from "./harness.ts";
import { DUPLICATES, NEAR_MISSES, plant, type Real } from "./support/plant.ts";

/** Settings were chosen with seed 1 on the even rows; the figures are for seed 2 on the odd rows. */
const REPORTED = { seed: 2, half: 1 };
const SETS = ["en", "de", "nl", "zh"];
const PLANTS_PER_SET = 1000;
const RUNS = 3;

type Planted = { kind: string; source: string; copy: string };
type Corpus = { postings: Real[]; planted: Planted[]; related: Set<string> };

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
function plantCorpus(data: string, { seed, half } = REPORTED): Corpus {
  const random = seeded(seed);
  const kinds = Object.keys({ ...DUPLICATES, ...NEAR_MISSES });
  const corpus: Corpus = { postings: [], planted: [], related: new Set() };
  for (const set of SETS) {
    const all = jsonLines<Real>(join(data, "postings", `${set}.jsonl.gz`));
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
function score({ planted, related }: Corpus, records: { id: string; duplicate_of?: string | null }[]) {
  const groups = new Map(records.map(({ id, duplicate_of }) => [id, duplicate_of ?? id]));
  const isJoined = ({ source, copy }: Planted) => groups.get(source) === groups.get(copy);
  const shareJoined = (pairs: Planted[]) => pairs.filter(isJoined).length / pairs.length;
  const duplicates = planted.filter(({ kind }) => kind in DUPLICATES);
  const flagged = [...groups].filter(([id, original]) => id !== original);
  const naturalPairs = flagged.filter((pair) => pair.every((id) => related.has(id))).length;
  return {
    recall: shareJoined(duplicates),
    precision: duplicates.filter(isJoined).length / (flagged.length - naturalPairs),
  };
}

/** CPU time is that of the whole process, as the median of three runs in turns. */
const benchmark: Benchmark = async (setup) => {
  const corpus = plantCorpus(setup.data);
  const input = writeLines(join(setup.scratch, "postings.jsonl"), corpus.postings);
  const [output, log] = ["output.jsonl", "log"].map((name) => join(setup.scratch, name));
  const commands = [
    metier("dedupe", input, "-o", output),
    [setup.python, packaged("bench/peers/datasketch_dedupe.py"), input, output],
  ];
  const runs = Array.from({ length: RUNS }, () =>
    commands.map((command) => ({ ...measured(setup, command, log), ...score(corpus, jsonLines(output)) })),
  );
  const row = (measure: string, key: "recall" | "precision" | "cpu", scale: number): Figure => {
    const [ours, theirs] = [0, 1].map(
      (tool) => scale * runs.map((run) => run[tool][key]).sort((a, b) => a - b)[RUNS >> 1],
    );
    return { measure, metier: ours, peer: `datasketch ${theirs.toFixed(1)}` };
  };
  return [
    row("planted reposts found", "recall", 100),
    row("precision", "precision", 100),
    row(`CPU seconds for ${corpus.postings.length} postings`, "cpu", 1),
  ];
};

export default benchmark;
