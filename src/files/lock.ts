import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import { mkdir, readdir, rm, stat, utimes, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MetierError } from "../errors.ts";

// Node has no file locks. Each run leaves a claim, and then looks for others: of two that come at once, at least one
// sees the other. A claim names its process, and is touched while that lives.

export type Lock = {
  /** Throws where another run has taken this one for dead. */
  confirm: () => void;
  isHeld: () => boolean;
  release: () => void;
};

const CLAIM = /^lock\.(\w+)\.(\d+)\.(\w+)\./;
const [BEAT_MS, DEAD_AFTER_MS, LOOK_MS] = [2000, 30_000, 200];
const TRIES = 4;
const UNKNOWN = "unknown";

const orUnknown = (read: () => string): string => {
  try {
    return read();
  } catch {
    return UNKNOWN;
  }
};

/** On Linux, what a process number is valid in: one boot of one machine, and one container. */
const place = (): string =>
  orUnknown(() =>
    (readFileSync("/proc/sys/kernel/random/boot_id", "latin1") + readlinkSync("/proc/self/ns/pid")).replace(/\W/g, ""),
  );

/** Tells a process from a later one with its number. One that has ended, reaped or not, has none. */
const startOf = (pid: number | string): string =>
  orUnknown(() => {
    const fields = readFileSync(`/proc/${pid}/stat`, "latin1").split(") ").at(-1)?.split(" ") ?? [];
    return /^[ZX]/.test(fields[0]) ? UNKNOWN : fields[19];
  });

/** Elsewhere, a number that is not in use on this machine is all that can be told. */
const host = (): string => Buffer.from(hostname()).toString("hex").slice(0, 128);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

const touchedAt = async (path: string) => (await stat(path).catch(() => undefined))?.mtimeMs;

/** A process that can't be looked up is watched until its claim is touched, or is too old. */
async function isAlive(folder: string, claim: string, onNotice?: (message: string) => void): Promise<boolean> {
  const [, where, pid, start] = CLAIM.exec(claim) ?? [];
  if (where === place() && start !== UNKNOWN) return startOf(pid) === start;
  if (place() === UNKNOWN && where === host() && !isRunning(Number(pid))) return false;
  const first = await touchedAt(join(folder, claim));
  if (first === undefined) return false;
  const deadline = Math.min(first, Date.now()) + DEAD_AFTER_MS;
  if (deadline > Date.now()) onNotice?.("waiting up to 30 s to see whether another run still writes it");
  while (Date.now() < deadline) {
    await sleep(LOOK_MS);
    const latest = await touchedAt(join(folder, claim));
    if (latest !== first) return latest !== undefined;
  }
  return false;
}

/** The number of another process that holds the folder. Dead ones' claims are cleared away. */
async function rivalOf(folder: string, own: string, onNotice?: (message: string) => void): Promise<string | undefined> {
  for (const claim of (await readdir(folder)).filter((name) => CLAIM.test(name) && name !== own)) {
    if (await isAlive(folder, claim, onNotice)) return CLAIM.exec(claim)?.[2];
    await rm(join(folder, claim), { force: true });
  }
}

/** Holds a folder for this run alone, until it is released or the process ends in any way. */
export async function lockFolder(folder: string, onNotice?: (message: string) => void): Promise<Lock> {
  const own = `lock.${place() === UNKNOWN ? host() : place()}.${process.pid}.${startOf(process.pid)}.${randomUUID().slice(0, 8)}`;
  const path = join(folder, own);
  const beat = setInterval(() => utimes(path, new Date(), new Date()).catch(() => {}), BEAT_MS).unref();
  function release(): void {
    clearInterval(beat);
    process.off("exit", release);
    if (existsSync(path)) rmSync(path, { force: true });
  }
  process.on("exit", release);
  try {
    for (let tries = 1; ; tries++) {
      // A run that has just ended takes the folder with it.
      await mkdir(folder, { recursive: true });
      await writeFile(path, "");
      const rival = await rivalOf(folder, own, onNotice);
      if (rival === undefined) break;
      const remedy = "wait for it, stop it, or write to another file";
      if (tries === TRIES)
        throw new MetierError("OUTPUT_IN_USE", `another run (process ${rival}) writes it; ${remedy}`);
      // Two that came at once both step back, for different times.
      await rm(path);
      await sleep(LOOK_MS * Math.random());
    }
  } catch (error) {
    release();
    throw error;
  }
  const isHeld = () => existsSync(path);
  function confirm(): void {
    if (isHeld()) return;
    throw new MetierError("OUTPUT_IN_USE", `${folder} was removed, or taken over by another run; run one at a time`);
  }
  return { confirm, isHeld, release };
}
