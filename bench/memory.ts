import { rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { count } from "../src/cli/terminal.ts";
import { type Benchmark, type Figure, metier, type Setup } from "./harness.ts";
import { type Peaks, useOf } from "./support/processes.ts";
import { postingSupply, type Supply, streamLines } from "./support/short-postings.ts";

/** Each long run is so many times the short one. */
const RUNS = [
  { format: "JSON Lines", extension: "jsonl", times: 10 },
  { format: "CSV", extension: "csv", times: 2 },
  { format: "Parquet", extension: "parquet", times: 2 },
];

/** The start of the long run serves as the short one: it ends at the first line of progress beyond `few` rows. */
async function figuresOf(setup: Setup, { short }: Supply, few: number, run: (typeof RUNS)[number]): Promise<Figure[]> {
  const [many, output] = [few * run.times, join(setup.scratch, `records.${run.extension}`)];
  const input = await streamLines(join(setup.scratch, "postings.jsonl"), short(many));
  let start: (Peaks & { rows: number }) | undefined;
  const whole = await useOf(setup, metier("extract", input, "-o", output), (line, peaks) => {
    const rows = Number(/^([\d,]+) rows\b/.exec(line)?.[1].replaceAll(",", ""));
    if (rows >= few) start ??= { ...peaks, rows };
  });
  rmSync(output);
  if (!start) throw new Error("The command printed no count of rows");
  const measure = (rows: number): string =>
    `\`extract\` into ${run.format} on ${availableParallelism()} threads, ${count(rows)} postings: peak MB of the largest process, of all`;
  const shown = ({ largest, all }: Peaks): string => `${count(largest)}; ${count(all)}`;
  return [
    { measure: measure(start.rows), metier: shown(start) },
    { measure: measure(many), metier: `${shown(whole)} (${(whole.all / start.all).toFixed(2)}x)` },
  ];
}

/** `--sizes` sets the short run's postings, and `--rows` picks formats. */
const benchmark: Benchmark = async (setup) => {
  const [supply, few] = [postingSupply(setup), Number(setup.sizes?.[0] ?? 100_000)];
  const figures: Figure[] = [];
  for (const run of RUNS.filter(({ format }) => setup.rows?.test(format) ?? true))
    figures.push(...(await figuresOf(setup, supply, few, run)));
  return figures;
};

export default benchmark;
