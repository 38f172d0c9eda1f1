import { Queue, QueueEvents } from "bullmq";
import type { Job } from "../job.ts";
import type { Executor } from "../pool.ts";
import type { RunOptions } from "../run.ts";

type Options = Pick<RunOptions, "onNotice" | "signal"> & { queue: string };

/** Hands a job's chunks to the workers of a queue. */
export async function coordinate(job: Job, { queue: url }: Options): Promise<Executor> {
  const [queue, events] = [
    new Queue("metier", { connection: { url } }),
    new QueueEvents("metier", { connection: { url } }),
  ];
  await events.waitUntilReady();
  return {
    handle: async (rows) =>
      (await queue.add("chunk", { job, rows }, { removeOnComplete: true })).waitUntilFinished(events),
    room: () => 8,
    close: async () => void (await Promise.all([queue.close(), events.close()])),
  };
}
