import { spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packaged } from "../paths.ts";

export const MAIN = packaged("dist/cli/main.js");

export const parseLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
export const toLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** A new folder with these files, and the built command running in it. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "metier-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const options = { cwd: folder, env: { ...process.env, METIER_HOME: join(folder, "home") } };
  const metier = (args, input) =>
    spawnSync(process.execPath, [MAIN, ...args.split(" ")], {
      ...options,
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
  return { folder, options, metier, path: (name) => join(folder, name) };
}
