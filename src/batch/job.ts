import type { ScanOptions } from "../corpus/discover/scan.ts";
import { MetierError } from "../errors.ts";
import type { ExtractOptions } from "../extract.ts";
import { displayName } from "../files/read.ts";
import type { RankOptions } from "../rank.ts";
import type { Posting } from "../record.ts";
import type { PostingRow } from "./postings.ts";

/** What is to be done to each posting. Plain data, so that it can be sent to another process. */
export type Job = (
  | { verb: "extract"; options: ExtractOptions }
  | { verb: "rank"; options: RankOptions }
  | { verb: "discover"; options: ScanOptions }
) & {
  /** Tells two states of the same taxonomies and models apart, for workers that outlive a change. */
  stamp?: string;
};

export type JobRow = PostingRow & { duplicate_of?: string | null };

/** One line of JSON for each row, and how many of them are error records. */
export type Results = { lines: string[]; failed: number };

export type Handler = (rows: JobRow[]) => Promise<Results>;

async function verbOf({ verb, options }: Job): Promise<(posting: Posting) => Promise<object>> {
  if (verb === "discover") return (await import("../corpus/discover/scan.ts")).createScanner(options);
  if (verb === "extract") return (await import("../extract.ts")).createExtractor(options);
  const rank = await (await import("../rank.ts")).createRanker(options);
  return async (posting) => ({ ranking: await rank(posting) });
}

export async function createHandler(job: Job): Promise<Handler> {
  const apply = await verbOf(job);
  async function recordOf(row: JobRow): Promise<object> {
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
    const results: Results = { lines: [], failed: 0 };
    // Rows that are ranked together share their passes over the taxonomy.
    const started = job.verb === "rank" ? rows.map(recordOf) : [];
    for (const [i, row] of rows.entries()) {
      const record = await (started[i] ?? recordOf(row));
      results.lines.push(JSON.stringify(record));
      // A stub that was set aside is no failure.
      if ("error" in record && !("error" in row && row.error.code === "TOO_SHORT")) results.failed++;
    }
    // The runtime's outputs are freed, and signals heard, only when the event loop turns.
    await new Promise(setImmediate);
    return results;
  };
}
