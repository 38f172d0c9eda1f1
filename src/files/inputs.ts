import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { MetierError } from "../errors.ts";
import { eachFile } from "./each-file.ts";
import { fileError } from "./file-error.ts";
import { formatByName, isGzipName } from "./format.ts";
import { isManifest } from "./manifest-name.ts";

/** Hidden files, Excel's locks, and what browsers and archivers put beside the real files. */
const CLUTTER = /^(\.|~\$|__MACOSX$|_SUCCESS$)|(_files|-Dateien|_bestanden)$/;

/** The same order on every system, with `page2` before `page10`. */
const sortKey = (name: string) => name.replace(/\d+/g, (digits) => digits.padStart(20, "0"));

async function filesBelow(folder: string, skipped: string[]): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !CLUTTER.test(name));
  const found: string[][] = [];
  const keyed = entries.map((entry) => ({ entry, key: sortKey(entry.name) }));
  for (const { entry } of keyed.sort((a, b) => (a.key < b.key ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) found.push(await filesBelow(path, skipped));
    else if (await isManifest(path)) continue;
    else if (formatByName(path)) found.push([path]);
    else skipped.push(path);
  }
  return found.flat();
}

async function expand(path: string, onNotice?: (message: string) => void): Promise<string[]> {
  if (path === "-" || !(await stat(path)).isDirectory()) return [path];
  const skipped: string[] = [];
  const files = await filesBelow(path, skipped);
  if (files.length === 0) {
    throw new MetierError(
      "FILE_NOT_FOUND",
      "this folder has no CSV, xlsx, JSON, Parquet, XML, HTML or text file; name another",
    );
  }
  if (skipped.length > 0)
    onNotice?.(`${path}: skipped ${skipped.length} file(s) of unknown kinds, such as ${skipped[0]}`);
  return files;
}

/** Puts each folder's files in its place, and fails on a path that is missing. */
export async function listInputs(paths: string[], onNotice?: (message: string) => void): Promise<string[]> {
  const found: string[][] = [];
  for (const path of paths) {
    // A pattern such as `results/*` names the manifests too.
    if (paths.length > 1 && (await isManifest(path))) continue;
    try {
      found.push(await expand(path, onNotice));
    } catch (error) {
      throw fileError(error, path, "UNREADABLE_FILE");
    }
  }
  return found.flat();
}

/** Whether the files hold at least so many bytes. A gzipped one counts for four times its size. */
export async function holdAtLeast(files: string[], bytes: number): Promise<boolean> {
  const sizes = await eachFile(
    files,
    async (file) => ((await stat(file).catch(() => undefined))?.size ?? 0) * (isGzipName(file) ? 4 : 1),
  );
  return sizes.reduce((sum, size) => sum + size, 0) >= bytes;
}

/** Pipes give their rows once, so nothing may look into them ahead of the run. */
export const isRereadable = async (path: string) =>
  path !== "-" && ((await stat(path).catch(() => undefined))?.isFile() ?? true);
