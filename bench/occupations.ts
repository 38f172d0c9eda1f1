import { join } from "node:path";
import { calibrationError, type Outcome } from "../src/learn/calibrate.ts";
import type { PostingRecord } from "../src/record.ts";
import { cached } from "../training/data.ts";
import {
  type Benchmark,
  dataFile,
  type Figure,
  jsonLines,
  measured,
  metier,
  peer,
  type Setup,
  score,
  scored,
  writeLines,
} from "./harness.ts";

type Coded = { id: string; code: string; kldb?: string };

/** For each set of titles: the blend's weights were chosen on every nth row, from the first. */
const CHOSEN_ON = { jobbert: 10, "melo-de": 2, "melo-nl": 2, "melo-en": 2 };
const ENCODER = cached("encoder");
/** The transformer is slow, so it reads a sample of the rows that no setting was chosen on. */
const ACCURATE_ROWS = 400;

const rank = (file: string, taxonomy: string, ...more: string[]): string[] =>
  metier("rank", file, "--taxonomy", taxonomy, "--threads", "1", ...more);
const extract = (file: string, ...more: string[]): string[] => metier("extract", file, "--threads", "1", ...more);
const percent = (outcomes: Outcome[], of: (outcome: Outcome) => number): string =>
  ((100 * outcomes.reduce((sum, outcome) => sum + of(outcome), 0)) / outcomes.length).toFixed(1);
const summary = (outcomes: Outcome[]): string =>
  `${percent(outcomes, ({ right }) => Number(right))} right, ${percent(outcomes, ({ chance }) => chance)} claimed`;

function add(setup: Setup, kind: string, path: string, name: string): number {
  const command = metier("taxonomy", "add", kind, join(setup.data, path), "--name", name, "--of", "occupations");
  return measured(setup, command, join(setup.scratch, "added")).cpu;
}

function titles(setup: Setup, set: string, nth: number): Figure[] {
  const [dev, candidates] = [dataFile(setup, `titles/${set}`, "dev"), `titles/${set}/candidates.csv.gz`];
  add(setup, "csv", candidates, set);
  const ranking = join(setup.scratch, "ranking.jsonl");
  measured(setup, rank(dev, set), ranking);
  const others = jsonLines<object>(dev).filter((_, i) => i % nth > 0);
  const step = Math.ceil(others.length / ACCURATE_ROWS);
  const unseen = writeLines(join(setup.scratch, "unseen.jsonl"), others);
  const sample = writeLines(
    join(setup.scratch, "sample.jsonl"),
    others.filter((_, i) => i % step === 0),
  );
  const mrrOn = (gold: string): number => score(setup, "titles", gold, ranking).mrr;
  const tfidf = scored(setup, "titles", dev, peer(setup, "tfidf.py", "match", join(setup.data, candidates), dev));
  const accurate = scored(setup, "titles", sample, rank(sample, set, "--encoder", ENCODER));
  return [
    { measure: `${set}, MRR`, metier: mrrOn(dev), peer: `character TF-IDF ${tfidf.mrr}` },
    { measure: `${set}, MRR on rows that no weight was chosen on`, metier: mrrOn(unseen) },
    {
      measure: `${set}, MRR with --accurate, on a sample of those`,
      metier: accurate.mrr,
      peer: `default ${mrrOn(sample)}`,
    },
  ];
}

/** No label is learnt from, so the train split is scored too; the blend's weights were chosen on part of it. */
function againstWecos(setup: Setup, set: string, taxonomy: string, ...more: string[]): Figure[] {
  return ["dev", "train"].map((split) => {
    const gold = dataFile(setup, `codes/${set}`, split);
    const accuracy = (...method: string[]) =>
      scored(setup, "codes", gold, rank(gold, taxonomy, "--top", "1", ...more, ...method)).accuracy;
    const measure = `${set} ${split}, accuracy with ${taxonomy}`;
    return { measure, metier: accuracy(), peer: `WE-cos ${accuracy("--method", "wecos")}` };
  });
}

function confidences(setup: Setup, name: string, split: string, taxonomy: string): Figure[] {
  const [set, file] = [`${name} ${split}`, dataFile(setup, `codes/${name}`, split)];
  const rows = jsonLines<Coded>(file);
  const output = join(setup.scratch, "records.jsonl");
  measured(setup, extract(file, "--taxonomy", taxonomy), output);
  const [codes, levels]: Outcome[][] = [[], []];
  for (const [i, { occupations }] of jsonLines<PostingRecord>(output).entries()) {
    const [found, gold] = [occupations[taxonomy], rows[i].kldb ?? rows[i].code];
    if (found) codes.push({ chance: found.confidence, right: gold.startsWith(found.code) });
    if (found?.level) levels.push({ chance: found.level.confidence, right: gold.endsWith(found.level.code) });
  }
  return [
    { measure: `${set}, % given a code of ${taxonomy}`, metier: (100 * codes.length) / rows.length },
    { measure: `${set}, % of those codes`, metier: summary(codes) },
    { measure: `${set}, calibration error in points`, metier: 100 * calibrationError(codes) },
    ...(levels.length > 0 ? [{ measure: `${set}, % of level digits`, metier: summary(levels) }] : []),
  ];
}

function costs(setup: Setup): Figure[] {
  const adding = add(setup, "esco", "taxonomies/esco", "esco");
  const postings = jsonLines<object>(join(setup.data, "postings/en.jsonl.gz")).slice(0, 1001);
  const cpu = (rows: object[], ...more: string[]): number => {
    const file = writeLines(join(setup.scratch, "postings.jsonl"), rows);
    return measured(setup, extract(file, ...more), join(setup.scratch, "records.jsonl")).cpu;
  };
  const [plain, esco] = [[], ["--taxonomy", "esco"]].map((options) => {
    const start = cpu(postings.slice(0, 1), ...options);
    return { start, each: cpu(postings, ...options) - start };
  });
  return [
    { measure: "adding ESCO's occupations, CPU seconds", metier: adding },
    {
      measure: "extract with them, cold start in CPU seconds",
      metier: esco.start.toFixed(2),
      peer: `without ${plain.start.toFixed(2)}`,
    },
    { measure: "extract with them, CPU ms a posting", metier: esco.each, peer: `without ${plain.each.toFixed(1)}` },
  ];
}

const benchmark: Benchmark = async (setup) => {
  for (const kind of ["isco", "kldb"]) add(setup, kind, `taxonomies/${kind}`, kind);
  add(setup, "csv", "codes/ssoc-en/classes.csv.gz", "ssoc");
  return [
    ...Object.entries(CHOSEN_ON).flatMap(([set, nth]) => titles(setup, set, nth)),
    ...againstWecos(setup, "hahu-en", "isco-08"),
    ...againstWecos(setup, "hahu-en", "isco"),
    ...againstWecos(setup, "jobsuche-de", "kldb", "--level", "3"),
    ...["dev", "train"].flatMap((split) => [
      ...confidences(setup, "hahu-en", split, "isco"),
      ...confidences(setup, "jobsuche-de", split, "kldb"),
    ]),
    ...confidences(setup, "ssoc-en", "dev", "ssoc"),
    ...costs(setup),
  ];
};

export default benchmark;
