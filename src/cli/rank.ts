import type { Command } from "commander";
import type { RankOptions } from "../rank.ts";
import { type BatchFlags, modelCommand, runBatch, whole } from "./batch.ts";

export const rankCommand = (): Command =>
  modelCommand("rank")
    .description("rank a taxonomy's concepts for each posting, title or sentence")
    .option("--taxonomy <name>", "isco-08, metier or an added taxonomy")
    .option("--model <folder>", "rank the classes or skills of a model that `train` wrote instead")
    .option("--top <count>", "how many concepts to give (default: 100)", whole)
    .option("--level <depth>", "rank the groups at this depth, 1 being the broadest", whole)
    .action(async (files: string[], flags: BatchFlags & RankOptions) => {
      const { rankFiles } = await import("../file-verbs.ts");
      await runBatch(flags, (options) => rankFiles(files, options));
    });
