import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Posting } from "../src/record.ts";
import type { AnalysisView } from "../src/server/analyse/analysis.ts";
import { type Benchmark, type Figure, jsonLines, measured, metier, type Setup, writeLines } from "./harness.ts";
import { type Call, withServer } from "./support/server.ts";

const [POSTINGS, CLIENTS, THREADS, LONG_FILE] = [3000, 32, "2", 100_000];

const quantile = (values: number[], share: number): string =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))].toFixed(0);

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Postings a second, and each request's milliseconds. */
async function load(call: Call, postings: Posting[], clients: number): Promise<{ rate: number; times: number[] }> {
  const [bodies, times] = [postings.map((posting) => JSON.stringify({ postings: [posting] })), [] as number[]];
  async function client(): Promise<void> {
    while (bodies.length > 0) times.push(await timed(() => call("extract", bodies.pop())));
  }
  const all = await timed(() => Promise.all(Array.from({ length: clients }, client)));
  return { rate: (1000 * postings.length) / all, times };
}

async function startFile(call: Call, file: string): Promise<{ id: string; reach: (rows: number) => Promise<boolean> }> {
  const { id } = await call<AnalysisView>("analyses?name=postings.jsonl", readFileSync(file));
  await call(`analyses/${id}/run`, "{}");
  /** Waits for so many rows, and says whether the run is still going. */
  async function reach(rows: number): Promise<boolean> {
    for (; ; await sleep(250)) {
      const { progress, error } = await call<AnalysisView>(`analyses/${id}`);
      if (error) throw new Error(error);
      if (!progress || progress.rows >= rows) return progress !== undefined;
    }
  }
  return { id, reach };
}

async function throughput(setup: Setup, postings: Posting[]): Promise<Figure[]> {
  const file = writeLines(join(setup.scratch, "postings.jsonl"), postings);
  const wallOf = (input: string) =>
    measured(setup, metier("extract", input, "--threads", THREADS), join(setup.scratch, "output.jsonl")).wall;
  // The server is warm, so the command's start is taken off.
  const start = wallOf(writeLines(join(setup.scratch, "one.jsonl"), postings.slice(0, 1)));
  const command = postings.length / (wallOf(file) - start);
  return withServer(setup, THREADS, async ({ call }) => {
    const alone = await load(call, postings, CLIENTS);
    const single = await load(call, postings.slice(0, 200), 1);
    const { id, reach } = await startFile(call, writeLines(file, Array(5).fill(postings).flat()));
    await reach(1);
    const [beside, singleBeside] = [
      await load(call, postings.slice(0, 1000), CLIENTS),
      await load(call, postings.slice(0, 200), 1),
    ];
    if (!(await reach(1))) throw new Error("The file job ended before the requests did");
    await call(`analyses/${id}/cancel`, "{}");
    const spread = ({ times }: typeof alone) => `${quantile(times, 0.5)}, ${quantile(times, 0.99)}`;
    return [
      {
        measure: `${CLIENTS} clients sending one posting each, on ${THREADS} cores: postings a second`,
        metier: `${alone.rate.toFixed(0)} (${((100 * alone.rate) / command).toFixed(0)}%)`,
        peer: `the command ${command.toFixed(0)}`,
      },
      { measure: "the same beside a file job", metier: beside.rate.toFixed(0) },
      { measure: "one client: median and 99th percentile, ms", metier: spread(single) },
      { measure: "the same beside a file job", metier: spread(singleBeside) },
    ];
  });
}

/** The table's speed depends on the number of rows and not on their texts, which are cut short. */
function browsing(setup: Setup, postings: Posting[]): Promise<Figure[]> {
  const rows = Array.from({ length: LONG_FILE }, (_, i) => {
    const { title, text = "" } = postings[i % postings.length];
    return { id: `${i}`, title, text: text.slice(text.length / 2).slice(0, 150) };
  });
  return withServer(setup, THREADS, async ({ call }) => {
    const { id, reach } = await startFile(call, writeLines(join(setup.scratch, "long.jsonl"), rows));
    await reach(Infinity);
    const [first, times] = [await timed(() => call(`analyses/${id}/rows`)), [] as number[]];
    for (const query of ["from=99950", "search=senior+sales", "code=25", "only=unsure", "order=confidence"]) {
      times.push(await timed(() => call(`analyses/${id}/rows?${query}`)));
    }
    const charts = await timed(() => call(`analyses/${id}/summary`));
    return [
      { measure: "100,000 short postings: opening the table, ms", metier: first.toFixed(0) },
      { measure: "filtering it: median and slowest, ms", metier: `${quantile(times, 0.5)}, ${quantile(times, 1)}` },
      { measure: "counting its charts, seconds", metier: (charts / 1000).toFixed(1) },
    ];
  });
}

const benchmark: Benchmark = async (setup) => {
  const postings = jsonLines<Posting>(join(setup.data, "postings", "en.jsonl.gz"))
    .slice(0, POSTINGS)
    .map(({ id, title, text }) => ({ id, title, text }));
  return [...(await throughput(setup, postings)), ...(await browsing(setup, postings))];
};

export default benchmark;
