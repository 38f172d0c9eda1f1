import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { Hono } from "hono";
import { z } from "zod";
import { checkName, discard, listTaxonomies, removeTaxonomy, type TaxonomyInfo } from "../taxonomy/store.ts";
import { runApart } from "./apart.ts";
import { modelsFolder, NAME } from "./choices.ts";
import type { Context } from "./context.ts";
import type { importModel, importTaxonomy } from "./library-chores.ts";
import type { Drafts } from "./library-drafts.ts";
import { refusal, withoutPaths } from "./refusal.ts";
import { checked, readJson } from "./request.ts";

export type ModelInfo = { name: string; kind: string; bytes: number; card: string };

export type Library = {
  taxonomies: TaxonomyInfo[];
  models: ModelInfo[];
  /** What the server was started with, by name. */
  always: { taxonomies: string[]; models: string[] };
  notices: string[];
};

const NEW_TAXONOMY = z.strictObject({
  draft: z.string(),
  kind: z.enum(["esco", "isco", "soc", "onet", "kldb", "cgco", "csv"]),
  name: NAME.optional(),
  of: z.enum(["skills", "occupations"]).optional(),
  languages: z.array(z.string()).max(30).optional(),
});
const NEW_MODEL = z.strictObject({ draft: z.string(), name: NAME });
const LONGEST_CARD = 20_000;

const modelNames = async (): Promise<string[]> =>
  (await readdir(modelsFolder()).catch(() => [])).filter((name) => NAME.safeParse(name).success).sort();

/** One that can't be read is listed too, so that it can be removed. */
async function describeModel(name: string): Promise<ModelInfo> {
  const read = (file: string) => readFile(join(modelsFolder(), name, file), "utf8");
  const card = (await read("CARD.md").catch(() => "")).slice(0, LONGEST_CARD);
  try {
    const { kind, file } = JSON.parse(await read("model.json"));
    return { name, kind: String(kind), bytes: (await stat(join(modelsFolder(), name, basename(file)))).size, card };
  } catch {
    return { name, kind: "damaged", bytes: 0, card };
  }
}

export function libraryRoutes({ limits, always }: Context, drafts: Drafts): Hono {
  return new Hono()
    .get("/", async (c) => {
      const notices: string[] = [];
      return c.json({
        taxonomies: await listTaxonomies({ onNotice: (message) => notices.push(withoutPaths(message)) }),
        models: await Promise.all((await modelNames()).map(describeModel)),
        always: { ...always, models: always.models.map((folder) => basename(folder)) },
        notices,
      } satisfies Library);
    })
    .post("/taxonomies", async (c) => {
      const { draft, ...options } = await readJson(c, NEW_TAXONOMY, limits.body);
      drafts.start(draft, ({ files, signal, report }) =>
        runApart<typeof importTaxonomy>(
          ["library-chores", "importTaxonomy"],
          { ...options, files },
          { signal, onProgress: report },
        ),
      );
      return c.json({}, 202);
    })
    .delete("/taxonomies/:name", async (c) => {
      const name = c.req.param("name");
      if (always.taxonomies.includes(name))
        throw refusal("CONFLICT", `The server was started with "${name}". Start it without, and then remove it.`);
      await removeTaxonomy(name);
      return c.json({});
    })
    .post("/models", async (c) => {
      const { draft, name } = await readJson(c, NEW_MODEL, limits.body);
      checkName(name);
      drafts.start(draft, ({ folder, signal, report }) => {
        report({ text: `Checking ${name}` });
        return runApart<typeof importModel>(["library-chores", "importModel"], { folder, name }, { signal });
      });
      return c.json({}, 202);
    })
    .delete("/models/:name", async (c) => {
      const name = checked(NAME, c.req.param("name"));
      if (!(await modelNames()).includes(name)) throw refusal("NOT_FOUND", `No model is named "${name}".`);
      await discard(join(modelsFolder(), name));
      return c.json({});
    });
}
