import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Context as Exchange } from "hono";
import { metierHome } from "../taxonomy/store.ts";
import { NAME } from "./choices.ts";
import { refusal } from "./refusal.ts";
import { checked } from "./request.ts";

const ENDING = ".sqlite";

const projectsFolder = (): string => join(metierHome(), "projects");

export const projectFile = (name: string): string => join(projectsFolder(), checked(NAME, name) + ENDING);

export async function projectNames(): Promise<string[]> {
  const files = await readdir(projectsFolder()).catch(() => []);
  const names = files.filter((file) => file.endsWith(ENDING)).map((file) => file.slice(0, -ENDING.length));
  return names.filter((name) => NAME.safeParse(name).success).sort();
}

/** The file of the project that a route's `:name` stands for. */
export function projectOf(c: Exchange): string {
  const name = c.req.param("name") ?? "";
  const path = projectFile(name);
  if (!existsSync(path)) throw refusal("NOT_FOUND", `No project is named "${name}".`);
  return path;
}
