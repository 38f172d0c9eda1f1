import type { Command } from "commander";
import { type BatchFlags, batchCommand, runBatch, whole } from "./batch.ts";

export const withDedupeOptions = (command: Command): Command =>
  command
    .option("--window <days>", "a repost counts this long after its original (default: 60)", whole)
    .option("--against <files...>", "earlier files, whose postings are originals too")
    .option("--min-length <characters>", "set aside shorter texts as stubs", whole);

export const dedupeCommand = (): Command =>
  withDedupeOptions(batchCommand("dedupe"))
    .description("mark reposts and copies")
    .action(async (files: string[], flags: BatchFlags) => {
      const { dedupeFiles } = await import("../corpus/dedupe-files.ts");
      await runBatch(flags, (options) => dedupeFiles(files, options));
    });
