import { randomUUID } from "node:crypto";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Hono } from "hono";
import { z } from "zod";
import { discard, metierHome } from "../taxonomy/store.ts";
import type { Context } from "./context.ts";
import { type Fault, faultOf, refusal } from "./refusal.ts";
import { checked, saveUpload } from "./request.ts";

export type Step = { text: string; share?: number };

/** What a client hears of a draft's work. It has ended once there is a result or an error. */
export type DraftState<Result = unknown> = { step?: Step; result?: Result; error?: Fault };

export type DraftWork = (draft: {
  /** It holds the uploaded files, and is removed with the draft. */
  folder: string;
  files: string[];
  signal: AbortSignal;
  report: (step: Step) => void;
}) => Promise<unknown>;

/** Uploaded files, and the long work that makes a taxonomy, a model or a project of them. */
export type Drafts = { routes: Hono; start: (id: string, work: DraftWork) => void };

type Draft = { files: Set<string>; state: DraftState; stop: AbortController; running?: Promise<void> };

const [MOST_FILES, MOST_RUNNING] = [200, 4];
const [ABANDONED_AFTER_MS, LONGEST_WAIT_MS] = [24 * 3600 * 1000, 400];

/** The only subfolders that a trained model has. */
const PART = z.enum(["", "base", "encoder"]).default("");

export function createDrafts({ limits, closing }: Context): Drafts {
  const root = join(metierHome(), "drafts");
  const drafts = new Map<string, Draft>();
  closing.addEventListener("abort", () => {
    for (const { stop } of drafts.values()) stop.abort();
  });

  function find(id: string): Draft {
    const draft = drafts.get(id);
    if (!draft) throw refusal("NOT_FOUND", "This upload is gone, perhaps after a restart. Choose the files again.");
    return draft;
  }

  async function remove(id: string): Promise<void> {
    const draft = drafts.get(id);
    drafts.delete(id);
    draft?.stop.abort();
    await draft?.running;
    await discard(join(root, id));
  }

  async function sweep(): Promise<void> {
    for (const id of await readdir(root)) {
      if (Date.now() - (await stat(join(root, id))).mtimeMs > ABANDONED_AFTER_MS) await remove(id);
    }
  }

  const routes = new Hono()
    .post("/", (c) => {
      sweep().catch(() => {});
      const id = randomUUID();
      drafts.set(id, { files: new Set(), state: {}, stop: new AbortController() });
      return c.json({ id }, 201);
    })
    .post("/:id/files", async (c) => {
      const id = c.req.param("id");
      const { files, running } = find(id);
      if (running) throw refusal("CONFLICT", "The work on this upload has begun. Start a new one.");
      if (files.size >= MOST_FILES) throw refusal("TOO_LARGE", `An upload may hold ${MOST_FILES} files. Zip them.`);
      const folder = join(root, id, checked(PART, c.req.query("part")));
      const { name, path } = await saveUpload(c, folder, limits.upload);
      files.add(path);
      return c.json({ name }, 201);
    })
    .get("/:id", async (c) => {
      const draft = find(c.req.param("id"));
      await Promise.race([draft.running, pause(LONGEST_WAIT_MS)]);
      return c.json(draft.state);
    })
    .delete("/:id", async (c) => {
      find(c.req.param("id"));
      await remove(c.req.param("id"));
      return c.json({});
    });

  function start(id: string, work: DraftWork): void {
    const draft = find(id);
    if (draft.running) throw refusal("CONFLICT", "The work on this upload has begun already.");
    if ([...drafts.values()].filter(({ running }) => running).length >= MOST_RUNNING)
      throw refusal("BUSY", "The server is busy with other uploads. Try again in a moment.");
    const report = (step: Step) => {
      draft.state = { step };
    };
    draft.state = {};
    draft.running = work({ folder: join(root, id), files: [...draft.files], signal: draft.stop.signal, report })
      .then(
        (result) => ({ result }),
        (error) => ({ error: faultOf(error) }),
      )
      .then((state) => void Object.assign(draft, { state, running: undefined }));
  }

  return { routes, start };
}
