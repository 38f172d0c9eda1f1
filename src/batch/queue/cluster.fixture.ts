import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { Redis } from "ioredis";
import { vi } from "vitest";
import { MAIN, toLines, workspace } from "../../cli/command.fixture.ts";
import { createHandler } from "../job.ts";
import { startServer } from "./server.fixture.ts";

const TEXTS = [
  "You plan menus.",
  "Sie kennen DATEV.",
  "Je last met TIG.",
  "熟悉React。",
  "A lone \ud83d half and SQL.",
];

/** `marks` puts a word into the texts of some rows. */
export const postings = (count, marks = {}) =>
  Array.from({ length: count }, (_, i) => ({
    id: `job${i}`,
    title: "Cook",
    text: `${TEXTS[i % TEXTS.length]} ${marks[i] ?? ""}`,
    batch: i % 7,
  }));

/** Loaded into a worker's processes, where it acts on the marks in the rows that they are sent. */
const FAULTS = `
const fs = require("node:fs");
const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
const emit = process.emit;
process.emit = function (event, message) {
  const text = event === "message" ? JSON.stringify(message) : "";
  if (text.includes("CRASHES")) process.kill(process.pid, "SIGKILL");
  if (text.includes("HANGS")) for (const parent = process.ppid; process.ppid === parent; ) pause();
  if (text.includes("WAITS")) for (fs.writeFileSync("reached", ""); fs.existsSync("gate"); ) pause();
  return emit.apply(this, arguments);
};`;

export const until = (check) => vi.waitUntil(check, { timeout: 300_000, interval: 50 });

/** A server, a folder with `jobs.jsonl`, and real processes in it. All end with the test. */
export async function cluster({ onTestFinished, onTestFailed }, rows, ...settings) {
  const server = await startServer(...settings);
  const space = workspace({ "jobs.jsonl": toLines(rows), "faults.cjs": FAULTS, gate: "" });
  const runs = [];
  onTestFailed(() => console.error(runs.map(({ stderr }) => stderr).join("---\n")));
  onTestFinished(async () => {
    for (const { child } of runs) child.kill("SIGKILL");
    rmSync(space.folder, { recursive: true, force: true });
    await server.stop();
  });

  function start(args, env = {}) {
    const child = spawn(process.execPath, [MAIN, ...args.split(" ")], {
      ...space.options,
      env: { ...space.options.env, ...env },
    });
    const run = { child, stdout: "", stderr: "", status: once(child, "close").then(([status]) => status) };
    runs.push(run);
    for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (data) => (run[name] += data));
    return Object.assign(run, { says: (pattern) => until(() => pattern.test(run.stderr)) });
  }

  async function ask(question, url = server.url) {
    const redis = new Redis(url);
    return question(redis).finally(() => redis.disconnect());
  }

  return {
    ...space,
    server,
    start,
    ask,
    worker: (args = "", env = {}) =>
      start(`worker --queue ${server.url} --threads 1 ${args}`.trim(), { NODE_OPTIONS: "-r ./faults.cjs", ...env }),
    coordinator: (args = "extract jobs.jsonl") => start(`${args} --queue ${server.url}`),
    /** A worker has the row that is marked WAITS, and holds it until `open`. */
    reached: () => until(() => existsSync(space.path("reached"))),
    open: () => rmSync(space.path("gate")),
    read: (name) => readFileSync(space.path(name), "utf8"),
    /** All that the server holds, as one text. */
    contents: (url) =>
      ask(async (redis) => {
        await redis.config("SET", "rdbcompression", "no");
        const keys = await redis.keys("*");
        return (await Promise.all(keys.map((key) => redis.dump(key)))).join();
      }, url),
  };
}

const handlers = new Map();

/** What a local run gives for rows in `jobs.jsonl`. It is made in this process, which spares the tests a start each. */
export async function localRun(rows, job = { verb: "extract", options: {} }) {
  const key = JSON.stringify(job);
  if (!handlers.has(key)) handlers.set(key, createHandler(job));
  const { lines } = await (await handlers.get(key))(
    rows.map(({ id, title, text }, i) => ({
      id,
      source: { file: "jobs.jsonl", row: i + 1 },
      posting: { id, title, text },
    })),
  );
  return lines.map((line) => `${line}\n`).join("");
}
