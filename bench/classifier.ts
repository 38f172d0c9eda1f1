import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import {
  type Benchmark,
  dataFile,
  type Figure,
  jsonLines,
  measured,
  metier,
  peer,
  type Setup,
  scored,
  writeLines,
} from "./harness.ts";
import { machineFigures } from "./support/machines.ts";

type Row = { id: string; title: string; text: string; code: string };
type Result = { accuracy: number; macro_f1: number; cpu: number };

const MCF = "skillset/mcf";
const SETS = [MCF, "codes/51job-zh", "codes/jobsuche-de", "codes/ssoc-en", "codes/hahu-en"];
const METHODS = [
  "svm",
  "svm --features title,text,skills,degrees",
  "svm --kernel rbf",
  "svm --vectors static",
  "forest",
  "cnn --vectors random",
  "cnn --vectors static",
  "cnn --vectors tuned",
  "cnn --vectors-from postings",
  "cnn --layers stacked",
  "lstm --vectors static",
  "gru --vectors static",
  "ensemble",
];
const GREEN = { labelled: 4000, unlabelled: 370_000 };
const MEASURE = "accuracy, macro F1, CPU seconds";

const cells = ({ accuracy, macro_f1, cpu }: Result): string =>
  `${accuracy.toFixed(1)}, ${macro_f1.toFixed(1)}, ${cpu.toFixed(0)}`;

/** Training and ranking together, as the peer's time is. The dev split is only scored on. */
function ours(setup: Setup, train: string, dev: string, ...flags: string[]): Result & { megabytes: number } {
  const model = join(setup.scratch, "model");
  const cost = measured(setup, metier("train", "classifier", train, "-o", model, ...flags), join(setup.scratch, "log"));
  const { accuracy, macro_f1, cpu } = scored(
    setup,
    "codes",
    dev,
    metier("rank", dev, "--model", model, "--threads", "1"),
  );
  return { accuracy, macro_f1, cpu: cpu + cost.cpu, megabytes: cost.megabytes };
}

function theirs(setup: Setup, train: string, dev: string): string {
  const { accuracy, macro_f1, cpu } = scored(setup, "codes", dev, peer(setup, "tfidf.py", "codes", train, dev));
  return `scikit-learn ${cells({ accuracy, macro_f1, cpu })}`;
}

const splitsOf = (setup: Setup, set: string): [string, string] => [
  dataFile(setup, set, "train"),
  dataFile(setup, set, "dev"),
];

function fewLabels(setup: Setup): Figure[] {
  const [train, dev] = splitsOf(setup, MCF);
  const rows = jsonLines<Row>(train);
  const first = writeLines(join(setup.scratch, "first.jsonl"), rows.slice(0, 1000));
  const rest = writeLines(
    join(setup.scratch, "rest.jsonl"),
    rows.slice(1000).map(({ title, text }) => ({ title, text })),
  );
  const measure = `mcf's first 1,000 rows`;
  return [
    { measure: `${measure}: ${MEASURE}`, metier: cells(ours(setup, first, dev)), peer: theirs(setup, first, dev) },
    { measure: `${measure}, the rest unlabelled`, metier: cells(ours(setup, first, dev, "--unlabelled", rest)) },
  ];
}

/** No set is that large, so the unlabelled postings repeat: the figures that count are time and memory. */
function greensSize(setup: Setup): Figure {
  const [train, dev] = splitsOf(setup, MCF);
  const rows = jsonLines<Row>(train);
  const labelled = writeLines(join(setup.scratch, "labelled.jsonl"), rows.slice(0, GREEN.labelled));
  const rest = rows
    .slice(GREEN.labelled, GREEN.labelled + 10_000)
    .map(({ title, text }) => `${JSON.stringify({ title, text })}\n`);
  const [unlabelled, bytes] = [join(setup.scratch, "unlabelled.jsonl.gz"), gzipSync(rest.join(""))];
  for (let size = 0; size < GREEN.unlabelled; size += rest.length) appendFileSync(unlabelled, bytes);
  const result = ours(setup, labelled, dev, "--unlabelled", unlabelled);
  return {
    measure: `4,000 labelled and 370,000 unlabelled (10,000 repeated): ${MEASURE}, MB`,
    metier: `${cells(result)}, ${result.megabytes.toFixed(0)}`,
  };
}

const benchmark: Benchmark = async (setup) => [
  ...SETS.map((set) => ({
    measure: `${set}: ${MEASURE}`,
    metier: cells(ours(setup, ...splitsOf(setup, set))),
    peer: theirs(setup, ...splitsOf(setup, set)),
  })),
  ...fewLabels(setup),
  ...METHODS.map((method) => ({
    measure: `codes/hahu-en, --method ${method}`,
    metier: cells(ours(setup, ...splitsOf(setup, "codes/hahu-en"), "--method", ...method.split(" "))),
  })),
  ...machineFigures(setup),
  greensSize(setup),
];

export default benchmark;
