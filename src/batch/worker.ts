import { createHandler, type Handler, type Job, type JobRow, type Results } from "./job.ts";

let handler: Promise<Handler> | undefined;

// A worker outlives a killed parent otherwise.
process.on("disconnect", () => process.exit());

export default async function work({ job, rows }: { job: Job; rows: JobRow[] }): Promise<Results> {
  handler ??= createHandler(job);
  return (await handler)(rows);
}
