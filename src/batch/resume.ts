import { MetierError } from "../errors.ts";
import type { Entry } from "../files/draft.ts";
import { type Found, JOURNAL_FORMAT, readJournal } from "../files/journal.ts";
import type { Workplace } from "../files/workplace.ts";
import type { Results } from "./job.ts";
import { finishedRun } from "./manifest.ts";
import { type Plan, pipeOf, planChanges } from "./plan.ts";

export type ResumeOptions = {
  /** Goes on with the interrupted run to `output`, and refuses where its input, models or options were others. */
  resume?: boolean;
  /** Drops whatever an interrupted run to `output` has left. */
  restart?: boolean;
};

/** What the journal says of each chunk. `seconds` is the time that all runs have worked up to it. */
export type ChunkNote = Pick<Results, "failedIn"> & { rows: number; seconds: number };

export type Unfinished = Found<Plan, Entry<ChunkNote>>;

/** Neither field means a fresh start. */
export type Start = { unfinished?: Unfinished; finished?: { rows: number; errors: number } };

/** Another command's work is dropped unasked only while it would take less than this to do again. */
const DEAR_SECONDS = 300;

export const rowCount = (rows: number): string => `${rows.toLocaleString("en")} ${rows === 1 ? "row" : "rows"}`;

async function extentOf({ pieces }: Unfinished): Promise<{ rows: number; seconds: number }> {
  const extent = { rows: 0, seconds: 0 };
  for await (const { note } of pieces())
    Object.assign(extent, { rows: extent.rows + note.rows, seconds: note.seconds });
  return extent;
}

async function besideOtherWork(other: Unfinished, changes: string, notice: (message: string) => void): Promise<Start> {
  // The worth of work in an unknown format is not known either.
  const { rows, seconds } = other.format === JOURNAL_FORMAT ? await extentOf(other) : { rows: 0, seconds: Infinity };
  if (seconds >= DEAR_SECONDS && (other.format !== JOURNAL_FORMAT || !pipeOf(other.heading))) {
    const work = rows > 0 ? `${rowCount(rows)}, ${Math.round(seconds / 60)} min of work` : "its work";
    const remedy = "finish it with its own command and --resume, write to another file, or drop it with --restart";
    throw new MetierError("UNFINISHED_WORK", `an interrupted run has left ${work}, but ${changes}; ${remedy}`);
  }
  if (rows > 0) notice(`dropping the ${rowCount(rows)} of an interrupted run, since ${changes}`);
  return {};
}

async function withoutWork(place: Workplace, plan: Plan, notice: (message: string) => void): Promise<Start> {
  const earlier = await finishedRun(place.target);
  const changes = earlier && planChanges(earlier.plan, plan);
  if (earlier && !changes) {
    notice("it is finished already, so there is nothing to do");
    return { finished: earlier.totals };
  }
  // Where a run was stopped before it had written its plan, the output is an older one that it was to replace.
  if (earlier && !place.wasLeft) {
    const remedy = "leave out --resume to replace it";
    throw new MetierError("CANNOT_RESUME", `cannot resume: its run has finished, and ${changes}; ${remedy}`);
  }
  notice("there is nothing to resume, so this run starts afresh");
  return {};
}

/** Decides what becomes of the work that lies in a workplace. It changes nothing there. */
export async function chooseStart(
  place: Workplace,
  plan: Plan,
  { resume, restart }: ResumeOptions,
  notice: (message: string) => void,
): Promise<Start> {
  if (restart) return {};
  const unfinished: Unfinished | undefined = await readJournal(place.folder);
  if (!unfinished) return resume ? withoutWork(place, plan, notice) : {};
  const changes =
    unfinished.format !== JOURNAL_FORMAT
      ? `it is in work format ${unfinished.format}, and this metier reads ${JOURNAL_FORMAT}`
      : planChanges(unfinished.heading, plan) || (pipeOf(plan) ? "a pipe's content can't be compared" : "");
  // The same plan gives the same bytes, so it goes on whether or not it was asked to.
  if (!changes) return { unfinished };
  if (!resume) return besideOtherWork(unfinished, changes, notice);
  const remedy = "run it as it was started, or start afresh with --restart in place of --resume";
  throw new MetierError("CANNOT_RESUME", `cannot resume: ${changes}; ${remedy}`);
}
