import { MetierError } from "../errors.ts";
import { packaged } from "../paths.ts";
import { createHandler, type Handler, type Job, type JobRow, type Results } from "./job.ts";

type Pool = { handle: (job: Job, rows: JobRow[]) => Promise<Results>; close: () => Promise<void> };

/** Whatever takes chunks of one job's rows: this process, others on this machine, or a queue. */
export type Executor = {
  handle: Handler;
  /** How many chunks may be under way beside the one that is awaited. */
  room: () => number;
  close: () => Promise<void>;
};

const [CHUNK_ROWS, CHUNK_CHARACTERS] = [64, 400_000];
/** Up to this many chunks are done sooner than other processes would have started. */
const FEW_CHUNKS = 4;

/** `done` rows are passed over. `isLarge` says that there will be many chunks, so the workers can start at once. */
export type Extent = { done?: number; isLarge?: boolean };

/** Where a chunk ends depends on its own rows alone, so a run that goes on after one cuts the rest the same way. */
async function* chunksOf(rows: AsyncIterable<JobRow>, done: number): AsyncGenerator<JobRow[]> {
  let [chunk, characters, seen]: [JobRow[], number, number] = [[], 0, 0];
  for await (const row of rows) {
    if (++seen <= done) continue;
    chunk.push(row);
    if ("posting" in row) characters += row.posting.text?.length ?? 0;
    if (chunk.length < CHUNK_ROWS && characters < CHUNK_CHARACTERS) continue;
    yield chunk;
    [chunk, characters] = [[], 0];
  }
  if (chunk.length > 0) yield chunk;
}

/** Processes, not threads: ending a thread while the numeric runtime works aborts the whole process. */
export async function startPool(size: number, chunksEach = 1): Promise<Pool> {
  const { Tinypool } = await import("tinypool");
  const filename = packaged("dist/batch/worker.js");
  // Left to itself, the pool gives its processes no environment, and so no METIER_HOME.
  const env = process.env as Record<string, string>;
  const pool = new Tinypool({
    filename,
    env,
    runtime: "child_process",
    minThreads: size,
    maxThreads: size,
    concurrentTasksPerWorker: chunksEach,
    serialization: "advanced",
    execArgv: [],
  });
  // A dying worker also fails its task, which is where it is reported.
  pool.on("error", () => {});
  const handle: Pool["handle"] = (job, rows) =>
    pool.run({ job, rows }).catch((error) => {
      if (error.name === "MetierError") throw new MetierError(error.code, error.message);
      throw new MetierError(
        "WORKER_FAILED",
        `A worker process stopped (${error.message}). If memory ran out, use fewer --threads.`,
      );
    });
  return { handle, close: () => pool.destroy() };
}

async function onCores(job: Job, threads: number): Promise<Executor> {
  if (threads === 1) return { handle: await createHandler(job), room: () => 0, close: async () => {} };
  // With its next chunk in hand, a worker does not wait while this process reads or writes.
  const { handle, close } = await startPool(threads, 2);
  // They load while the input is read. What fails here fails again with a chunk, and is told then.
  for (let worker = 0; worker < threads; worker++) handle(job, []).catch(() => {});
  return { handle: (rows) => handle(job, rows), room: () => 3 * threads, close };
}

/**
 * Does a job on so many cores, or through an executor, and gives the results in the order of the rows. Few chunks are
 * in memory at once.
 */
export async function* runJob(
  job: Job,
  rows: AsyncIterable<JobRow>,
  on: number | (() => Promise<Executor>),
  { done = 0, isLarge }: Extent = {},
): AsyncGenerator<Results> {
  const chunks = chunksOf(rows, done);
  const ahead: JobRow[][] = [];
  const readAhead = async (count: number): Promise<boolean> => {
    while (ahead.length < count) {
      const next = await chunks.next();
      if (next.done) return false;
      ahead.push(next.value);
    }
    return true;
  };
  let executor: Executor | undefined;
  try {
    if (typeof on === "function") executor = await on();
    else executor = await onCores(job, on > 1 && (isLarge || (await readAhead(FEW_CHUNKS + 1))) ? on : 1);
    const running: Promise<Results>[] = [];
    while (await readAhead(1)) {
      const results = executor.handle(ahead.shift() as JobRow[]);
      // A failure surfaces when its turn comes.
      results.catch(() => {});
      running.push(results);
      while (running.length > executor.room()) yield await (running.shift() as Promise<Results>);
    }
    for (const results of running) yield await results;
  } finally {
    await chunks.return(undefined);
    await executor?.close();
  }
}
