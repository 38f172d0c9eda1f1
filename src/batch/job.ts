import type { ScanOptions } from "../corpus/discover/scan.ts";
import { MetierError } from "../errors.ts";
import type { ExtractOptions } from "../extract.ts";
import { type OutputFormat, serialiser } from "../files/lines.ts";
import { displayName } from "../files/read.ts";
import type { Table } from "../files/table.ts";
import type { RankOptions } from "../rank.ts";
import type { ErrorRecord, Posting } from "../record.ts";
import type { PostingRow } from "./postings.ts";
import { extractTable, rankTable, type TableOptions } from "./table.ts";

/** What is to be done to each posting. Plain data, so that it can be sent to another process. */
export type Job = (
  | { verb: "extract"; options: ExtractOptions }
  | { verb: "rank"; options: RankOptions }
  | { verb: "discover"; options: ScanOptions }
) & {
  /** Tells two states of the same taxonomies and models apart, for workers that outlive a change. */
  stamp?: string;
  /** The table that the records are written to. Without one, each line of the results is a record's JSON. */
  layout?: { format: OutputFormat; table: TableOptions };
};

export type JobRow = PostingRow & { duplicate_of?: string | null };

/** One line for each row, how many of the rows failed, and how many of those lie in each input file. */
export type Results = { lines: string[]; failed: number; failedIn: [file: string, count: number][] };

type AnyRecord = Pick<ErrorRecord, "source"> & { error?: { code: string; message: string } };

export type Serialise = (record: AnyRecord) => string;

export function resultsOf<T extends AnyRecord>(records: T[], serialise: (record: T) => string): Results {
  // A stub that was set aside is no failure.
  const failures = records.filter(({ error }) => error && error.code !== "TOO_SHORT");
  const failedIn = new Map<string, number>();
  for (const { source } of failures) failedIn.set(source.file, (failedIn.get(source.file) ?? 0) + 1);
  return { lines: records.map(serialise), failed: failures.length, failedIn: [...failedIn] };
}

/** Gives a job's records as the lines of its output. It loads no model. */
export function jobSerialiser({ verb, layout }: Job): Promise<Serialise> {
  const table = layout && ((verb === "rank" ? rankTable : extractTable)(layout.table) as Table<AnyRecord>);
  return serialiser(layout?.format ?? "jsonl", table);
}

export type Handler = (rows: JobRow[]) => Promise<Results>;

/** Rows that are read together share their passes over networks and taxonomies, but crowd the cache with their texts. */
const TOGETHER = { extract: 32, rank: 64, discover: 16 };

async function verbOf({ verb, options }: Job): Promise<(posting: Posting) => Promise<object>> {
  if (verb === "discover") return (await import("../corpus/discover/scan.ts")).createScanner(options);
  if (verb === "extract") return (await import("../extract.ts")).createExtractor(options);
  const rank = await (await import("../rank.ts")).createRanker(options);
  return async (posting) => ({ ranking: await rank(posting) });
}

export async function createHandler(job: Job): Promise<Handler> {
  const apply = await verbOf(job);
  const serialise = await jobSerialiser(job);
  const together = TOGETHER[job.verb];
  async function recordOf(row: JobRow): Promise<AnyRecord & Record<string, unknown>> {
    const { id, source, kept, duplicate_of } = row;
    if ("error" in row) return { id, source, kept, error: row.error };
    try {
      return { id, source, duplicate_of, ...(await apply(row.posting)), kept };
    } catch (error) {
      // Whatever goes wrong with one posting, the other millions go on.
      const code = error instanceof MetierError ? error.code : "BAD_POSTING";
      const message = `${displayName(source.file)}, row ${source.row}: ${(error as Error).message}`;
      return { id, source, kept, error: { code, message } };
    }
  }
  return async (rows) => {
    const records: AnyRecord[] = [];
    for (let from = 0; from < rows.length; from += together)
      records.push(...(await Promise.all(rows.slice(from, from + together).map(recordOf))));
    // The runtime's outputs are freed, and signals heard, only when the event loop turns.
    await new Promise(setImmediate);
    return resultsOf(records, serialise);
  };
}
