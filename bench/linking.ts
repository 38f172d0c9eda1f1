import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_ENCODER } from "../src/learn/encoder.ts";
import { packaged } from "../src/paths.ts";
import type { Extraction } from "../src/record.ts";
import { labelOf } from "../src/taxonomy/concept.ts";
import { loadTaxonomy } from "../src/taxonomy/store.ts";
import {
  type Benchmark,
  dataFile,
  type Figure,
  jsonLines,
  measured,
  metier,
  type Setup,
  score,
  scored,
  writeLines,
} from "./harness.ts";

type Row = { id: string; text: string };

const SETS = ["tech", "house"];
const ESCO = ["--taxonomy", "esco-skills"];
const POSTINGS = 1500;

const cpuOf = (setup: Setup, ...args: string[]): number =>
  measured(setup, metier(...args, "--threads", "1"), join(setup.scratch, "output.jsonl")).cpu;

/** The peer's RP@5 on each set, and its sentences a CPU second on `timed`. */
async function runPeer(
  setup: Setup,
  encoder: string,
  sets: Row[][],
  timed: Row[],
): Promise<{ scores: number[]; rate: number }> {
  const [labels, output, seconds] = ["labels.json", "peer.jsonl", "peer-seconds"].map((name) =>
    join(setup.scratch, name),
  );
  const { concepts } = (await loadTaxonomy("esco-skills", { home: setup.scratch })).taxonomy;
  writeFileSync(labels, JSON.stringify(concepts.filter(({ group }) => !group).map((concept) => labelOf(concept))));
  const input = writeLines(join(setup.scratch, "peer-input.jsonl"), sets.flat());
  const timedInput = writeLines(join(setup.scratch, "peer-timed.jsonl"), timed);
  const script = packaged("bench/peers/sentence_transformers_rank.py");
  measured(setup, [setup.python, script, encoder, labels, input, output, timedInput, `${output}.timed`], seconds);
  const rankings = jsonLines<object>(output);
  const scores = sets.map((rows, i) => {
    const own = writeLines(join(setup.scratch, "peer-set.jsonl"), rankings.splice(0, rows.length));
    return score(setup, "linking", dataFile(setup, `linking/${SETS[i]}`, "test"), own)["rp@5"];
  });
  return { scores, rate: timed.length / Number(readFileSync(seconds, "utf8")) };
}

/** SkillSpan's sentences that have a span, as the test sets' do. Those are too few to time. */
const timedRows = (setup: Setup): Row[] =>
  ["train", "dev", "test"]
    .flatMap((split) => jsonLines<Row & { spans: object[] }>(dataFile(setup, "spans/skillspan", split)))
    .filter(({ spans }) => spans.length > 0)
    .map(({ id, text }) => ({ id, text }));

/** Sentences a CPU second, after the start. */
function rankRate(setup: Setup, rows: Row[]): number {
  const [all, one] = [rows, rows.slice(0, 1)].map((part) =>
    cpuOf(setup, "rank", writeLines(join(setup.scratch, "sentences.jsonl"), part), ...ESCO),
  );
  return (rows.length - 1) / (all - one);
}

function extractCosts(setup: Setup): Figure[] {
  const postings = jsonLines<object>(dataFile(setup, "postings", "en"));
  const [[start, startWithEsco], [plain, withEsco]] = [1, POSTINGS].map((count) => {
    const input = writeLines(join(setup.scratch, "postings.jsonl"), postings.slice(0, count));
    return [cpuOf(setup, "extract", input), cpuOf(setup, "extract", input, ...ESCO)];
  });
  return [
    {
      measure: "cold start of extract, CPU seconds: plain; with ESCO",
      metier: `${start.toFixed(2)}; ${startWithEsco.toFixed(2)}`,
    },
    {
      measure: "extract with ESCO, % of plain extract's speed",
      metier: (100 * (plain - start)) / (withEsco - startWithEsco),
    },
  ];
}

/** Micro F1 of the ESCO skills that `extract` links in the test sentences, against their gold skills. */
function linkFigure(setup: Setup, flags: string[]): Figure {
  const rows = SETS.flatMap((set) => jsonLines<Row & { skills: string[] }>(dataFile(setup, `linking/${set}`, "test")));
  const input = writeLines(
    join(setup.scratch, "sentences.jsonl"),
    rows.map(({ text }) => ({ text })),
  );
  cpuOf(setup, "extract", input, ...ESCO, ...flags);
  let [hits, total] = [0, 0];
  for (const [i, { skills }] of jsonLines<Extraction>(join(setup.scratch, "output.jsonl")).entries()) {
    const found = skills.filter(({ taxonomy, evidence }) => taxonomy === "esco-skills" && evidence === "stated");
    hits += found.filter(({ label }) => rows[i].skills.includes(label)).length;
    total += found.length + rows[i].skills.length;
  }
  return {
    measure: ["extract's ESCO links in both test sets, micro F1", ...flags].join(" "),
    metier: (200 * hits) / total,
  };
}

/** Character F1 on the model-labelled German postings, beside that of the default method. */
function lookupFigure(setup: Setup): Figure {
  const gold = dataFile(setup, "labelled/de-spans", "dev");
  const [lookup, tagger] = [["--method", "lookup"], []].map(
    (flags) => scored(setup, "spans", gold, metier("extract", gold, ...ESCO, ...flags)).char_f1,
  );
  return { measure: "labelled/de-spans, character F1: --method lookup; default", metier: `${lookup}; ${tagger}` };
}

const benchmark: Benchmark = async (setup) => {
  const esco = join(setup.data, "taxonomies/esco");
  measured(setup, metier("taxonomy", "add", "esco", esco, "--of", "skills"), join(setup.scratch, "added"));
  const golds = SETS.map((set) => dataFile(setup, `linking/${set}`, "test"));
  const timed = timedRows(setup);
  const peer = await runPeer(setup, DEFAULT_ENCODER, golds.map(jsonLines<Row>), timed);
  const rate = rankRate(setup, timed);
  const figures = golds.flatMap((gold, i) =>
    [[], ["--accurate"], ["--method", "lookup"]].map((flags) => ({
      measure: [`linking/${SETS[i]} test, RP@5`, ...flags].join(" "),
      metier: scored(setup, "linking", gold, metier("rank", gold, ...ESCO, ...flags, "--threads", "1"))["rp@5"],
      peer: `sentence-transformers ${peer.scores[i]}`,
    })),
  );
  return [
    ...figures,
    {
      measure: "rank against ESCO, sentences a CPU second",
      metier: `${rate.toFixed(0)} (${(rate / peer.rate).toFixed(1)}x)`,
      peer: `sentence-transformers ${peer.rate.toFixed(0)}`,
    },
    ...[[], ["--accurate"]].map((flags) => linkFigure(setup, flags)),
    ...extractCosts(setup),
    lookupFigure(setup),
  ];
};

export default benchmark;
