import type { Job, JobRow, Results } from "../job.ts";
import { startPool } from "../pool.ts";
import type { Outcome } from "./keys.ts";

/** `accept` checks the models each time that they are loaded: they may have changed since the run began. */
export type Work = { key: string; accept: () => Promise<Job> };

export type Slots = {
  /** Waits for a free process. Rejects where the work can't be done here at all; a fault of the rows is an outcome. */
  run: (work: Work, rows: JobRow[]) => Promise<Outcome>;
  close: () => Promise<void>;
};

type Slot = { pool?: ReturnType<typeof startPool>; loaded: Map<string, Job> };

/** A process starts afresh before it holds the models of more jobs than this. */
const MOST_JOBS = 4;
/** Loading may have to index a large taxonomy. */
const LOADING_SECONDS = 1800;

/** A process that dies even of this is at fault itself, and must not make error records of other people's rows. */
const TRIAL: JobRow = {
  id: "",
  source: { file: "", row: 0 },
  posting: { title: "Cook", text: "You plan menus and know food safety." },
};

async function stop(slot: Slot): Promise<void> {
  const { pool } = slot;
  slot.pool = undefined;
  slot.loaded.clear();
  await pool?.then(({ close }) => close()).catch(() => {});
}

/**
 * One process for each thread. The numeric runtime blocks its event loop, so it can't share one with BullMQ, which must
 * renew its locks. Each has a pool of its own, so that one that hangs can be ended alone.
 */
export function startSlots(threads: number, timeout: number): Slots {
  const slots = Array.from({ length: threads }, (): Slot => ({ loaded: new Map() }));
  const [free, waiting] = [[...slots], [] as ((slot: Slot) => void)[]];
  let closed = false;

  async function handle(slot: Slot, job: Job, rows: JobRow[], seconds: number): Promise<Results> {
    if (closed) throw new Error("The worker is stopping.");
    slot.pool ??= startPool(1);
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(
        () => reject(new Error(`No result came in ${seconds} s. If that is too soon, raise --timeout.`)),
        Math.min(1000 * seconds, 2 ** 31 - 1),
      );
    });
    try {
      return await Promise.race([slot.pool.then((pool) => pool.handle(job, rows)), late]);
    } catch (error) {
      await stop(slot);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async function load(slot: Slot, { key, accept }: Work): Promise<Job> {
    const job = await accept();
    if (slot.loaded.size >= MOST_JOBS) await stop(slot);
    await handle(slot, job, [TRIAL], Math.max(timeout, LOADING_SECONDS));
    slot.loaded.set(key, job);
    return job;
  }

  async function runOn(slot: Slot, work: Work, rows: JobRow[]): Promise<Outcome> {
    const job = slot.loaded.get(work.key) ?? (await load(slot, work));
    return handle(slot, job, rows, timeout).then(
      (results) => ({ results }),
      (error) => ({ failure: error.message }),
    );
  }

  return {
    async run(work, rows) {
      const slot = free.pop() ?? (await new Promise<Slot>((resolve) => waiting.push(resolve)));
      try {
        return await runOn(slot, work, rows);
      } finally {
        const next = waiting.shift();
        if (next) next(slot);
        else free.push(slot);
      }
    },
    async close() {
      closed = true;
      await Promise.all(slots.map(stop));
    },
  };
}
