import { randomUUID } from "node:crypto";
import { mkdir, open } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { type Context as Exchange, Hono } from "hono";
import { z } from "zod";
import type { Summary } from "../../corpus/report/summary.ts";
import { discard } from "../../taxonomy/store.ts";
import type { Limits } from "../context.ts";
import { refusal } from "../refusal.ts";
import { checked, readJson } from "../request.ts";
import { FILTER } from "./analysis.ts";
import { findEntries, type Index, loadIndex, readDetail } from "./browse.ts";
import type { Chores } from "./chores.ts";
import type { Finished, summarise, writeDownload } from "./results.ts";
import { changeAnalysis, folderOf, readAnalysis } from "./store.ts";

const CORRECTION = z.strictObject({ scheme: z.string(), code: z.string().nullable() });
const CHARTS = z.strictObject({ scheme: z.string().optional(), taxonomy: z.string().optional() });
const DOWNLOAD = z.strictObject({ format: z.enum(["xlsx", "csv", "jsonl"]) });

/** Keeps what was last asked for. A failure isn't kept. */
function recent<T>(size: number): (key: string, make: () => Promise<T>) => Promise<T> {
  const kept = new Map<string, Promise<T>>();
  return (key, make) => {
    const value = kept.get(key) ?? make();
    kept.delete(key);
    kept.set(key, value);
    if (kept.size > size) kept.delete([...kept.keys()][0]);
    value.catch(() => kept.delete(key));
    return value;
  };
}

async function finished(c: Exchange): Promise<{ analysis: Finished; folder: string }> {
  const { outcome, ...analysis } = await readAnalysis(c.req.param("id") ?? "");
  if (!outcome) throw refusal("CONFLICT", "This file hasn't been analysed yet.");
  return { analysis: { ...analysis, outcome }, folder: folderOf(analysis.id) };
}

/** Browsing, correcting, charting and downloading a finished analysis. */
export function resultRoutes(chores: Chores, limits: Limits): Hono {
  const [indexes, summaries] = [recent<Index>(3), recent<Summary>(4)];

  async function indexed(c: Exchange) {
    const { analysis, folder } = await finished(c);
    return { analysis, folder, index: await indexes(folder, () => loadIndex(folder)) };
  }
  function entryIn({ entries }: Index, place: string) {
    if (!entries[Number(place)]) throw refusal("NOT_FOUND", "The file has no such row.");
    return entries[Number(place)];
  }

  return new Hono()
    .get("/rows", async (c) => {
      const { analysis, index } = await indexed(c);
      return c.json(await findEntries(index, analysis.corrections, checked(FILTER, c.req.query())));
    })
    .get("/rows/:place", async (c) => {
      const { analysis, folder, index } = await indexed(c);
      return c.json(await readDetail(folder, entryIn(index, c.req.param("place")), analysis.corrections));
    })
    .put("/rows/:place", async (c) => {
      const { scheme, code } = await readJson(c, CORRECTION, limits.body);
      const { analysis, index } = await indexed(c);
      const { place, error } = entryIn(index, c.req.param("place"));
      if (error) throw refusal("CONFLICT", "This row failed, so it has no code to correct.");
      const chosen = index.codes.get(scheme)?.find((known) => known.code === code);
      if (code !== null && !chosen) throw refusal("BAD_REQUEST", `"${code}" is no code of ${scheme}.`);
      const { corrections } = await changeAnalysis(analysis.id, ({ corrections: { [place]: own = {}, ...others } }) => {
        const { [scheme]: _, ...rest } = own;
        const next = chosen ? { ...rest, [scheme]: chosen } : rest;
        return { corrections: Object.keys(next).length > 0 ? { ...others, [place]: next } : others };
      });
      return c.json(corrections[place] ?? {});
    })
    .get("/codes", async (c) => c.json((await indexed(c)).index.codes.get(c.req.query("scheme") ?? "isco-08") ?? []))
    .get("/summary", async (c) => {
      const input = { ...(await finished(c)), ...checked(CHARTS, c.req.query()) };
      const run = () => chores.of(input.analysis.id)<typeof summarise>(["analyse/results", "summarise"], input);
      return c.json(await summaries(JSON.stringify(input), run));
    })
    .get("/download", async (c) => {
      const [source, { format }] = [await finished(c), checked(DOWNLOAD, c.req.query())];
      const scratch = join(source.folder, randomUUID());
      const path = join(scratch, `metier.${format}`);
      await mkdir(scratch);
      try {
        const chore = chores.of(source.analysis.id);
        await chore<typeof writeDownload>(
          ["analyse/results", "writeDownload"],
          { ...source, path },
          { signal: c.req.raw.signal },
        );
        // An open file can be read after its name has gone.
        const stream = Readable.toWeb((await open(path)).createReadStream()) as ReadableStream;
        const disposition = `attachment; filename="metier.${format}"`;
        return c.body(stream, 200, { "Content-Type": "application/octet-stream", "Content-Disposition": disposition });
      } finally {
        await discard(scratch);
      }
    });
}
