import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { constants, fstatSync, rmSync, type Stats } from "node:fs";
import { access, chmod, open, readlink, realpath, rename, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { PassThrough, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { MetierError } from "../errors.ts";
import { isGzipName } from "./format.ts";
import type { Chunk } from "./table.ts";

export type Sink = { write: (chunk: Chunk) => Promise<void>; finish: () => Promise<void>; abort: () => void };

type Target = { stream: Writable; commit?: () => Promise<void>; discard?: () => void };

const statIfThere = (path: string) => stat(path).catch(() => undefined);

export const isStandardOutput = (path?: string): path is undefined | "-" | "/dev/stdout" | "/dev/fd/1" =>
  path === undefined || ["-", "/dev/stdout", "/dev/fd/1"].includes(path);

/** The file that a link points to, whether or not it exists yet. */
export async function followLinks(path: string, hops = 40): Promise<string> {
  const next = await readlink(path).catch(() => undefined);
  if (next === undefined) return path;
  if (hops === 0) throw new Error("its links form a loop");
  return followLinks(resolve(await realpath(dirname(path)), next), hops - 1);
}

async function replacement(path: string, existing?: Stats): Promise<Target> {
  const target = await followLinks(path);
  if (existing) await access(target, constants.W_OK);
  const temporary = join(dirname(target), `.${basename(target).slice(0, 50)}.${randomUUID().slice(0, 8)}.tmp`);
  const file = await open(temporary, "wx", existing?.mode);
  const discard = () => {
    process.off("exit", discard);
    rmSync(temporary, { force: true });
  };
  process.on("exit", discard);
  async function commit() {
    if (existing) await chmod(temporary, existing.mode);
    await rename(temporary, target);
    process.off("exit", discard);
  }
  return { stream: file.createWriteStream({ flush: true }), commit, discard };
}

/** Devices, pipes and open descriptors can't be replaced by renaming. */
export async function isReplaceable(path?: string): Promise<boolean> {
  if (isStandardOutput(path)) return false;
  const existing = await statIfThere(path);
  return !existing || (existing.isFile() && !/^\/dev\/(stderr|fd\/)/.test(path));
}

async function openTarget(path?: string): Promise<Target> {
  if (isStandardOutput(path)) return { stream: process.stdout };
  if (await isReplaceable(path)) return replacement(path, await statIfThere(path));
  return { stream: (await open(path, "a")).createWriteStream() };
}

/** Bytes on their way to standard output, or to a temporary file that `finish` puts in the place of `path`. */
export async function openSink(path?: string): Promise<Sink> {
  const { stream, commit, discard } = await openTarget(path);
  const entry = isGzipName(path ?? "") ? createGzip() : new PassThrough();
  const done = pipeline(entry, stream, { end: stream !== process.stdout });
  let failure: unknown;
  done.catch((error) => {
    failure = error;
  });
  return {
    async write(chunk) {
      if (entry.destroyed) await done;
      if (failure) throw failure;
      if (!entry.write(chunk)) await once(entry, "drain").catch(() => done);
    },
    async finish() {
      entry.end();
      await done;
      await commit?.();
    },
    abort() {
      if (stream === process.stdout) entry.end();
      else entry.destroy();
      discard?.();
    },
  };
}

/** The input that is the output under any name: a link, or a shell's redirection. */
export async function outputAmong(output: string | undefined, inputs: string[]): Promise<string | undefined> {
  const target = isStandardOutput(output) ? fstatSync(1, { bigint: true }) : await identity(output);
  if (!target?.isFile()) return;
  for (const input of inputs) {
    const source = input === "-" ? fstatSync(0, { bigint: true }) : await identity(input);
    if (source?.dev === target.dev && source.ino === target.ino) return input;
  }
}

export async function refuseInputAsOutput(output: string | undefined, inputs: string[]): Promise<void> {
  const input = await outputAmong(output, inputs);
  if (input === undefined) return;
  throw new MetierError("OUTPUT_IS_INPUT", `${output ?? input} is both the output and an input; write to another file`);
}

const identity = (path: string) => stat(path, { bigint: true }).catch(() => undefined);
