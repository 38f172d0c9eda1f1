import { join } from "node:path";
import { LANGUAGES, type Language } from "../src/text/languages/index.ts";
import { sum } from "../src/train/evaluate-measures.ts";
import type { RawPosting } from "../training/data.ts";
import {
  type Benchmark,
  type Cost,
  dataFile,
  type Figure,
  jsonLines,
  measured,
  metier,
  type Setup,
  timed,
} from "./harness.ts";
import { inputFile, plainRows } from "./support/sets.ts";
import { spacy, type Tool } from "./support/tools.ts";

const PEER_POSTINGS = 1000;
const COLD_STARTS = 5;

/** One pass over a language's postings. `characters` are those that a reader sees, so markup adds none. */
type Run = Cost & { rows: RawPosting[]; characters: number };

const cost = (setup: Setup, command: string[]): Cost => measured(setup, command, join(setup.scratch, "output.jsonl"));

function run(setup: Setup, language: Language, threads: number): Run {
  const input = dataFile(setup, "postings", language);
  const rows = jsonLines<RawPosting>(input);
  const characters = sum(plainRows(rows), ({ text }) => text.length) + sum(rows, ({ title }) => title?.length ?? 0);
  return { ...cost(setup, metier("extract", input, "--threads", `${threads}`)), rows, characters };
}

function speed(setup: Setup, peer: Tool, language: Language, { rows, cpu, megabytes }: Run): Figure[] {
  const [measure, rate] = [`\`postings/${language}\`, postings per CPU second`, (rows.length / cpu).toFixed(0)];
  // The peer's tokeniser doesn't split Chinese.
  if (language === "zh") return [{ measure, metier: rate }];
  const theirs = timed(setup, peer.command, plainRows(rows.slice(0, PEER_POSTINGS)));
  // Its start is spread over as many postings as ours.
  const theirCpu = theirs.start.cpu + (rows.length - 1) / theirs.rate;
  const memory = {
    measure: "peak memory on one thread, MB",
    metier: megabytes.toFixed(0),
    peer: `spaCy ${theirs.all.megabytes.toFixed(0)}`,
  };
  return [
    {
      measure,
      metier: `${rate} (${(theirCpu / cpu).toFixed(1)}x)`,
      peer: `spaCy ${(rows.length / theirCpu).toFixed(0)}`,
    },
    ...(language === "en" ? [memory] : []),
  ];
}

function characterRates(english: Run, chinese: Run): Figure[] {
  const [en, zh] = [english, chinese].map(({ characters, cpu }) => characters / cpu);
  return [
    {
      measure: "thousand characters per CPU second: en, zh",
      metier: `${(en / 1000).toFixed(0)}, ${(zh / 1000).toFixed(0)}`,
    },
    { measure: "zh's characters per CPU second, over en's", metier: (zh / en).toFixed(2) },
  ];
}

const threadRates = (one: Run, { rows, cpu, wall }: Run): Figure[] => [
  {
    measure: "`postings/en` on two threads: postings per CPU second, per second",
    metier: `${(rows.length / cpu).toFixed(0)}, ${(rows.length / wall).toFixed(0)}`,
  },
  { measure: "two threads' speed over one's, by the wall clock", metier: (one.wall / wall).toFixed(2) },
];

/**
 * Each worker loads the models and warms up, which weighs less in a longer run. Two runs that share nothing show what the
 * machine's second core is worth.
 */
function longThreadRatios(setup: Setup): Figure[] {
  const inputs = LANGUAGES.map((language) => dataFile(setup, "postings", language));
  const [single, double] = ["1", "2"].map((threads) => metier("extract", ...inputs, "--threads", threads));
  const sideBySide = ["sh", "-c", '"$@" & "$@" && wait $!', "sh", ...single];
  const [one, two, apart] = [single, double, sideBySide].map((command) => cost(setup, command).wall);
  return [
    { measure: "the same on all four languages' postings", metier: (one / two).toFixed(2) },
    { measure: "two separate one-thread runs of those at once, over one", metier: ((2 * one) / apart).toFixed(2) },
  ];
}

function coldStart(setup: Setup, peer: Tool, rows: RawPosting[]): Figure {
  const one = inputFile(setup, plainRows(rows.slice(0, 1)));
  const [ours, theirs] = [metier("extract", one), peer.command(one)].map((command) =>
    Array.from({ length: COLD_STARTS }, () => cost(setup, command).wall)
      .sort((a, b) => a - b)
      [COLD_STARTS >> 1].toFixed(2),
  );
  return { measure: "one posting from a cold start, seconds", metier: ours, peer: `spaCy ${theirs}` };
}

/** The peer only tags, and gets the markup taken off for free. */
const benchmark: Benchmark = async (setup) => {
  const peer = spacy(setup);
  const runs = Object.fromEntries(LANGUAGES.map((language) => [language, run(setup, language, 1)]));
  return [
    ...LANGUAGES.flatMap((language) => speed(setup, peer, language, runs[language])),
    ...characterRates(runs.en, runs.zh),
    ...threadRates(runs.en, run(setup, "en", 2)),
    ...longThreadRatios(setup),
    coldStart(setup, peer, runs.en.rows),
  ];
};

export default benchmark;
