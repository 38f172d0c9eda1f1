import { Command } from "commander";
import { DEFAULT_TIMEOUT, startWorker, type WorkerOptions } from "../batch/queue/worker.ts";
import { repeatable, whole } from "./batch.ts";
import { say } from "./terminal.ts";

export const workerCommand = (): Command =>
  new Command("worker")
    .description("do the work that `extract --queue` and `rank --queue` hand out")
    .requiredOption("--queue <url>", "a Redis or Valkey server, such as redis://host:6379")
    .option("--threads <count>", "how many cores to use (default: all)", whole)
    .option("--model <folder>", "this machine's copy of a trained model; repeatable", repeatable)
    .option("--encoder <folder>", "this machine's copy of the transformer for --accurate")
    .option("--timeout <seconds>", "a chunk that takes longer counts as hung", whole, DEFAULT_TIMEOUT)
    .action(async ({ model, ...flags }: WorkerOptions & { model?: string[] }) => {
      const { close } = await startWorker({ ...flags, models: model, onNotice: say });
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
        process.once(signal, () => close().then(() => process.exit()));
      }
    });
