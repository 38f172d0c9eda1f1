import { DEDUPE_OPTIONS, type DedupeFileOptions, withOriginals } from "../corpus/dedupe-files.ts";
import { EXTRACT_OPTIONS, type ExtractOptions } from "../extract.ts";
import { encoderFolder, occupationKeys, openTaxonomies, skillKeys } from "../models.ts";
import { checkOptions } from "../options.ts";
import { DEFAULT_TOP, RANK_OPTIONS, type RankOptions } from "../rank.ts";
import { readPostings } from "./postings.ts";
import { onWorkers, type Progress, picked, type QueueOption, RUN_OPTIONS, type RunOptions, runFiles } from "./run.ts";
import { extractTable, rankTable } from "./table.ts";

export type ExtractFilesOptions = RunOptions &
  QueueOption &
  DedupeFileOptions &
  ExtractOptions & {
    /** In a table, one row for each posting and skill. */
    long?: boolean;
    /** Adds `duplicate_of`. Each of dedupe's own options implies it. */
    dedupe?: boolean;
  };

/** Extracts from every posting in files and folders, on all cores. */
export async function extractFiles(paths: string[], options: ExtractFilesOptions = {}): Promise<Progress> {
  checkOptions(options, [...RUN_OPTIONS, ...EXTRACT_OPTIONS, "queue", "long", "dedupe", ...DEDUPE_OPTIONS]);
  const dedupe = options.dedupe || DEDUPE_OPTIONS.some((option) => options[option] !== undefined);
  const { keep, long, contacts } = options;
  const taxonomies = await openTaxonomies(options.taxonomies ?? []);
  await encoderFolder(options, options.onNotice);
  const [schemes, skills] = [occupationKeys(taxonomies, options.models), skillKeys(taxonomies, options.models)];
  const table = { schemes, taxonomies: skills, keep, long, contacts, dedupe };
  return runFiles(paths, options, {
    table: extractTable(table),
    results: (read, { format }) =>
      onWorkers(
        { verb: "extract", options: picked(options, EXTRACT_OPTIONS), layout: { format, table } },
        dedupe ? withOriginals(paths, read, options) : readPostings(paths, read),
        options,
      ),
  });
}

/** Ranks a taxonomy's concepts for every posting in files and folders, on all cores. */
export async function rankFiles(paths: string[], options: RunOptions & QueueOption & RankOptions): Promise<Progress> {
  checkOptions(options, [...RUN_OPTIONS, ...RANK_OPTIONS, "queue"]);
  await encoderFolder(options, options.onNotice);
  return runFiles(paths, options, {
    table: rankTable({ keep: options.keep }),
    rowsEach: options.top ?? DEFAULT_TOP,
    results: (read, { format }) =>
      onWorkers(
        { verb: "rank", options: picked(options, RANK_OPTIONS), layout: { format, table: { keep: options.keep } } },
        readPostings(paths, read),
        options,
      ),
  });
}
