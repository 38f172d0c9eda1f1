import { readdir, readFile, rm, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import envPaths from "env-paths";
import { MetierError } from "../errors.ts";
import { fileError } from "../files/file-error.ts";
import { BUILT_IN, type BuiltInName, builtInTaxonomy } from "./built-in.ts";
import type { Concept, ImportedTaxonomy } from "./concept.ts";
import { checkNameIsFree } from "./importers/in-memory.ts";

// taxonomies/NAME/taxonomy.json names the data folder beside it. Replacing that one file is what makes a change atomic.

export type StoreOptions = { home?: string };

export type TaxonomyInfo = Omit<ImportedTaxonomy, "concepts" | "levelDigit"> & {
  /** The importer that read it, or "built-in". */
  kind: string;
  /** The number of concepts. */
  size: number;
  languages: string[];
  /** The schemes that its codes translate into. */
  crosswalks: string[];
};

/** `folder` holds the data and its index. `checksum` changes whenever the concepts do. */
export type StoredTaxonomy = { taxonomy: ImportedTaxonomy; folder: string; checksum: string };

type Manifest = { format: number; info: TaxonomyInfo; data: string; checksum: string };

export const FORMAT = 1;
export const MANIFEST = "taxonomy.json";
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}(?<!\.)$/u;

export const metierHome = (home?: string): string =>
  resolve(home || process.env.METIER_HOME || envPaths("metier", { suffix: "" }).data);

export const rootOf = (home?: string) => join(metierHome(home), "taxonomies");
const isBuiltIn = (name: string): name is BuiltInName => Object.hasOwn(BUILT_IN, name);
const isMissing = (error: unknown) => ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
export const discard = (path: string) => rm(path, { recursive: true, force: true });

export function checkName(name: string): void {
  checkNameIsFree(name);
  if (NAME.test(name)) return;
  throw new MetierError(
    "BAD_OPTION",
    `"${name}" can't name a taxonomy; use up to 64 letters, digits, "-", "_" and "."`,
  );
}

export function infoOf({ concepts, levelDigit: _, ...terms }: ImportedTaxonomy, kind: string): TaxonomyInfo {
  const keys = (field: "names" | "crosswalks") =>
    [...new Set(concepts.flatMap((concept) => Object.keys(concept[field] ?? {})))].sort();
  return { ...terms, kind, size: concepts.length, languages: keys("names"), crosswalks: keys("crosswalks") };
}

const builtInInfo = (name: BuiltInName) =>
  infoOf({ ...builtInTaxonomy(name), version: null, licence: "Apache-2.0", notice: null }, "built-in");

/** `field` is one that the file must have. */
async function readStored<T extends object>(path: string, field: keyof T): Promise<T> {
  const damaged = (cause: unknown) =>
    new MetierError("BAD_TAXONOMY", `${path} is damaged or missing; add the taxonomy again, or remove it`, { cause });
  let stored: (T & { format?: number }) | null;
  try {
    stored = JSON.parse((await readFile(path)).toString());
  } catch (error) {
    throw error instanceof SyntaxError || isMissing(error) ? damaged(error) : fileError(error, path, "UNREADABLE_FILE");
  }
  if ((stored?.format ?? 0) > FORMAT) {
    const problem = `has format ${stored?.format}, newer than the ${FORMAT} that this version reads`;
    throw new MetierError("BAD_TAXONOMY", `${path} ${problem}; update metier, or add the taxonomy again`);
  }
  if (stored?.format !== FORMAT || !stored[field]) throw damaged(stored);
  return stored;
}

async function storedNames(home?: string): Promise<string[]> {
  const root = rootOf(home);
  const names = await readdir(root).catch((error) => {
    if (isMissing(error)) return [];
    throw fileError(error, root, "UNREADABLE_FILE");
  });
  const found = await Promise.all(names.map((name) => stat(join(root, name, MANIFEST)).catch(() => undefined)));
  return names.filter((_, index) => found[index]).sort();
}

/** Only a name that the folder lists becomes a path. */
async function placeOf(name: string, home?: string): Promise<string> {
  const names = await storedNames(home);
  if (names.includes(name)) return join(rootOf(home), name);
  if (isBuiltIn(name)) throw new MetierError("BAD_OPTION", `"${name}" is built in; name a taxonomy that you added`);
  const known = [...Object.keys(BUILT_IN), ...names].join(", ");
  throw new MetierError(
    "UNKNOWN_TAXONOMY",
    `no taxonomy is named "${name}"; choose from ${known}, or run "metier taxonomy add"`,
  );
}

const readManifest = (place: string) => readStored<Manifest>(join(place, MANIFEST), "info");

/** Of an added taxonomy. Reads no concepts. */
export const storedChecksum = async (name: string): Promise<string> =>
  (await readManifest(await placeOf(name))).checksum;

export async function showTaxonomy(name: string, { home }: StoreOptions = {}): Promise<TaxonomyInfo> {
  return isBuiltIn(name) ? builtInInfo(name) : { ...(await readManifest(await placeOf(name, home))).info, name };
}

/** The built-in taxonomies, then the added ones. One that can't be read is left out, with a notice. */
export async function listTaxonomies(
  options: StoreOptions & { onNotice?: (message: string) => void } = {},
): Promise<TaxonomyInfo[]> {
  const infos: TaxonomyInfo[] = [];
  for (const name of [...Object.keys(BUILT_IN), ...(await storedNames(options.home))]) {
    await showTaxonomy(name, options).then(
      (info) => infos.push(info),
      (error: Error) => options.onNotice?.(error.message),
    );
  }
  return infos;
}

export async function removeTaxonomy(name: string, { home }: StoreOptions = {}): Promise<void> {
  const place = await placeOf(name, home);
  try {
    await rm(join(place, MANIFEST));
    await discard(place);
  } catch (error) {
    throw fileError(error, place, "UNWRITABLE_FILE");
  }
}

/** An added taxonomy. `descriptions` and `skills` are most of its bytes, and come only with `details`. */
export async function loadTaxonomy(
  name: string,
  { home, details = false }: StoreOptions & { details?: boolean } = {},
): Promise<StoredTaxonomy> {
  const place = await placeOf(name, home);
  const { data, checksum } = await readManifest(place);
  const folder = join(place, basename(String(data)));
  const { taxonomy } = await readStored<{ taxonomy: ImportedTaxonomy }>(join(folder, "concepts.json"), "taxonomy");
  if (details) {
    const stored = await readStored<{ details: Partial<Concept>[] }>(join(folder, "details.json"), "details");
    for (const [index, concept] of taxonomy.concepts.entries()) Object.assign(concept, stored.details[index]);
  }
  return { taxonomy: { ...taxonomy, name }, folder, checksum };
}
