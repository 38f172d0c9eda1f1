import { constants, existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { access, lstat, mkdir, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { MetierError } from "../errors.ts";
import { JOURNAL, openCut } from "./journal.ts";
import { lockFolder } from "./lock.ts";
import { manifestPath } from "./manifest-name.ts";
import { followLinks } from "./sink.ts";

/** The hidden folder beside an output in which it is made, held by one run at a time. */
export type Workplace = {
  folder: string;
  /** The output, past any links. */
  target: string;
  /** Of the output that is there already. */
  mode?: number;
  /** An earlier run had started here, and did not end. */
  wasLeft: boolean;
  /** Throws where the folder is no longer this run's. */
  confirm: () => void;
  isHeld: () => boolean;
  /** Puts a finished file and its manifest in their places. */
  commit: (file: string, manifest: string) => Promise<void>;
  /** Drops the work. It is synchronous, so a signal handler can call it. */
  clear: () => void;
  /** Gives the folder up, and removes it if it is empty. */
  leave: () => void;
};

const [READY, MANIFEST] = ["ready", "manifest"];

const workFolder = (target: string): string => join(dirname(target), `.${basename(target)}.unfinished`);

/** Says whether it was there. In a folder for everybody, another user may have put something under its name. */
async function makeFolder(folder: string): Promise<boolean> {
  try {
    await mkdir(folder);
    return false;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  const [found, parent] = await Promise.all([lstat(folder), stat(dirname(folder))]);
  const isSticky = (parent.mode & 0o1000) !== 0;
  if (!found.isDirectory() || (isSticky && found.uid !== process.getuid?.()))
    throw new MetierError("UNWRITABLE_FILE", `${folder} is in the way; remove it, or write to another file`);
  return true;
}

export async function openWorkplace(path: string, onNotice?: (message: string) => void): Promise<Workplace> {
  const target = await followLinks(path);
  const [folder, manifest] = [workFolder(target), manifestPath(target)];
  const at = (name: string): string => join(folder, name);
  const existing = await stat(target).catch(() => undefined);
  if (existing) await access(target, constants.W_OK);
  // What would keep the manifest from its place is told now, not at the end of the night.
  const blocker = await lstat(manifest).catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
  if (blocker?.isDirectory()) throw new MetierError("UNWRITABLE_FILE", `${manifest} is a folder; remove it`);
  const mode = existing && existing.mode & 0o777;
  const wasLeft = await makeFolder(folder);
  const lock = await lockFolder(folder, onNotice);

  /** From the moment that `ready` is there, `manifest` is whole, and any run can take the remaining steps. */
  async function publish(): Promise<void> {
    if (existsSync(at(READY))) {
      await rm(at(JOURNAL), { force: true });
      await rm(manifest, { force: true });
      await rename(at(READY), target);
    }
    await rename(at(MANIFEST), manifest);
  }

  async function commit(file: string, text: string): Promise<void> {
    lock.confirm();
    const draft = await openCut(at(MANIFEST), 0, mode);
    try {
      await draft.writeFile(text);
      await draft.sync();
    } finally {
      await draft.close();
    }
    await rename(file, at(READY));
    await publish();
  }

  function clear(): void {
    if (!lock.isHeld()) return;
    // A manifest without a journal would pass for that of a finished output, so it goes first.
    rmSync(at(MANIFEST), { force: true });
    for (const name of readdirSync(folder)) if (!name.startsWith("lock.")) rmSync(at(name), { force: true });
  }

  function leave(): void {
    lock.release();
    try {
      rmdirSync(folder);
    } catch {
      // It holds unfinished work, or another run's claim.
    }
  }

  try {
    if (existsSync(at(MANIFEST)) && (existsSync(at(READY)) || !existsSync(at(JOURNAL)))) await publish();
  } catch (error) {
    leave();
    throw error;
  }
  return { folder, target, mode, wasLeft, confirm: lock.confirm, isHeld: lock.isHeld, commit, clear, leave };
}
