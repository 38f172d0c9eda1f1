import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { type Context as Exchange, Hono } from "hono";
import { z } from "zod";
import { VERDICTS } from "../corpus/label/types.ts";
import type { LabelProgress, Question } from "../corpus/label.ts";
import { runApart } from "./apart.ts";
import { NAME, resolveChoices } from "./choices.ts";
import type { Context } from "./context.ts";
import type { Drafts } from "./library-drafts.ts";
import { faultOf, refusal } from "./refusal.ts";
import { readJson } from "./request.ts";
import type { createProject } from "./review-create.ts";
import { createDesk, type Result } from "./review-desk.ts";
import { fileRoutes } from "./review-files.ts";
import { projectFile, projectNames, projectOf } from "./review-projects.ts";

export type ProjectSummary = { name: string; problem?: string } & Partial<Result<"summary">>;
export type Scheme = Result<"scheme">;

/** `learning`: a round is running. `problem`: why the last one failed. */
export type Turn = { question: Question | null; progress: LabelProgress; learning: boolean; problem?: string };

const NEW_PROJECT = z.strictObject({
  draft: z.string(),
  name: NAME,
  task: z.enum(["classes", "spans"]).optional(),
  taxonomy: NAME.optional(),
  level: z.number().optional(),
  model: NAME.optional(),
  kinds: z.array(z.string().max(80)).max(50).optional(),
  overlap: z.number().optional(),
  reviewers: z.number().optional(),
  title: z.string().optional(),
  text: z.string().optional(),
});
const REVIEWER = z.strictObject({ reviewer: z.string() });
const RELEASE = REVIEWER.extend({ files: z.boolean().optional() });
const ANSWER = REVIEWER.extend({
  question: z.string(),
  verdict: z.enum(VERDICTS),
  label: z.string().optional(),
  spans: z.array(z.strictObject({ start: z.number(), end: z.number(), label: z.string() })).optional(),
  confidence: z.number().optional(),
});
const UNSEEN = z.strictObject({ precision: z.number(), dryRun: z.boolean().optional() });

const RETRY_AFTER_MS = 60_000;

export function reviewRoutes({ limits, closing }: Context, drafts: Drafts): Hono {
  // An answer waits neither for a round nor for an export.
  const desks = [createDesk(closing), createDesk(closing), createDesk(closing)];
  const [answers, reports, rounds] = desks;
  /** A round that is running, or that failed a moment ago. */
  const learning = new Map<string, { problem?: string }>();

  function learn(project: string): void {
    learning.set(project, {});
    rounds.ask(project, "learn").then(
      () => learning.delete(project),
      (error) => {
        if (!closing.aborted) learning.set(project, { problem: faultOf(error).message });
        setTimeout(() => learning.delete(project), RETRY_AFTER_MS).unref();
      },
    );
  }

  /** Starts the round that is due, and doesn't wait for it. */
  function turnOf(project: string, { question, progress }: Result<"next">): Turn {
    if (progress.roundDue && !learning.has(project)) learn(project);
    const round = learning.get(project);
    return { question, progress, learning: round !== undefined && !round.problem, ...round };
  }

  const step = (action: "next" | "undo") => async (c: Exchange) => {
    const [project, { reviewer }] = [projectOf(c), await readJson(c, REVIEWER, limits.body)];
    return c.json(turnOf(project, await answers.ask(project, action, reviewer)));
  };

  const summaryOf = (name: string): Promise<ProjectSummary> =>
    answers.ask(projectFile(name), "summary").then(
      (summary) => ({ name, ...summary }),
      (error) => ({ name, problem: faultOf(error).message }),
    );

  return new Hono()
    .get("/", async (c) => c.json(await Promise.all((await projectNames()).map(summaryOf))))
    .post("/", async (c) => {
      const { draft, name, model, ...settings } = await readJson(c, NEW_PROJECT, limits.body);
      const path = projectFile(name);
      if (existsSync(path)) throw refusal("CONFLICT", `A project is named "${name}" already. Choose another name.`);
      const { models } = await resolveChoices({ models: model ? [model] : [] });
      drafts.start(draft, ({ folder, files, signal, report }) =>
        runApart<typeof createProject>(
          ["review-create", "createProject"],
          { folder, files, path, options: { ...settings, model: models[0] } },
          { signal, onProgress: report },
        ),
      );
      return c.json({}, 202);
    })
    .get("/:name", async (c) => c.json(await answers.ask(projectOf(c), "scheme")))
    .delete("/:name", async (c) => {
      const project = projectOf(c);
      await Promise.all(desks.map((desk) => desk.close(project)));
      for (const file of [project, `${project}-journal`]) await rm(file, { force: true });
      return c.json({});
    })
    .get("/:name/status", async (c) => c.json(await reports.ask(projectOf(c), "status")))
    .post("/:name/next", step("next"))
    .post("/:name/undo", step("undo"))
    .post("/:name/answer", async (c) => {
      const [project, { reviewer, ...answer }] = [projectOf(c), await readJson(c, ANSWER, limits.body)];
      return c.json(turnOf(project, await answers.ask(project, "answer", reviewer, answer)));
    })
    .post("/:name/release", async (c) => {
      const [project, { reviewer, files }] = [projectOf(c), await readJson(c, RELEASE, limits.body)];
      await answers.ask(project, "release", reviewer, files);
      return c.json({});
    })
    .post("/:name/unseen", async (c) =>
      c.json(await reports.ask(projectOf(c), "autoAccept", await readJson(c, UNSEEN, limits.body))),
    )
    .delete("/:name/unseen", async (c) => c.json({ postings: await reports.ask(projectOf(c), "reopen") }))
    .route("/", fileRoutes(reports, limits));
}
