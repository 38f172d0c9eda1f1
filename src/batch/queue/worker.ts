import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { availableParallelism, hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { kindOfModel } from "../../learn/model-file.ts";
import { checkCount, checkList, checkOptions } from "../../options.ts";
import * as keys from "./keys.ts";
import type { Shift } from "./shift.ts";

export type WorkerOptions = {
  /** The URL of a Redis or Valkey server. */
  queue: string;
  /** All cores by default. */
  threads?: number;
  /** This machine's copies of trained models. A run's models are found among them by checksum. */
  models?: string[];
  /** This machine's copy of the transformer, in place of the one that is fetched on first use. */
  encoder?: string;
  /** The seconds after which a chunk counts as hung. */
  timeout?: number;
  onNotice?: (message: string) => void;
};

export type QueueWorker = {
  /** Gives back the chunks under way, and ends the worker's processes. */
  close: () => Promise<void>;
};

export const DEFAULT_TIMEOUT = 300;
const BEAT_MS = 500;

/** Works for every run on a queue's server whose models this machine has, until it is closed. */
export async function startWorker(options: WorkerOptions): Promise<QueueWorker> {
  checkOptions(options, ["queue", "threads", "models", "encoder", "timeout", "onNotice"]);
  const { threads = availableParallelism(), models = [], encoder, timeout = DEFAULT_TIMEOUT, onNotice } = options;
  checkCount("threads", threads);
  checkCount("timeout", timeout);
  checkList("models", models);
  models.forEach(kindOfModel);
  if (encoder !== undefined) (await import("../../learn/encoder.ts")).checkEncoderFolder(encoder);
  const [{ briefly, connect, isPassing }, { startShift }, { startSlots }] = await Promise.all([
    import("./connection.ts"),
    import("./shift.ts"),
    import("./slots.ts"),
  ]);
  const { redis, name: server, failure } = await connect(options.queue, onNotice);
  const [id, name] = [randomUUID(), `${hostname()}:${process.pid}`];
  const holdings = { models, encoder, links: join(tmpdir(), `metier-worker-${id}`) };
  const slots = startSlots(threads, timeout);
  const shifts = new Map<string, Shift>();
  const stop = new AbortController();

  /** Whoever finds a run over clears it away: its coordinator may have been killed. */
  async function leave(run: string): Promise<void> {
    const shift = shifts.get(run);
    shifts.delete(run);
    await shift?.end();
    await keys.sweepRun(redis, run);
  }

  async function beat(): Promise<void> {
    for (const run of new Set([...shifts.keys(), ...(await keys.listRuns(redis))])) {
      const offer = shifts.has(run) ? null : await keys.readOffer(redis, run);
      if (stop.signal.aborted) return;
      if (offer) shifts.set(run, startShift(run, offer, { redis, slots, threads, holdings, onNotice }));
      const isOn = await keys.putReport(redis, run, id, { name, threads, ...shifts.get(run)?.standing() });
      if (!isOn) leave(run).catch(() => {});
    }
  }

  async function keepBeating(): Promise<void> {
    for (let said = ""; !stop.signal.aborted; await sleep(BEAT_MS, undefined, stop).catch(() => {})) {
      await beat().catch((error) => {
        const { message } = failure(error);
        if (message !== said && !isPassing(error) && !stop.signal.aborted) onNotice?.(message);
        said = message;
      });
    }
  }
  onNotice?.(`Waiting for work at ${server}, with ${threads} ${threads === 1 ? "thread" : "threads"}.`);
  keepBeating();

  return {
    async close() {
      stop.abort();
      await briefly(Promise.all([...[...shifts.values()].map(({ end }) => end()), slots.close()]));
      redis.disconnect();
      await rm(holdings.links, { recursive: true, force: true });
    },
  };
}
