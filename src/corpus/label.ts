import { type ReadOptions, readPostings } from "../batch/postings.ts";
import { READ_OPTIONS } from "../batch/run.ts";
import { displayName } from "../files/read.ts";
import type { Posting } from "../record.ts";
import { agreementOf } from "./label/agreement.ts";
import { recordAnswer, undoAnswer } from "./label/answers.ts";
import { type CreateProjectOptions, writeProject } from "./label/create.ts";
import { type ExportOptions, exportCorpus, labelledRows } from "./label/export.ts";
import { handOut, takeBack } from "./label/handouts.ts";
import { type Pool, readPool } from "./label/learner.ts";
import { progressOf } from "./label/progress.ts";
import { reviewerOf, takeQuestions } from "./label/questions.ts";
import { runRound } from "./label/rounds.ts";
import { openStore } from "./label/store.ts";
import type {
  Answer,
  LabelClass,
  LabelledRow,
  LabelProgress,
  LabelSettings,
  LabelStatus,
  Question,
} from "./label/types.ts";
import { type AutoAccepted, type AutoAcceptOptions, acceptUnseen, reopenUnseen } from "./label/unseen.ts";

export type {
  Agreement,
  Answer,
  Kappas,
  LabelClass,
  LabelledRow,
  LabelPosting,
  LabelProgress,
  LabelSettings,
  LabelSpan,
  LabelStatus,
  Question,
} from "./label/types.ts";
export type { AutoAccepted, AutoAcceptOptions, CreateProjectOptions, ExportOptions };

/** One SQLite file, which several processes may have open. What a call wrote is on disk when it returns. */
export type LabelProject = {
  settings: LabelSettings;
  /** The classes, or the kinds of span. */
  classes: LabelClass[];
  /** The same question until it is answered, kept from others for ten minutes. Null if none is free: see `roundDue`. */
  next: (reviewer: string) => Question | null;
  answer: (reviewer: string, answer: Answer) => void;
  /** Takes back the reviewer's last answer, and gives its question again. */
  undo: (reviewer: string) => Question | null;
  /** Frees the questions that a reviewer holds, in files too. */
  release: (reviewer: string, options?: { files?: boolean }) => void;
  /** Cheap enough for every answer; `status` adds the reviewers and their agreement. */
  progress: () => LabelProgress;
  status: () => LabelStatus;
  /** Learns from the answers and proposes again. Call it when `roundDue`; calls that overlap share one round. */
  nextRound: () => Promise<LabelProgress>;
  autoAccept: (options: AutoAcceptOptions) => AutoAccepted;
  /** Undoes every `autoAccept`, and gives the number of postings. */
  reopen: () => number;
  rows: (options?: ExportOptions) => Iterable<LabelledRow>;
  /** Writes `rows` in the format of the file's extension, for `train`, and gives their number. */
  export: (path?: string, options?: ExportOptions) => Promise<number>;
  /** Writes questions to answer elsewhere: a sheet for classes, doccano's JSONL for spans. */
  handOut: (reviewer: string, path: string | undefined, count?: number) => Promise<number>;
  /** Reads such a file back, as the answers of the reviewer that it names, or of this one. */
  takeBack: (path: string, reviewer?: string) => Promise<{ answers: number; blank: number }>;
  close: () => void;
};

const HANDOUT_SIZE = 200;

export async function openLabelProject(path: string): Promise<LabelProject> {
  const store = await openStore(path);
  let pool: Pool | undefined;
  let running: Promise<LabelProgress> | undefined;
  async function learn(): Promise<LabelProgress> {
    if (store.settings.task === "classes" && !progressOf(store).done) {
      pool ??= await readPool(store);
      await runRound(store, pool);
    }
    return progressOf(store);
  }
  return {
    settings: store.settings,
    classes: store.classes,
    next: (reviewer) => takeQuestions(store, reviewer, 1, "screen")[0] ?? null,
    answer: (reviewer, answer) => store.write(() => recordAnswer(store, reviewer, answer)),
    undo: (reviewer) => undoAnswer(store, reviewer),
    release: (reviewer, { files = false } = {}) =>
      store.write(() =>
        store.run("DELETE FROM leases WHERE reviewer = ? AND in_file <= ?", reviewerOf(reviewer), Number(files)),
      ),
    progress: () => progressOf(store),
    status: () => ({
      ...progressOf(store),
      reviewers: store.all("SELECT reviewer name, count(*) answers FROM answers GROUP BY 1"),
      agreement: agreementOf(store),
    }),
    nextRound() {
      running ??= learn().finally(() => {
        running = undefined;
      });
      return running;
    },
    autoAccept: (options) => acceptUnseen(store, options),
    reopen: () => reopenUnseen(store),
    rows: (options) => labelledRows(store, options),
    export: (file, options) => exportCorpus(store, file, options),
    handOut: (reviewer, file, count = HANDOUT_SIZE) => handOut(store, reviewer, file, count),
    takeBack: (file, reviewer) => takeBack(store, file, reviewer),
    close: store.close,
  };
}

/** Makes a project with a first proposal for each posting, and opens it. It never replaces a file. */
export async function createLabelProject(
  path: string,
  postings: Iterable<Posting> | AsyncIterable<Posting>,
  options: CreateProjectOptions = {},
): Promise<LabelProject> {
  await writeProject(path, postings, options);
  return openLabelProject(path);
}

export type LabelFileOptions = CreateProjectOptions & Omit<ReadOptions, "keep" | "onProgress">;

/** The same from files. A row that is no posting is told to `onNotice` and left out. */
export function createLabelProjectFromFiles(
  path: string,
  files: string[],
  options: LabelFileOptions = {},
): Promise<LabelProject> {
  const isForReading = ([name]: [string, unknown]) => name !== "keep" && READ_OPTIONS.some((own) => own === name);
  const entries = Object.entries(options);
  const { onNotice } = options;
  async function* postings(): AsyncGenerator<Posting> {
    for await (const row of readPostings(files, Object.fromEntries(entries.filter(isForReading)))) {
      if ("posting" in row) yield { ...row.posting, id: row.id };
      else onNotice?.(`${displayName(row.source.file)}, row ${row.source.row} is left out: ${row.error.message}`);
    }
  }
  const own = Object.fromEntries(entries.filter((entry) => !isForReading(entry)));
  return createLabelProject(path, postings(), { ...own, onNotice });
}
