import { type Context as Exchange, Hono } from "hono";
import { z } from "zod";
import type { Job, JobRow } from "../batch/job.ts";
import { packageVersion } from "../paths.ts";
import type { Context } from "./context.ts";
import { extractJob, rankJob } from "./jobs.ts";
import { openApi } from "./openapi.ts";
import { faultIn, readJson } from "./request.ts";
import { EXTRACT_REQUEST, type HEALTH, POSTING, RANK_REQUEST } from "./schemas.ts";

/** Postings are checked one by one, so that a bad one fails alone. */
const UNCHECKED = { postings: z.array(z.unknown()) };
const [EXTRACT, RANK] = [EXTRACT_REQUEST.extend(UNCHECKED), RANK_REQUEST.extend(UNCHECKED)];

function rowOf(given: unknown, index: number): JobRow {
  const source = { file: "request", row: index + 1 };
  const id = POSTING.shape.id.safeParse((given as { id?: unknown } | null)?.id).data || String(source.row);
  const { data, error } = POSTING.safeParse(given);
  if (error) {
    return { id, source, error: { code: "BAD_POSTING", message: `request, row ${source.row}: ${faultIn(error)}` } };
  }
  return { id, source, posting: Object.fromEntries(Object.entries(data).filter(([, value]) => value)) };
}

export function apiRoutes({ workers, limits, always }: Context): Hono {
  const version = packageVersion();

  async function answer(c: Exchange, job: Job, postings: unknown[]): Promise<Response> {
    workers.checkRoom(postings.length);
    const lines = await workers.run(job, postings.map(rowOf), c.req.raw.signal);
    return c.body(`{"records":[${lines.join()}]}`, 200, { "Content-Type": "application/json" });
  }

  return new Hono()
    .post("/extract", async (c) => {
      workers.checkRoom(1);
      const request = await readJson(c, EXTRACT, limits.body);
      return answer(c, await extractJob(request, always), request.postings);
    })
    .post("/rank", async (c) => {
      workers.checkRoom(1);
      const request = await readJson(c, RANK, limits.body);
      return answer(c, await rankJob(request), request.postings);
    })
    .get("/health", (c) => c.json<z.infer<typeof HEALTH>>({ status: "ok", version, queue: workers.load(), limits }))
    .get("/openapi.json", (c) => c.json(openApi(limits)));
}
