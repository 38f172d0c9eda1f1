import type { Job } from "../batch/job.ts";
import { picked } from "../batch/run.ts";
import type { ExtractOptions } from "../extract.ts";
import type { RankOptions } from "../rank.ts";
import { type Choices, resolveChoices } from "./choices.ts";
import type { Context } from "./context.ts";

/** A request sets these options alone. Others, such as `encoder`, are paths. */
const COMMON = ["labels", "language", "method"] as const;
const [EXTRACT, RANK] = [[...COMMON, "contacts", "implied"] as const, [...COMMON, "top", "level"] as const];

export async function extractJob(
  request: Choices & Pick<ExtractOptions, (typeof EXTRACT)[number]>,
  always: Context["always"],
): Promise<Job & { verb: "extract" }> {
  const { stamp, ...chosen } = await resolveChoices(request, always);
  return { verb: "extract", options: { ...chosen, ...picked(request, EXTRACT) }, stamp };
}

export async function rankJob(
  request: { taxonomy?: string; model?: string } & Pick<RankOptions, (typeof RANK)[number]>,
): Promise<Job> {
  const { model, taxonomy = model ? undefined : "isco-08" } = request;
  const { stamp, models } = await resolveChoices({
    taxonomies: taxonomy ? [taxonomy] : [],
    models: model ? [model] : [],
  });
  return { verb: "rank", options: { taxonomy, model: models[0], ...picked(request, RANK) }, stamp };
}
