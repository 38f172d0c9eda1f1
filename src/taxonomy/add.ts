import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MetierError } from "../errors.ts";
import { checkOptions } from "../options.ts";
import type { ImportedTaxonomy, Taxonomy } from "./concept.ts";
import { applyCrosswalks, readCrosswalks } from "./crosswalks.ts";
import { type DownloadOptions, download, isDownloadable } from "./download.ts";
import { importCgco } from "./importers/cgco.ts";
import { importCsv } from "./importers/csv.ts";
import { importEsco } from "./importers/esco.ts";
import { checkHierarchy } from "./importers/hierarchy.ts";
import { checkOf } from "./importers/in-memory.ts";
import { importIsco } from "./importers/isco.ts";
import { importKldb } from "./importers/kldb.ts";
import { importOnet } from "./importers/onet.ts";
import { importSoc } from "./importers/soc.ts";
import type { ImportOptions } from "./importers/table.ts";
import { checkName, listTaxonomies, loadTaxonomy, type StoreOptions } from "./store.ts";

export type AddOptions = StoreOptions &
  ImportOptions &
  DownloadOptions & {
    /** Where a kind gives two taxonomies, this replaces the first part of both names. */
    name?: string;
    /** What a csv file lists, or which of a kind's two taxonomies to keep. */
    of?: Taxonomy["of"];
  };

const OFFICIAL = {
  esco: importEsco,
  isco: importIsco,
  soc: importSoc,
  onet: importOnet,
  kldb: importKldb,
  cgco: importCgco,
};
const KINDS = [...Object.keys(OFFICIAL), "csv"];
const OPTIONS = ["name", "of", "languages", "home", "baseUrl", "onProgress", "onNotice"];

export type TaxonomyKind = keyof typeof OFFICIAL | "csv";

const badCall = (message: string) => new MetierError("BAD_OPTION", message);

function checkCall(kind: string, paths: string[], options: AddOptions): void {
  if (!KINDS.includes(kind)) throw badCall(`"${kind}" is no kind of taxonomy; choose from ${KINDS.join(", ")}`);
  checkOptions(options, OPTIONS);
  if (paths.length === 0 && !isDownloadable(kind))
    throw badCall(`only esco and onet can be downloaded; name the ${kind} files`);
  if (options.name !== undefined) checkName(options.name);
  checkOf(options.of);
  const { languages } = options;
  if (languages && (languages.length === 0 || !languages.every((tag) => /^[a-z]{2}$/.test(tag)))) {
    throw badCall(`"${languages}" is no list of languages; give two-letter codes, such as en,de`);
  }
}

/** Applies `of` and `name`. */
function choose(imported: ImportedTaxonomy[], kind: string, { name, of }: AddOptions): ImportedTaxonomy[] {
  const chosen = imported.filter((taxonomy) => taxonomy.of === (of ?? taxonomy.of));
  if (chosen.length === 0) throw badCall(`these ${kind} files list no ${of}; leave out --of`);
  if (!name) return chosen;
  return chosen.map((taxonomy) => ({
    ...taxonomy,
    name: chosen.length > 1 ? name + taxonomy.name.slice(kind.length) : name,
  }));
}

/** The stored taxonomy that crosswalks given on their own are meant for. */
async function storedOccupations(kind: string, { name = kind, home }: AddOptions): Promise<ImportedTaxonomy> {
  const stored = (await listTaxonomies({ home })).find(
    (info) => info.kind === kind && info.of === "occupations" && [name, `${name}-occupations`].includes(info.name),
  );
  if (stored) return (await loadTaxonomy(stored.name, { home, details: true })).taxonomy;
  const problem = `these files are crosswalks, and no ${kind} taxonomy is stored as "${name}"`;
  throw new MetierError("UNKNOWN_TAXONOMY", `${problem}; give its own files too, or its --name`);
}

async function readOfficial(kind: keyof typeof OFFICIAL, paths: string[], options: AddOptions) {
  const { crosswalks, others } = await readCrosswalks(paths);
  const taxonomies =
    crosswalks.length > 0 && others.length === 0
      ? [await storedOccupations(kind, options)]
      : choose(await OFFICIAL[kind](crosswalks.length > 0 ? others : paths, options), kind, options);
  for (const taxonomy of taxonomies) {
    checkHierarchy(taxonomy.concepts, () => paths.join(", "));
    if (taxonomy.of === "occupations") applyCrosswalks(taxonomy, kind, crosswalks);
  }
  return taxonomies;
}

async function read(kind: TaxonomyKind, paths: string[], options: AddOptions): Promise<ImportedTaxonomy[]> {
  if (paths.length === 0 && isDownloadable(kind)) {
    const folder = await mkdtemp(join(tmpdir(), "metier-download-"));
    try {
      return await read(kind, await download(kind, folder, options), options);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
  options.onProgress?.({ step: "read", subject: kind });
  return kind === "csv" ? choose(await importCsv(paths, options), kind, options) : readOfficial(kind, paths, options);
}

/** Checks the call, and reads the taxonomies that it names. Nothing is stored. */
export async function importTaxonomies(
  kind: TaxonomyKind,
  paths: string[],
  options: AddOptions,
): Promise<ImportedTaxonomy[]> {
  checkCall(kind, paths, options);
  return read(kind, paths, options);
}
