import { MetierError } from "../errors.ts";
import { packaged } from "../paths.ts";
import { createHandler, type Handler, type Job, type JobRow, type Results } from "./job.ts";

type Pool = { handle: (job: Job, rows: JobRow[]) => Promise<Results>; close: () => Promise<void> };

const [CHUNK_ROWS, CHUNK_CHARACTERS] = [64, 400_000];
/** Up to this many chunks are done sooner than other processes would have started. */
const FEW_CHUNKS = 4;

async function* chunksOf(rows: AsyncIterable<JobRow>): AsyncGenerator<JobRow[]> {
  let [chunk, characters]: [JobRow[], number] = [[], 0];
  for await (const row of rows) {
    chunk.push(row);
    if ("posting" in row) characters += row.posting.text?.length ?? 0;
    if (chunk.length < CHUNK_ROWS && characters < CHUNK_CHARACTERS) continue;
    yield chunk;
    [chunk, characters] = [[], 0];
  }
  if (chunk.length > 0) yield chunk;
}

/** Processes, not threads: ending a thread while the numeric runtime works aborts the whole process. */
export async function startPool(size: number): Promise<Pool> {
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

/** Does a job on `threads` cores, and gives the results in the order of the rows. Few chunks are in memory at once. */
export async function* runJob(job: Job, rows: AsyncIterable<JobRow>, threads: number): AsyncGenerator<Results> {
  const chunks = chunksOf(rows);
  const ahead: JobRow[][] = [];
  const readAhead = async (count: number): Promise<boolean> => {
    while (ahead.length < count) {
      const { done, value } = await chunks.next();
      if (done) return false;
      ahead.push(value);
    }
    return true;
  };
  let pool: Pool | undefined;
  try {
    pool = threads > 1 && (await readAhead(FEW_CHUNKS + 1)) ? await startPool(threads) : undefined;
    const handle: Handler = pool?.handle.bind(undefined, job) ?? (await createHandler(job));
    const running: Promise<Results>[] = [];
    while (await readAhead(1)) {
      const results = handle(ahead.shift() as JobRow[]);
      // A failure surfaces when its turn comes.
      results.catch(() => {});
      running.push(results);
      if (running.length > (pool ? 3 * threads : 0)) yield await (running.shift() as Promise<Results>);
    }
    for (const results of running) yield await results;
  } finally {
    await chunks.return(undefined);
    await pool?.close();
  }
}
