import { createHash, randomBytes } from "node:crypto";
import { readFileSync, renameSync } from "node:fs";
import { mkdir, readdir, rmdir, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { MetierError } from "../errors.ts";
import type { ImportedTaxonomy } from "./concept.ts";
import type { DownloadOptions } from "./download.ts";
import { checkName, discard, FORMAT, infoOf, MANIFEST, rootOf, type StoreOptions, type TaxonomyInfo } from "./store.ts";

/** Stores in a data folder what would otherwise be computed at every start. */
export type IndexWriter = (taxonomy: ImportedTaxonomy, folder: string, checksum: string) => Promise<void>;

/** A data folder that no manifest names is an `add` at work, until it is this old. */
const ABANDONED_AFTER_MS = 24 * 3600 * 1000;

/** Gives the checksum of the data. */
async function writeData(taxonomy: ImportedTaxonomy, info: TaxonomyInfo, folder: string): Promise<string> {
  const hash = createHash("sha256");
  const write = (file: string, content: object) => {
    const text = JSON.stringify({ format: FORMAT, ...content });
    hash.update(text);
    return writeFile(join(folder, file), text, { flush: true });
  };
  const concepts = taxonomy.concepts.map(({ descriptions: _, skills: __, ...concept }) => concept);
  await write("concepts.json", { taxonomy: { ...taxonomy, concepts } });
  await write("details.json", {
    details: taxonomy.concepts.map(({ descriptions, skills }) => ({ descriptions, skills })),
  });
  const checksum = hash.copy().digest("hex");
  await write(MANIFEST, { info, data: basename(folder), checksum });
  return checksum;
}

function dataNamedIn(manifest: string): string | undefined {
  try {
    return JSON.parse(readFileSync(manifest, "utf8")).data;
  } catch {
    return undefined;
  }
}

/** Clears away the version that `current` replaced, and what an interrupted `add` left. */
async function sweep(current: string, replaced?: string): Promise<void> {
  const place = dirname(current);
  for (const name of await readdir(place)) {
    const folder = join(place, name);
    if (folder === current || !name.startsWith("data-")) continue;
    if (name === replaced || Date.now() - (await stat(folder)).mtimeMs > ABANDONED_AFTER_MS) await discard(folder);
  }
}

/** Writes and indexes all the taxonomies out of sight, and only then puts them in place of those with their names. */
export async function saveTaxonomies(
  taxonomies: ImportedTaxonomy[],
  kind: string,
  writeIndex: IndexWriter,
  { home, onProgress }: StoreOptions & Pick<DownloadOptions, "onProgress">,
): Promise<TaxonomyInfo[]> {
  for (const { name } of taxonomies) checkName(name);
  const infos = taxonomies.map((taxonomy) => infoOf(taxonomy, kind));
  const staged: string[] = [];
  const replaced: (string | undefined)[] = [];
  try {
    for (const [index, taxonomy] of taxonomies.entries()) {
      const place = join(rootOf(home), taxonomy.name);
      staged.push(join(place, `data-${randomBytes(6).toString("hex")}`));
      await mkdir(staged[index], { recursive: true });
      const checksum = await writeData(taxonomy, infos[index], staged[index]);
      onProgress?.({ step: "index", subject: taxonomy.name });
      await writeIndex(taxonomy, staged[index], checksum);
    }
    // Without a pause between them, so that an interrupt is unlikely to part a pair.
    for (const folder of staged) {
      const manifest = join(dirname(folder), MANIFEST);
      const earlier = dataNamedIn(manifest);
      renameSync(join(folder, MANIFEST), manifest);
      replaced.push(earlier);
    }
  } catch (error) {
    for (const folder of staged.slice(replaced.length)) {
      await discard(folder)
        .then(() => rmdir(dirname(folder)))
        .catch(() => {});
    }
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    const reason = (error as Error).message;
    throw new MetierError(
      "UNWRITABLE_FILE",
      `${rootOf(home)}: ${reason}; set METIER_HOME to a folder with room that you may write to`,
      { cause: error },
    );
  }
  // The taxonomies are in place, whether or not the old files can be removed.
  for (const [index, folder] of staged.entries()) await sweep(folder, replaced[index]).catch(() => {});
  return infos;
}
