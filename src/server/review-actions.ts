import { statSync } from "node:fs";
import {
  type Answer,
  type AutoAcceptOptions,
  type ExportOptions,
  type LabelProject,
  openLabelProject,
} from "../corpus/label.ts";
import { type ErrorCode, MetierError } from "../errors.ts";

const turn = (project: LabelProject, reviewer: string) => ({
  question: project.next(reviewer),
  progress: project.progress(),
});

/** What a desk's process does to a project. Arguments and results are plain data. */
const ACTIONS = {
  summary: (project: LabelProject) => ({ settings: project.settings, progress: project.progress() }),
  scheme: ({ settings, classes }: LabelProject) => ({
    settings,
    classes: classes.map(({ id, label }) => ({ id, label })),
  }),
  next: turn,
  answer(project: LabelProject, reviewer: string, answer: Answer) {
    project.answer(reviewer, answer);
    return turn(project, reviewer);
  },
  undo: (project: LabelProject, reviewer: string) => ({
    question: project.undo(reviewer),
    progress: project.progress(),
  }),
  release: (project: LabelProject, reviewer: string, files?: boolean) => project.release(reviewer, { files }),
  status: (project: LabelProject) => project.status(),
  learn: async (project: LabelProject) => project.progress().roundDue && project.nextRound(),
  autoAccept: (project: LabelProject, options: AutoAcceptOptions) => project.autoAccept(options),
  reopen: (project: LabelProject) => project.reopen(),
  export: (project: LabelProject, file: string, options: ExportOptions) => project.export(file, options),
  handOut: (project: LabelProject, reviewer: string, file: string, count?: number) =>
    project.handOut(reviewer, file, count),
  takeBack: (project: LabelProject, file: string) => project.takeBack(file),
};

export type Actions = typeof ACTIONS;
export type Order = { path: string; action: keyof Actions | "close"; values: unknown[] };
export type Outcome = { result: unknown } | { code: ErrorCode; message: string };

/** An open project keeps what its rounds have read, and so a few stay open. The last used comes last. */
const opened = new Map<string, { project: LabelProject; inode: bigint }>();
const MOST_OPEN = 4;

function close(path: string): void {
  opened.get(path)?.project.close();
  opened.delete(path);
}

async function projectAt(path: string): Promise<LabelProject> {
  const inode = statSync(path, { bigint: true }).ino;
  // Answers written to a file that was replaced would be lost.
  if (opened.get(path)?.inode !== inode) close(path);
  const entry = opened.get(path) ?? { project: await openLabelProject(path), inode };
  opened.delete(path);
  opened.set(path, entry);
  for (const old of [...opened.keys()].slice(0, -MOST_OPEN)) close(old);
  return entry.project;
}

// It outlives a killed server otherwise.
process.on("disconnect", () => process.exit());

export default async function perform({ path, action, values }: Order): Promise<Outcome> {
  try {
    if (action === "close") return { result: close(path) };
    const act = ACTIONS[action] as (project: LabelProject, ...values: unknown[]) => unknown;
    return { result: await act(await projectAt(path), ...values) };
  } catch (error) {
    if (error instanceof MetierError) return { code: error.code, message: error.message };
    throw error;
  }
}
