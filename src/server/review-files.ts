import { createReadStream } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { type Context as Exchange, Hono } from "hono";
import { z } from "zod";
import { discard } from "../taxonomy/store.ts";
import type { Limits } from "./context.ts";
import { refusal } from "./refusal.ts";
import { checked, saveUpload } from "./request.ts";
import type { Desk } from "./review-desk.ts";
import { projectOf } from "./review-projects.ts";

const EXPORT = z.strictObject({
  format: z.enum(["jsonl", "csv", "xlsx"]).default("jsonl"),
  reviewedOnly: z.stringbool().optional(),
  minConfidence: z.coerce.number().int().min(1).max(3).optional(),
});
const HANDOUT = z.strictObject({ reviewer: z.string(), count: z.coerce.number().int().min(1).max(10_000).optional() });

const scratchFolder = (): Promise<string> => mkdtemp(join(tmpdir(), "metier-review-"));

/** Answers with the file that `write` makes. `write` gives its number of rows, and `none` says why there are none. */
async function sendWritten(c: Exchange, name: string, none: string, write: (path: string) => Promise<number>) {
  const folder = await scratchFolder();
  try {
    if ((await write(join(folder, name))) === 0) throw refusal("CONFLICT", none);
  } catch (error) {
    await discard(folder);
    throw error;
  }
  const stream = createReadStream(join(folder, name)).on("close", () => discard(folder).catch(() => {}));
  return c.body(Readable.toWeb(stream) as ReadableStream, 200, {
    "Content-Type": "application/octet-stream",
    "Content-Disposition": `attachment; filename="${name}"`,
  });
}

/** The corpus out, and questions out and back in. */
export function fileRoutes(desk: Desk, limits: Limits): Hono {
  return new Hono()
    .get("/:name/export", (c) => {
      const [project, { format, ...options }] = [projectOf(c), checked(EXPORT, c.req.query())];
      return sendWritten(c, `corpus.${format}`, "No labelled posting fits yet. Answer some questions first.", (file) =>
        desk.ask(project, "export", file, options),
      );
    })
    .get("/:name/handout", async (c) => {
      const [project, { reviewer, count }] = [projectOf(c), checked(HANDOUT, c.req.query())];
      const { settings } = await desk.ask(project, "summary");
      const name = settings.task === "classes" ? "questions.xlsx" : "questions.jsonl";
      return sendWritten(c, name, `No question is free for ${reviewer} just now.`, (file) =>
        desk.ask(project, "handOut", reviewer, file, count),
      );
    })
    .post("/:name/handout", async (c) => {
      const [project, folder] = [projectOf(c), await scratchFolder()];
      try {
        const { path } = await saveUpload(c, folder, limits.upload);
        return c.json(await desk.ask(project, "takeBack", path));
      } finally {
        await discard(folder);
      }
    });
}
