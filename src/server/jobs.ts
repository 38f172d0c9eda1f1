import type { z } from "zod";
import type { Job } from "../batch/job.ts";
import type { ExtractOptions } from "../extract.ts";
import { type Choices, resolveChoices } from "./choices.ts";
import type { Context } from "./context.ts";
import type { RANK_REQUEST } from "./schemas.ts";

export type ExtractChoices = Choices & Pick<ExtractOptions, "labels" | "language" | "method" | "contacts">;

export async function extractJob(
  choices: ExtractChoices,
  always: Context["always"],
): Promise<Job & { verb: "extract" }> {
  const { labels, language, method, contacts } = choices;
  const { stamp, taxonomies, models } = await resolveChoices(choices, always);
  return { verb: "extract", options: { taxonomies, models, labels, language, method, contacts }, stamp };
}

export async function rankJob(request: Omit<z.output<typeof RANK_REQUEST>, "postings">): Promise<Job> {
  const { taxonomy, top, level, labels, language, method } = request;
  const { stamp } = await resolveChoices({ taxonomies: [taxonomy] });
  return { verb: "rank", options: { taxonomy, top, level, labels, language, method }, stamp };
}
