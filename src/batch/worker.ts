import { createHandler, type Handler, type Job, type JobRow, type Results } from "./job.ts";

/** A server's requests differ in their options. The handlers last used stay loaded. */
const MOST_HANDLERS = 8;
const handlers = new Map<string, Handler>();

// A worker outlives a killed parent otherwise.
process.on("disconnect", () => process.exit());

export default async function work({ job, rows }: { job: Job; rows: JobRow[] }): Promise<Results> {
  const key = JSON.stringify(job);
  const handler = handlers.get(key) ?? (await createHandler(job));
  handlers.delete(key);
  handlers.set(key, handler);
  if (handlers.size > MOST_HANDLERS) handlers.delete([...handlers.keys()][0]);
  return handler(rows);
}
