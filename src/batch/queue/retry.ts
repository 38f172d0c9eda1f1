import { displayName } from "../../files/read.ts";
import { type JobRow, type Results, resultsOf, type Serialise } from "../job.ts";
import type { Outcome } from "./keys.ts";

/** A chunk that fails is cut into so many parts, and those again, until the row at fault stands alone. */
const PARTS = 8;
/** A row fails alone so often before it is given up. */
const TRIES = 3;

export type Attempt = (rows: JobRow[], isRetry: boolean) => Promise<Outcome>;

function errorRecord({ id, source, kept }: JobRow, failure: string, serialise: Serialise): Results {
  const fault = `It failed ${TRIES} times on its own. ${failure}`;
  const error = { code: "WORKER_FAILED", message: `${displayName(source.file)}, row ${source.row}: ${fault}` };
  return resultsOf([{ id, source, kept, error }], serialise);
}

const joined = (parts: Results[]): Results => ({
  lines: parts.flatMap(({ lines }) => lines),
  failed: parts.reduce((sum, { failed }) => sum + failed, 0),
  failedIn: parts.flatMap(({ failedIn }) => failedIn),
});

/** A result for every row. Only a row that fails again and again on its own gets an error record. */
export async function withRetries(
  attempt: Attempt,
  rows: JobRow[],
  serialise: Serialise,
  isRetry = false,
): Promise<Results> {
  for (let tries = 1; ; tries++) {
    const outcome = await attempt(rows, isRetry || tries > 1);
    if ("results" in outcome) return outcome.results;
    if (rows.length > 1) break;
    if (tries === TRIES) return errorRecord(rows[0], outcome.failure, serialise);
  }
  const size = Math.ceil(rows.length / PARTS);
  const parts = Array.from({ length: Math.ceil(rows.length / size) }, (_, i) => rows.slice(i * size, (i + 1) * size));
  return joined(await Promise.all(parts.map((part) => withRetries(attempt, part, serialise, true))));
}
