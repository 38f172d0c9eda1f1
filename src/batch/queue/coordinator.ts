import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import { MetierError } from "../../errors.ts";
import { checksumOf } from "../../learn/model-file.ts";
import { type Job, type JobRow, jobSerialiser } from "../job.ts";
import type { Executor } from "../pool.ts";
import type { RunOptions } from "../run.ts";
import { briefly, connect, isPassing } from "./connection.ts";
import { watchCrew } from "./crew.ts";
import * as keys from "./keys.ts";
import { offerOf } from "./offer.ts";
import { type Attempt, withRetries } from "./retry.ts";

type Options = Pick<RunOptions, "output" | "onNotice" | "signal"> & { queue: string };

/** A chunk that awaits its answer. It has a `ticket` while the server is thought to hold it. */
type Pending = {
  rows: JobRow[];
  ticket?: string;
  isSending?: boolean;
  resolve: (outcome: keys.Outcome) => void;
  reject: (error: unknown) => void;
};

const ROUND_MS = 500;
/** Chunks under way for each thread of the workers, and for a first worker to find. */
const [CHUNKS_EACH, SPARE_CHUNKS] = [3, 2];

/** Runs into one file share the start of their names, so that each can clear away what a killed one has left. */
const familyOf = (output: Options["output"]): string =>
  checksumOf(typeof output === "string" ? `${hostname()} ${resolve(output)}` : randomUUID()).slice(0, 16);

/**
 * Hands a job's chunks to the workers of a queue. The server is trusted with nothing: each chunk stays here until its
 * answer has come, and is handed out again when its ticket is gone without one.
 */
export async function coordinate(job: Job, { queue: url, output, onNotice, signal }: Options): Promise<Executor> {
  const offer = await offerOf(job);
  const serialise = await jobSerialiser(job);
  const { redis, name, failure } = await connect(url, onNotice);
  const listener = redis.duplicate().on("error", () => {});
  const family = familyOf(output);
  const run = `${family}-${randomUUID()}`;
  const queue = new Queue<keys.Ticket>(run, {
    connection: redis,
    prefix: keys.PREFIX,
    // Its check warns of an eviction policy, which costs only time here.
    skipVersionCheck: true,
    streams: { events: { maxLen: 100 } },
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  }).on("error", () => {});
  const crew = watchCrew(name, performance.now(), onNotice);
  const pending = new Map<string, Pending>();
  const stop = new AbortController();
  let serial = 0;
  let lastRound: Promise<void> | undefined;
  let closing: Promise<void> | undefined;

  function fail(reason: unknown): void {
    stop.abort(reason);
    for (const { reject } of pending.values()) reject(stop.signal.reason);
    pending.clear();
  }

  function onError(error: unknown): void {
    if (!isPassing(error)) fail(error instanceof MetierError ? error : failure(error));
  }

  async function handOut(chunk: string, entry: Pending, isUrgent: boolean): Promise<void> {
    Object.assign(entry, { ticket: `${chunk}-${serial++}`, isSending: true });
    try {
      await keys.putChunk(redis, run, chunk, entry.rows);
      // The output waits for a chunk that comes round again.
      if (!stop.signal.aborted) await queue.add("chunk", { chunk }, { jobId: entry.ticket, lifo: isUrgent });
    } catch (error) {
      onError(error);
    }
    entry.isSending = false;
  }

  const attempt: Attempt = (rows, isRetry) =>
    new Promise((resolve, reject) => {
      stop.signal.throwIfAborted();
      const [chunk, entry] = [String(serial++), { rows, resolve, reject }];
      pending.set(chunk, entry);
      handOut(chunk, entry, isRetry);
    });

  function settle(answer: keys.Answer): void {
    pending.get(answer.chunk)?.resolve(answer);
    pending.delete(answer.chunk);
  }

  /** A worker answers before it gives up its ticket. So the tickets are listed first, and the answers taken after. */
  async function round(): Promise<void> {
    await keys.renewRun(redis, run, offer);
    const sent = [...pending].filter(([, { isSending }]) => !isSending);
    const held = new Set<string | undefined>(await queue.getRanges(["waiting", "active"], 0, -1));
    const { answers, reports } = await keys.takeMail(redis, run);
    answers.forEach(settle);
    crew.update(reports, performance.now());
    for (const [chunk, entry] of sent.reverse())
      if (pending.has(chunk) && !held.has(entry.ticket)) handOut(chunk, entry, true);
  }

  async function listen(): Promise<void> {
    for (const old of await keys.listRuns(redis)) if (old.startsWith(family)) await keys.endRun(redis, old);
    for (let due = 0; !stop.signal.aborted; ) {
      try {
        if (performance.now() >= due) {
          lastRound = round();
          await lastRound;
          due = performance.now() + ROUND_MS;
        }
        const answer = await keys.nextAnswer(listener, run);
        if (answer) settle(answer);
      } catch (error) {
        onError(error);
        await sleep(ROUND_MS, undefined, stop).catch(() => {});
      }
    }
  }
  listen().catch((error) => fail(failure(error)));

  async function leave(): Promise<void> {
    signal?.removeEventListener("abort", close);
    fail(signal?.reason);
    listener.disconnect();
    // A round under way would announce the run again.
    await briefly(Promise.allSettled([lastRound]).then(() => keys.endRun(redis, run)));
    await briefly(queue.close());
    redis.disconnect();
  }

  function close(): Promise<void> {
    closing ??= leave();
    return closing;
  }
  if (signal?.aborted) close();
  else signal?.addEventListener("abort", close);

  return {
    handle: (rows) => withRetries(attempt, rows, serialise),
    room: () => SPARE_CHUNKS + CHUNKS_EACH * crew.threads(),
    close,
  };
}
