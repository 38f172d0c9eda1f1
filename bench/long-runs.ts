import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { echoArguments } from "../src/batch/resume.fixture.ts";
import { type Benchmark, type Figure, measured, writeLines } from "./harness.ts";

const SIZES = [100_000, 1_000_000];

/** The way from reader to writer alone: tiny rows, and no model. */
const longRuns: Benchmark = async (setup) => {
  const at = (name: string): string => join(setup.scratch, name);
  const inputs = SIZES.map((length) =>
    writeLines(
      at(`${length}.jsonl`),
      Array.from({ length }, (_, i) => ({ id: `j${i}`, title: `Cook ${i}` })),
    ),
  );
  const figures: Figure[] = [];
  for (const format of ["jsonl", "csv", "parquet"]) {
    const output = at(`out.${format}`);
    const peaks = inputs.map((input) => {
      measured(setup, [process.execPath, ...echoArguments({ output, quiet: true }, input)], at("counts"));
      rmSync(output);
      return Math.round(JSON.parse(readFileSync(at("counts"), "utf8")).kilobytes / 1024);
    });
    figures.push({ measure: `peak MB into ${format}, 100,000 and 1,000,000 rows`, metier: peaks.join(", ") });
  }
  return figures;
};

export default longRuns;
