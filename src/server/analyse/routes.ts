import { randomBytes } from "node:crypto";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Hono } from "hono";
import type { Progress } from "../../batch/run.ts";
import type { Context } from "../context.ts";
import { extractJob } from "../jobs.ts";
import { faultOf, refusal } from "../refusal.ts";
import { readJson, saveUpload } from "../request.ts";
import { type Analysis, type AnalysisView, FILES, SETTINGS, type Settings } from "./analysis.ts";
import { createChores } from "./chores.ts";
import type { previewFile } from "./preview.ts";
import { resultRoutes } from "./result-routes.ts";
import type { analyseFile } from "./run.ts";
import { changeAnalysis, folderOf, listAnalyses, readAnalysis, removeAnalysis, saveAnalysis } from "./store.ts";

/** A run takes all cores, and so others would only take memory. */
const MOST_RUNS = 2;

type Run = { progress: Progress; started: number; stop: AbortController; ended?: Promise<unknown> };

/** An upload's life: its columns are confirmed, and it runs. A run that is stopped leaves the file as it was before. */
export function analyseRoutes({ limits, threads, always, closing }: Context): Hono {
  const [chores, runs] = [createChores(closing), new Map<string, Run>()];

  /** `run` is looked up before the manifest is read, so that a run that ends in between isn't taken for cancelled. */
  function viewOf({ corrections, ...analysis }: Analysis, run?: Run): AnalysisView {
    const progress = run && { ...run.progress, seconds: (performance.now() - run.started) / 1000 };
    return { ...analysis, corrected: Object.keys(corrections).length, ...(!analysis.outcome && { progress }) };
  }

  const preview = (id: string, name: string, settings: Settings) =>
    chores.of(id)<typeof previewFile>(["analyse/preview", "previewFile"], { folder: folderOf(id), name, settings });

  async function work({ id, name, settings }: Analysis, job: Parameters<typeof analyseFile>[0]["job"], run: Run) {
    const folder = folderOf(id);
    try {
      await changeAnalysis(id, () => ({ settings, error: undefined }));
      const outcome = await chores.of(id)<typeof analyseFile>(
        ["analyse/run", "analyseFile"],
        { folder, name, settings, job, threads },
        { urgent: false, signal: run.stop.signal, onProgress: (progress) => Object.assign(run, { progress }) },
      );
      await changeAnalysis(id, () => ({ outcome }));
    } catch (error) {
      for (const file of [FILES.records, FILES.postings, FILES.entries]) await rm(join(folder, file), { force: true });
      if (run.stop.signal.aborted) return;
      await changeAnalysis(id, () => ({ error: faultOf(error, always.models.map(dirname)).message }));
    }
  }

  async function cancel(id: string): Promise<void> {
    runs.get(id)?.stop.abort();
    await runs.get(id)?.ended;
  }

  return new Hono()
    .get("/", async (c) => c.json((await listAnalyses()).map((analysis) => viewOf(analysis, runs.get(analysis.id)))))
    .post("/", async (c) => {
      const [id, settings] = [randomBytes(8).toString("hex"), SETTINGS.parse({})];
      try {
        const { name } = await saveUpload(c, join(folderOf(id), FILES.input), limits.upload);
        const analysis = { id, name, created: new Date().toISOString(), settings, corrections: {} };
        return c.json(viewOf(await saveAnalysis({ ...analysis, preview: await preview(id, name, settings) })), 201);
      } catch (error) {
        await removeAnalysis(id);
        throw error;
      }
    })
    .get("/:id", async (c) => {
      const run = runs.get(c.req.param("id"));
      return c.json(viewOf(await readAnalysis(c.req.param("id")), run));
    })
    .delete("/:id", async (c) => {
      const { id } = await readAnalysis(c.req.param("id"));
      await cancel(id);
      await chores.stop(id);
      await removeAnalysis(id);
      return c.json({});
    })
    .post("/:id/preview", async (c) => {
      const settings = await readJson(c, SETTINGS, limits.body);
      const { id, name, outcome } = await readAnalysis(c.req.param("id"));
      if (outcome || runs.has(id)) throw refusal("CONFLICT", "This file has been started already.");
      const seen = await preview(id, name, settings);
      return c.json(viewOf(await changeAnalysis(id, () => ({ settings, preview: seen, error: undefined }))));
    })
    .post("/:id/run", async (c) => {
      const settings = await readJson(c, SETTINGS, limits.body);
      const job = await extractJob(settings, always);
      const wasRunning = runs.has(c.req.param("id"));
      const analysis = { ...(await readAnalysis(c.req.param("id"))), settings, error: undefined };
      const { id, outcome } = analysis;
      if (outcome || wasRunning || runs.has(id)) throw refusal("CONFLICT", "This file has been started already.");
      if (runs.size >= MOST_RUNS) throw refusal("BUSY", "Other files are being analysed. Start this one after them.");
      const progress = { rows: 0, failed: 0, fraction: 0 };
      const run: Run = { progress, started: performance.now(), stop: new AbortController() };
      runs.set(id, run);
      run.ended = work(analysis, job, run)
        .catch(faultOf)
        .finally(() => runs.delete(id));
      return c.json(viewOf(analysis, run), 202);
    })
    .post("/:id/cancel", async (c) => {
      await cancel(c.req.param("id"));
      return c.json(viewOf(await readAnalysis(c.req.param("id"))));
    })
    .route("/:id", resultRoutes(chores, limits));
}
