import { type Job as QueueJob, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { MetierError } from "../../errors.ts";
import { checksumOf } from "../../learn/model-file.ts";
import { briefly } from "./connection.ts";
import * as keys from "./keys.ts";
import { acceptOffer, type Holdings } from "./offer.ts";
import type { Slots, Work } from "./slots.ts";

/** What a worker brings to every run. */
export type Workshop = {
  redis: Redis;
  slots: Slots;
  threads: number;
  holdings: Holdings;
  onNotice?: (message: string) => void;
};

/** One worker's part in one run. */
export type Shift = { standing: () => Pick<keys.Report, "refusal" | "wrongCall">; end: () => Promise<void> };

/** A dead worker's chunk is free again when its lock has run out, and the others have looked. */
const [LOCK_MS, LOOK_MS] = [4000, 1000];
/** What was missing may have been added. */
const RECONSIDER_MS = 10_000;

/** Takes a run's chunks if this machine can do them. A worker that refuses takes none, so they wait for the others. */
export function startShift(run: string, offer: string, { redis, slots, threads, holdings, onNotice }: Workshop): Shift {
  const work: Work = { key: checksumOf(offer), accept: () => acceptOffer(offer, holdings) };
  const name = `Run ${run.slice(-8)}`;
  let standing: ReturnType<Shift["standing"]> = {};
  let taker: Worker | undefined;
  let timer: NodeJS.Timeout | undefined;
  let [ended, chunks] = [false, 0];

  async function stopTaking(): Promise<void> {
    const last = taker;
    taker = undefined;
    await briefly(last?.close() ?? Promise.resolve());
  }

  function refuse(error: Error): void {
    if (ended) return;
    if (error.message !== standing.refusal) onNotice?.(`${name}: this worker refuses the work. ${error.message}`);
    standing = { refusal: error.message, wrongCall: error instanceof MetierError && error.code === "BAD_OPTION" };
    stopTaking();
    clearTimeout(timer);
    timer = setTimeout(consider, RECONSIDER_MS);
  }

  /** A ticket that is given up without an answer counts against no row: the coordinator writes a new one. */
  async function take({ data: { chunk }, stalledCounter }: QueueJob<keys.Ticket>): Promise<void> {
    // Its rows may be what ended the last worker, so the coordinator cuts them up first.
    if (stalledCounter > 0) return keys.putAnswer(redis, run, { chunk, failure: "Its worker vanished." });
    const outcome = await keys
      .readChunk(redis, run, chunk)
      .then((rows) => rows && slots.run(work, rows))
      .catch(refuse);
    if (!outcome || ended) return;
    if ("failure" in outcome) onNotice?.(`${name}: a chunk failed. ${outcome.failure}`);
    else chunks++;
    await keys.putAnswer(redis, run, { chunk, ...outcome });
  }

  async function consider(): Promise<void> {
    try {
      await slots.run(work, []);
    } catch (error) {
      return refuse(error as Error);
    }
    if (ended) return;
    standing = {};
    onNotice?.(`${name}: taking the work.`);
    taker = new Worker(run, take, {
      connection: redis,
      prefix: keys.PREFIX,
      skipVersionCheck: true,
      concurrency: threads,
      lockDuration: LOCK_MS,
      stalledInterval: LOOK_MS,
      runRetryDelay: LOOK_MS,
      // Outages are told by the connection, and whatever is lost in them is handed out again.
    }).on("error", () => {});
  }
  consider();

  return {
    standing: () => standing,
    async end() {
      ended = true;
      clearTimeout(timer);
      if (taker) onNotice?.(`${name}: left after ${chunks} ${chunks === 1 ? "chunk" : "chunks"}.`);
      await stopTaking();
    },
  };
}
