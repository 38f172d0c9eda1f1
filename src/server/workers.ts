import type { Job, JobRow } from "../batch/job.ts";
import { startPool } from "../batch/pool.ts";
import { refusal } from "./refusal.ts";

export type Workers = {
  /** One line of JSON for each row. Refuses at once if the queue has no room; `signal` drops what hasn't started. */
  run: (job: Job, rows: JobRow[], signal?: AbortSignal) => Promise<string[]>;
  /** Refuses as `run` would, before the rows are made. */
  checkRoom: (rows: number) => void;
  /** Loads a job's models in every process. */
  warm: (job: Job) => Promise<void>;
  /** The postings that are waiting or being worked on. */
  load: () => number;
  close: () => Promise<void>;
};

type Request = {
  job: Job;
  key: string;
  rows: JobRow[];
  lines: string[];
  sent: number;
  done: number;
  signal?: AbortSignal;
  failed?: true;
  resolve: (lines: string[]) => void;
  reject: (error: unknown) => void;
};

type Place = { request: Request; index: number };

/** Small enough that a newcomer waits for a blink at most. */
const [BATCH_ROWS, BATCH_CHARACTERS] = [16, 100_000];

/** The texts of unanswered requests are all in memory. */
const MOST_CHARACTERS = 200_000_000;

const lengthOf = (row: JobRow): number =>
  "posting" in row ? Object.values(row.posting).reduce((sum, value) => sum + value.length, 0) : 0;

/** Gathers the postings of many requests into batches for the pool. Requests take turns, so a long one holds up none. */
export async function startWorkers(threads: number, capacity: number): Promise<Workers> {
  const pool = await startPool(threads);
  let waiting: Request[] = [];
  let [load, held, busy] = [0, 0, 0];

  function dropUnwanted(): void {
    waiting = waiting.filter((request) => {
      if (!request.failed && !request.signal?.aborted) return true;
      load -= request.rows.length - request.sent;
      request.reject(refusal("BAD_REQUEST", "The request was given up."));
      return false;
    });
  }

  /** A row from each request for the same job as the first in line, round after round. Those served go to the back. */
  function nextBatch(): Place[] {
    const alike = waiting.filter(({ key }) => key === waiting[0].key).slice(0, BATCH_ROWS);
    const size = Math.min(BATCH_ROWS, Math.ceil(load / threads));
    const batch: Place[] = [];
    for (let characters = 0; alike.length > 0 && batch.length < size && characters < BATCH_CHARACTERS; ) {
      const request = alike.shift() as Request;
      characters += lengthOf(request.rows[request.sent]);
      batch.push({ request, index: request.sent++ });
      if (request.sent < request.rows.length) alike.push(request);
    }
    const served = new Set(batch.map(({ request }) => request));
    const unfinished = [...served].filter(({ sent, rows }) => sent < rows.length);
    waiting = [...waiting.filter((request) => !served.has(request)), ...unfinished];
    return batch;
  }

  async function work(batch: Place[]): Promise<void> {
    busy++;
    try {
      const rows = batch.map(({ request, index }) => request.rows[index]);
      const { lines } = await pool.handle(batch[0].request.job, rows);
      for (const [i, { request, index }] of batch.entries()) {
        request.lines[index] = lines[i];
        if (++request.done === request.rows.length) request.resolve(request.lines);
      }
    } catch (error) {
      for (const { request } of batch) {
        request.failed = true;
        request.reject(error);
      }
    }
    load -= batch.length;
    busy--;
    dispatch();
  }

  function dispatch(): void {
    if (busy === threads) return;
    dropUnwanted();
    while (busy < threads && waiting.length > 0) work(nextBatch());
  }

  function checkRoom(rows: number): void {
    if (rows > capacity) {
      throw refusal("TOO_LARGE", `A request may hold ${capacity} postings. Send fewer, or raise --max-queue.`);
    }
    if (load + rows > capacity || held > MOST_CHARACTERS)
      throw refusal("BUSY", "The queue is full. Try again in a moment.");
  }

  return {
    checkRoom,
    async run(job, rows, signal) {
      checkRoom(rows.length);
      if (rows.length === 0) return [];
      const characters = rows.reduce((sum, row) => sum + lengthOf(row), 0);
      held += characters;
      return new Promise<string[]>((resolve, reject) => {
        load += rows.length;
        waiting.push({ job, key: JSON.stringify(job), rows, lines: [], sent: 0, done: 0, signal, resolve, reject });
        dispatch();
      }).finally(() => {
        held -= characters;
      });
    },
    async warm(job) {
      await Promise.all(Array.from({ length: threads }, () => pool.handle(job, [])));
    },
    load: () => load,
    close: pool.close,
  };
}
