import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";

export type Source = { name: string; path: string; bytes: () => Promise<Uint8Array> };

export async function findSources(paths: string[]): Promise<Source[]> {
  const sources: Source[] = [];
  for (const path of paths) {
    if ((await stat(path)).isDirectory()) {
      sources.push(...(await findSources((await readdir(path)).sort().map((name) => join(path, name)))));
    } else if (path.endsWith(".zip")) {
      for (const [name, bytes] of Object.entries(unzipSync(await readFile(path))))
        sources.push({ name: basename(name), path: join(path, name), bytes: async () => bytes });
    } else {
      const bytes = async () => (path.endsWith(".gz") ? gunzipSync(await readFile(path)) : readFile(path));
      sources.push({ name: basename(path, ".gz"), path, bytes });
    }
  }
  return sources;
}
