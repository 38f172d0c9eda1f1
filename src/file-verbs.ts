import type { Job, JobRow } from "./batch/job.ts";
import { listInputs, type ReadOptions, readPostings } from "./batch/postings.ts";
import type { ResumeOptions } from "./batch/resume.ts";
import {
  onWorkers,
  type Progress,
  picked,
  type QueueOption,
  READ_OPTIONS,
  RUN_OPTIONS,
  type Run,
  type RunOptions,
  runFiles,
} from "./batch/run.ts";
import { extractTable, rankTable, type TableOptions } from "./batch/table.ts";
import { DEDUPE_OPTIONS, type DedupeFileOptions, withOriginals } from "./corpus/dedupe-files.ts";
import { EXTRACT_OPTIONS, type ExtractOptions } from "./extract.ts";
import { isTableFormat } from "./files/lines.ts";
import { outputFormat } from "./files/write.ts";
import { encoderFolder, occupationKeys, openTaxonomies, skillKeys } from "./models.ts";
import { checkList, checkOptions } from "./options.ts";
import { DEFAULT_TOP, RANK_OPTIONS, type RankOptions } from "./rank.ts";

type FileOptions = RunOptions & QueueOption & ResumeOptions;
const FILE_OPTIONS = [...RUN_OPTIONS, "queue", "resume", "restart"];

export type ExtractFilesOptions = FileOptions &
  DedupeFileOptions &
  ExtractOptions & {
    /** In a table, one row for each posting and skill. */
    long?: boolean;
    /** Adds `duplicate_of`. Each of dedupe's own options implies it. */
    dedupe?: boolean;
  };

export type RankFilesOptions = FileOptions & RankOptions;

/** The reader's options that shape the output. */
const readChoices = ({ onNotice: _, ...options }: RunOptions): object => picked(options as RunOptions, READ_OPTIONS);

/** The workers give each record as the output's format has it. */
const resultsOn =
  (
    job: Job,
    table: TableOptions,
    rows: (read: ReadOptions) => AsyncIterable<JobRow>,
    options: FileOptions,
  ): Run<never>["results"] =>
  (read, course) =>
    onWorkers({ ...job, layout: { format: course.format, table } }, rows(read), options, course);

/** Extracts from every posting in files and folders, on all cores. */
export async function extractFiles(paths: string[], options: ExtractFilesOptions = {}): Promise<Progress> {
  checkOptions(options, [...FILE_OPTIONS, ...EXTRACT_OPTIONS, "long", "dedupe", ...DEDUPE_OPTIONS]);
  for (const list of ["taxonomies", "models"] as const) checkList(list, options[list]);
  const dedupe = options.dedupe || DEDUPE_OPTIONS.some((option) => options[option] !== undefined);
  const { keep, long, contacts, window, minLength, against = [] } = options;
  // Only a table's columns need the taxonomies in this process.
  const isTable = typeof options.output === "string" && isTableFormat(outputFormat(options.output));
  const taxonomies = isTable ? await openTaxonomies(options.taxonomies ?? []) : [];
  await encoderFolder(options, options.onNotice);
  const [schemes, skills] = [occupationKeys(taxonomies, options.models), skillKeys(taxonomies, options.models)];
  const table = { schemes, taxonomies: skills, keep, long, contacts, dedupe };
  const job: Job = { verb: "extract", options: picked(options, EXTRACT_OPTIONS) };
  const rows = (read: ReadOptions) => (dedupe ? withOriginals(paths, read, options) : readPostings(paths, read));
  return runFiles(paths, options, {
    table: extractTable(table),
    subject: {
      job,
      options: { ...readChoices(options), long, dedupe, window, minLength },
      against: await listInputs(against),
    },
    results: resultsOn(job, table, rows, options),
  });
}

/** Ranks a taxonomy's concepts for every posting in files and folders, on all cores. */
export async function rankFiles(paths: string[], options: RankFilesOptions): Promise<Progress> {
  checkOptions(options, [...FILE_OPTIONS, ...RANK_OPTIONS]);
  await encoderFolder(options, options.onNotice);
  const table = { keep: options.keep };
  const job: Job = { verb: "rank", options: picked(options, RANK_OPTIONS) };
  return runFiles(paths, options, {
    table: rankTable(table),
    rowsEach: options.top ?? DEFAULT_TOP,
    subject: { job, options: readChoices(options) },
    results: resultsOn(job, table, (read) => readPostings(paths, read), options),
  });
}
