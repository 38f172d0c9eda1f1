import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { startServer } from "../src/batch/queue/server.fixture.ts";
import type { Posting } from "../src/record.ts";
import { type Benchmark, jsonLines, measured, metier, writeLines } from "./harness.ts";

const [POSTINGS, LANGUAGES] = [3000, ["en", "de", "nl"]];

/** The server's own account of its CPU seconds, its traffic in bytes, and its peak memory. */
async function serverUse(redis: Redis): Promise<{ cpu: number; bytes: number; peak: number }> {
  const info = await redis.info();
  const field = (name: string): number => Number(new RegExp(`^${name}:(.*)`, "m").exec(info)?.[1]);
  return {
    cpu: field("used_cpu_user") + field("used_cpu_sys"),
    bytes: field("total_net_input_bytes") + field("total_net_output_bytes"),
    peak: field("used_memory_peak"),
  };
}

/** Each cost is that of the long file less that of one posting, which leaves out the start. */
const benchmark: Benchmark = async (setup) => {
  const postings = LANGUAGES.flatMap((language) =>
    jsonLines<Posting>(join(setup.data, "postings", `${language}.jsonl.gz`)).slice(0, POSTINGS / LANGUAGES.length),
  ).map(({ title, text }) => ({ title, text }));
  const path = (name: string): string => join(setup.scratch, name);
  const [one, all] = [writeLines(path("one.jsonl"), postings.slice(0, 1)), writeLines(path("all.jsonl"), postings)];
  const each = (long: number, short: number): number => (long - short) / (postings.length - 1);
  const cpuOf = (output: string, ...args: string[]): number =>
    measured(setup, metier("extract", ...args), path(output)).cpu;
  const local = each(cpuOf("local", all, "--threads", "1"), cpuOf("first", one, "--threads", "1"));

  const server = await startServer();
  const redis = new Redis(server.url);
  const [node, ...args] = metier("worker", "--queue", server.url, "--threads", "1");
  const worker = spawn(node, args, { env: { ...process.env, METIER_HOME: setup.scratch }, stdio: "ignore" });
  try {
    const short = cpuOf("first", one, "--queue", server.url);
    const before = await serverUse(redis);
    const coordinator = each(cpuOf("queued", all, "--queue", server.url), short);
    const after = await serverUse(redis);
    if (!readFileSync(path("queued")).equals(readFileSync(path("local")))) throw new Error("The outputs differ");
    const serving = each(after.cpu, before.cpu);
    const milliseconds = (seconds: number): string => (1000 * seconds).toFixed(3);
    return [
      { measure: "a local run: CPU ms a posting", metier: milliseconds(local) },
      { measure: "the coordinator: CPU ms a posting", metier: milliseconds(coordinator) },
      { measure: "the server: CPU ms a posting", metier: milliseconds(serving) },
      { measure: "the server: kB in and out a posting", metier: each(after.bytes, before.bytes) / 1000 },
      { measure: "the server: peak MB", metier: after.peak / 1e6 },
      { measure: "postings a second that one core of the coordinator passes", metier: (1 / coordinator).toFixed(0) },
      { measure: "worker threads that this feeds", metier: (local / Math.max(coordinator, serving)).toFixed(0) },
    ];
  } finally {
    if (worker.kill()) await once(worker, "exit");
    redis.disconnect();
    await server.stop();
  }
};

export default benchmark;
