import type { Command } from "commander";
import { type BatchFlags, modelCommand, repeatable, runBatch } from "./batch.ts";
import { withDedupeOptions } from "./dedupe.ts";

export const extractCommand = (): Command =>
  withDedupeOptions(modelCommand("extract"))
    .description("find the skills, occupation, requirements and offer of each posting")
    .option("--taxonomy <name>", "also link or code to an added taxonomy; repeatable", repeatable)
    .option("--model <folder>", "use a model that `train` wrote; repeatable", repeatable)
    .option("--contacts", "also give e-mail addresses")
    .option("--dedupe", "also mark reposts and copies")
    .option("--long", "in a table, one row for each posting and skill")
    .action(
      async (
        files: string[],
        { taxonomy, model, ...flags }: BatchFlags & { taxonomy?: string[]; model?: string[] },
      ) => {
        const { extractFiles } = await import("../file-verbs.ts");
        await runBatch(flags, (options) => extractFiles(files, { ...options, taxonomies: taxonomy, models: model }));
      },
    );
