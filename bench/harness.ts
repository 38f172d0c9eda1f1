import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { packaged } from "../src/paths.ts";
import { cached, jsonLines } from "../training/data.ts";

export { jsonLines };

export type Setup = {
  /** The data folder. Its parent holds score.py and peers/. */
  data: string;
  /** A Python that has the peers' packages. */
  python: string;
  /** A folder in which npm has installed the JavaScript peer. */
  npm: string;
  /** An empty folder for this run, which is also METIER_HOME. */
  scratch: string;
  /** For `timings` and `memory`: which rows to run, and on how many postings. */
  rows?: RegExp;
  sizes?: string[];
};

/** One row of the results. */
export type Figure = { measure: string; metier: number | string; peer?: string };

/** Gives figures, or a table of its own in Markdown. */
export type Benchmark = (setup: Setup) => Promise<Figure[] | string>;

/** `cpu` counts every process; `megabytes` is the peak of the largest. */
export type Cost = { cpu: number; wall: number; megabytes: number };

const MEASURE = `import resource, subprocess, sys
status = subprocess.call(sys.argv[2:])
use = resource.getrusage(resource.RUSAGE_CHILDREN)
open(sys.argv[1], "w").write(f"{use.ru_utime + use.ru_stime} {use.ru_maxrss / 1024}")
sys.exit(status)`;

/** Runs a command with its standard output in a file. Node can't ask for a child's resource use; Python can. */
export function measured({ python, scratch }: Setup, command: string[], output: string): Cost {
  const [report, file, started] = [join(scratch, "cost"), openSync(output, "w"), performance.now()];
  const threads = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
  // Where bytecode isn't kept, a Python peer would compile its libraries at every start.
  const env = { ...process.env, ...threads, METIER_HOME: scratch, PYTHONDONTWRITEBYTECODE: "" };
  const { status, stderr, error } = spawnSync(python, ["-c", MEASURE, report, ...command], {
    env,
    stdio: ["ignore", file, "pipe"],
    maxBuffer: 2 ** 28,
  });
  closeSync(file);
  if (status !== 0) throw new Error(`${command.join(" ")} failed: ${error?.message ?? stderr}`);
  const [cpu, megabytes] = readFileSync(report, "utf8").split(" ").map(Number);
  return { cpu, megabytes, wall: (performance.now() - started) / 1000 };
}

/** What a command prints, as rows. */
export function printed<Row>(setup: Setup, command: string[]): Row[] {
  const output = join(setup.scratch, "printed.jsonl");
  measured(setup, command, output);
  return jsonLines(output);
}

/** The cost of the first row alone and of all rows, and from those the rows a CPU second after the start. */
export function timed(setup: Setup, command: (input: string) => string[], rows: object[]) {
  const [all, start] = [rows, rows.slice(0, 1)].map((part) =>
    measured(setup, command(writeLines(join(setup.scratch, "timed.jsonl"), part)), join(setup.scratch, "output.jsonl")),
  );
  return { start, all, rate: (rows.length - 1) / (all.cpu - start.cpu) };
}

/** The built command. */
export const metier = (...args: string[]): string[] => [process.execPath, packaged("dist/cli/main.js"), ...args];

/** The flags of `--accurate`, with the encoder that training has fetched. */
export const ACCURATE = ["--accurate", ...(existsSync(cached("encoder")) ? ["--encoder", cached("encoder")] : [])];

export const peer = ({ python, data }: Setup, script: string, ...args: string[]): string[] => [
  python,
  join(data, "..", "peers", script),
  ...args,
];

export const dataFile = ({ data }: Setup, set: string, split: string): string => join(data, set, `${split}.jsonl.gz`);

export function writeLines(path: string, rows: object[]): string {
  const text = rows.map((row) => `${JSON.stringify(row)}\n`).join("");
  writeFileSync(path, path.endsWith(".gz") ? gzipSync(text) : text);
  return path;
}

/** The figures of the reference scorer. */
export function score(setup: Setup, task: string, gold: string, predictions: string): Record<string, number> {
  const output = join(setup.scratch, "score.json");
  measured(setup, [setup.python, join(setup.data, "..", "score.py"), task, gold, predictions], output);
  return JSON.parse(readFileSync(output, "utf8"));
}

/** Scores rows that are in memory. */
export const scoreRows = (setup: Setup, task: string, gold: object[], predictions: object[]): Record<string, number> =>
  score(
    setup,
    task,
    writeLines(join(setup.scratch, "gold.jsonl"), gold),
    writeLines(join(setup.scratch, "predictions.jsonl"), predictions),
  );

/** Runs a command and scores what it prints. */
export function scored(setup: Setup, task: string, gold: string, command: string[]): Record<string, number> & Cost {
  const predictions = join(setup.scratch, "predictions.jsonl");
  const cost = measured(setup, command, predictions);
  return { ...score(setup, task, gold, predictions), ...cost };
}
