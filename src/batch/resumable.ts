import { stat } from "node:fs/promises";
import { openDraft } from "../files/draft.ts";
import { eachFile } from "../files/each-file.ts";
import { fileError } from "../files/file-error.ts";
import { isGzipName } from "../files/format.ts";
import type { Column } from "../files/table.ts";
import { openWorkplace, type Workplace } from "../files/workplace.ts";
import { outputFormat } from "../files/write.ts";
import type { Count, Destination } from "./destination.ts";
import { type Findings, manifestOf } from "./manifest.ts";
import { type Plan, pipeOf, planOf, type Subject } from "./plan.ts";
import { type ChunkNote, chooseStart, type ResumeOptions, rowCount, type Unfinished } from "./resume.ts";

type Options = ResumeOptions & {
  subject: Subject;
  inputs: string[];
  columns: Column[];
  onNotice?: (message: string) => void;
  /** Throws where the run may not start. It is called once there is known to be work to do. */
  check: () => Promise<void>;
};

type Output = { path: string; place: Workplace; notice: (message: string) => void };

const writing = <T>(path: string, work: Promise<T>): Promise<T> =>
  work.catch((error) => Promise.reject(fileError(error, path, "UNWRITABLE_FILE")));

const stampsOf = (files: string[]): Promise<string[]> =>
  eachFile(files, async (file) => {
    const stats = await stat(file).catch(() => undefined);
    return stats?.isFile() ? `${stats.size} ${stats.mtimeMs}` : "";
  });

/** A file that was written to while it was read has no one checksum. */
async function withoutChanged(plan: Plan, stamps: string[], notice: Output["notice"]): Promise<Plan> {
  const latest = await stampsOf(plan.inputs.map(({ file }) => file));
  const inputs = plan.inputs.map((input, index) => {
    if (latest[index] === stamps[index]) return input;
    notice(`${input.file} changed during the run, so the manifest has no checksum for it`);
    return { ...input, bytes: null, sha256: null };
  });
  return { ...plan, inputs };
}

async function journalled(
  { path, place, notice }: Output,
  { plan, stamps, unfinished }: { plan: Plan; stamps: string[]; unfinished?: Unfinished },
  columns: Column[],
): Promise<Destination> {
  const findings: Findings = { tallies: new Map(), errors: new Map() };
  const kept = { rows: 0, failed: 0, seconds: 0 };
  function onKept({ rows, failedIn, seconds }: ChunkNote): void {
    Object.assign(kept, { rows: kept.rows + rows, seconds });
    for (const [file, count] of failedIn) {
      findings.errors.set(file, (findings.errors.get(file) ?? 0) + count);
      kept.failed += count;
    }
  }
  const [format, from] = [outputFormat(path), unfinished ?? { heading: plan }];
  if (!unfinished) place.clear();
  const settings = { format, isGzipped: isGzipName(path), columns, mode: place.mode, from, onKept, onNotice: notice };
  const draft = await writing(path, openDraft(place.folder, settings));
  if (unfinished) notice(`resuming an interrupted run after ${rowCount(kept.rows)}`);
  const started = Date.now() - 1000 * kept.seconds;
  let state: "open" | "stopped" | "finished" = "open";

  async function commit(): Promise<void> {
    place.confirm();
    const file = await draft.finish();
    await draft.close();
    const manifest = await manifestOf(await withoutChanged(plan, stamps, notice), findings, file);
    if (state === "stopped") throw new Error("the run was stopped");
    await place.commit(file, `${JSON.stringify(manifest, null, 2)}\n`);
    state = "finished";
    place.clear();
  }

  return {
    format,
    done: { rows: kept.rows, failed: kept.failed },
    onFile: (file, tally) => findings.tallies.set(file, tally),
    async write({ lines, failedIn }) {
      if (lines.length === 0) return;
      const note = { rows: lines.length, failedIn, seconds: Math.round((Date.now() - started) / 1000) };
      place.confirm();
      await writing(path, draft.append(lines, note));
      onKept(note);
    },
    finish: () => writing(path, commit()),
    abort(isFault) {
      if (state !== "open") return;
      state = "stopped";
      if (!place.isHeld()) return;
      // A wrong call leaves nothing behind.
      if (pipeOf(plan) || (isFault && kept.rows === 0)) {
        place.clear();
        place.leave();
      } else
        notice(
          `stopped after ${rowCount(kept.rows)}, kept in ${place.folder}; to go on, run the same command with --resume`,
        );
    },
    async close() {
      await draft.close().finally(place.leave);
    },
  };
}

/** A file that is made beside its place, and gets a manifest. Gives the counts instead where it is finished already. */
export async function resumableDestination(path: string, options: Options): Promise<Destination | Count> {
  const { subject, inputs, columns, check, onNotice } = options;
  const notice = (message: string) => onNotice?.(`${path}: ${message}`);
  const writes = outputFormat(path) + (isGzipName(path) ? ".gz" : "");
  const place = await writing(path, openWorkplace(path, notice));
  try {
    const stamps = await stampsOf(inputs);
    const plan = await planOf(subject, inputs, writes);
    const { finished, unfinished } = await writing(path, chooseStart(place, plan, options, notice));
    if (finished) {
      place.clear();
      place.leave();
      return { rows: finished.rows, failed: finished.errors };
    }
    await check();
    return await journalled({ path, place, notice }, { plan, stamps, unfinished }, columns);
  } catch (error) {
    place.leave();
    throw error;
  }
}
