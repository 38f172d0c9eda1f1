import { setImmediate } from "node:timers/promises";
import { turns } from "../turns.ts";
import { tuneEngine } from "./engine.ts";
import { createHandler, type Handler, type Job, type JobRow, type Results } from "./job.ts";

/** A server's requests differ in their options. The handlers last used stay loaded. */
const MOST_HANDLERS = 8;
const handlers = new Map<string, Handler>();

tuneEngine();
// A worker outlives a killed parent otherwise.
process.on("disconnect", () => process.exit());

type Task = { job: Job; rows: JobRow[] };

async function work({ job, rows }: Task): Promise<Results> {
  const key = JSON.stringify(job);
  const handler = handlers.get(key) ?? (await createHandler(job));
  handlers.delete(key);
  handlers.set(key, handler);
  if (handlers.size > MOST_HANDLERS) handlers.delete([...handlers.keys()][0]);
  return handler(rows);
}

const inTurn = turns();

/** One task at a time, though the next may have arrived. The pause before each lets the last answer leave first. */
export default (task: Task): Promise<Results> => inTurn(() => setImmediate().then(() => work(task)));
