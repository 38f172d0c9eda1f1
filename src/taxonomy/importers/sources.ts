import { createReadStream } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { MetierError } from "../../errors.ts";
import { fileError } from "../../files/file-error.ts";

/** A table file, on disk or in a zip. `name` is its last part, without `.gz`. */
export type Source = { name: string; path: string; open: () => AsyncIterable<Buffer> };

export const MAX_UNPACKED_BYTES = 500_000_000;
const TABLE = /\.(csv|tsv|txt|xlsx?)(\.gz)?$/i;
/** Hidden files, which include what macOS puts in a zip, and Excel's locks. */
const CLUTTER = /^(\.|~\$)/;

export const tooLarge = () =>
  new MetierError("TOO_LARGE", `it unpacks to over ${MAX_UNPACKED_BYTES / 1e6} MB; give only the taxonomy's own files`);

const source = (path: string, open: Source["open"]): Source => ({
  name: basename(path).replace(/\.gz$/i, ""),
  path,
  open,
});

function damagedZip(cause: unknown): never {
  const reason = (cause as Error).message;
  throw new MetierError("UNREADABLE_FILE", `the zip is cut off or damaged (${reason}); fetch it again`, { cause });
}

async function zipSources(path: string): Promise<Source[]> {
  const { Uint8ArrayReader, ZipReader } = await import("@zip.js/zip.js");
  if ((await stat(path)).size > MAX_UNPACKED_BYTES) throw tooLarge();
  const bytes = new Uint8Array(await readFile(path));
  const zip = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
  const tables = (await zip.getEntries().catch(damagedZip))
    .filter((entry) => entry.directory === false)
    .filter(({ filename }) => TABLE.test(filename) && !CLUTTER.test(basename(filename)));
  // The reader refuses an entry that is larger than it says.
  if (tables.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES) throw tooLarge();
  return tables.map((entry) =>
    source(`${path}/${entry.filename}`, async function* () {
      const data = Buffer.from(await entry.arrayBuffer().catch(damagedZip));
      for (let at = 0; at < data.length; at += 65_536) yield data.subarray(at, at + 65_536);
    }),
  );
}

async function sourcesAt(path: string): Promise<Source[]> {
  if (/\.zip$/i.test(path)) return zipSources(path);
  return [source(path, () => createReadStream(path))];
}

async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const files: string[] = [];
  const entries = await readdir(path, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (CLUTTER.test(entry.name)) continue;
    if (entry.isDirectory()) files.push(...(await filesAt(join(path, entry.name))));
    else if (TABLE.test(entry.name) || /\.zip$/i.test(entry.name)) files.push(join(path, entry.name));
  }
  return files;
}

const failAt = (path: string) => (error: unknown) => {
  throw fileError(error, path, "UNREADABLE_FILE");
};

/** The table files among, below and inside the given files, folders and zips. */
export async function findSources(paths: (string | Source)[]): Promise<Source[]> {
  const sources: Source[] = [];
  for (const path of paths) {
    if (typeof path !== "string") sources.push(path);
    else
      for (const file of await filesAt(path).catch(failAt(path)))
        sources.push(...(await sourcesAt(file).catch(failAt(file))));
  }
  return sources;
}
