import { constants } from "node:fs";
import { type FileHandle, open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { crc32 } from "node:zlib";

// `data` holds pieces of bytes, one after another. `journal` has a heading, and then a line for each piece: a CRC-32,
// a space and JSON. Each CRC covers the line, its piece and the CRC before it, so whatever is torn, zeroed or left
// from an earlier run fails the check, and all from there on is dropped.

export const JOURNAL_FORMAT = 1;
export const [JOURNAL, DATA] = ["journal", "data"];
/** A power cut loses about this much work. A killed process loses none that was appended. */
const SYNC_MS = 10_000;

/** How far both files are sound, and the CRC there. */
export type Mark = { journal: number; data: number; crc: number };

export type Piece<Note> = { bytes: Buffer; note: Note; end: Mark };

export type Journal<Note> = {
  append: (bytes: Uint8Array, note: Note) => Promise<void>;
  /** For a closing that belongs to no piece. */
  data: FileHandle;
  close: () => Promise<void>;
};

const crcOf = (json: string, bytes: Uint8Array, before: number): number =>
  crc32(json, bytes.length > 0 ? crc32(bytes, before) : before);

const NOTHING = Buffer.alloc(0);

function parseLine<T>(text: Buffer, at: number): { crc: number; json: string; value: T; next: number } | undefined {
  const end = text.indexOf("\n", at);
  const [, crc, json] = /^(\d+) (\{.*)$/s.exec(text.toString("utf8", at, Math.max(at, end))) ?? [];
  try {
    return { crc: Number(crc), json, value: JSON.parse(json), next: end + 1 };
  } catch {
    return undefined;
  }
}

function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

export type Found<Heading, Note> = {
  format: number;
  heading: Heading;
  /** Where the heading ends. */
  start: Mark;
  /** The sound pieces, read one at a time. */
  pieces: () => AsyncGenerator<Piece<Note>>;
};

/** Nothing where the folder has no journal with a sound heading. */
export async function readJournal<Heading, Note>(folder: string): Promise<Found<Heading, Note> | undefined> {
  const text = (await readFile(join(folder, JOURNAL)).catch(ifMissing)) ?? NOTHING;
  const first = parseLine<{ format: number; heading: Heading }>(text, 0);
  if (!first || crcOf(first.json, NOTHING, 0) !== first.crc) return undefined;
  const start = { journal: first.next, data: 0, crc: first.crc };
  async function* pieces(): AsyncGenerator<Piece<Note>> {
    const data = await open(join(folder, DATA)).catch(ifMissing);
    if (!data) return;
    try {
      const { size } = await data.stat();
      for (let end = start; ; ) {
        const line = parseLine<{ length: number; note: Note }>(text, end.journal);
        const length = line?.value.length ?? -1;
        if (!line || !Number.isInteger(length) || length < 0 || end.data + length > size) return;
        const bytes = Buffer.allocUnsafe(length);
        await data.read(bytes, 0, length, end.data);
        if (crcOf(line.json, bytes, end.crc) !== line.crc) return;
        end = { journal: line.next, data: end.data + length, crc: line.crc };
        yield { bytes, note: line.value.note, end };
      }
    } finally {
      await data.close();
    }
  }
  return { ...first.value, start, pieces };
}

/** Opens a file to append to, cut to a length. Without a mode, it has that of any new file. */
export async function openCut(path: string, length: number, mode?: number): Promise<FileHandle> {
  const file = await open(path, constants.O_WRONLY | constants.O_CREAT, mode);
  try {
    if (mode !== undefined) await file.chmod(mode);
    await file.truncate(length);
    return await open(path, "a");
  } finally {
    await file.close();
  }
}

/** Starts a journal under a heading, or goes on from a mark. */
export async function openJournal<Heading, Note>(
  folder: string,
  from: { heading: Heading } | Mark,
  mode?: number,
): Promise<Journal<Note>> {
  const mark = "heading" in from ? { journal: 0, data: 0, crc: 0 } : from;
  const journal = await openCut(join(folder, JOURNAL), mark.journal, mode);
  const data = await openCut(join(folder, DATA), mark.data, mode).catch(async (error) => {
    await journal.close();
    throw error;
  });
  const close = async () => void (await Promise.all([data.close(), journal.close()]));
  let [crc, synced] = [mark.crc, performance.now()];
  async function addLine(value: object, bytes: Uint8Array): Promise<void> {
    const json = JSON.stringify(value);
    crc = crcOf(json, bytes, crc);
    await journal.writeFile(`${crc} ${json}\n`);
  }
  if ("heading" in from) {
    await addLine({ format: JOURNAL_FORMAT, heading: from.heading }, NOTHING).catch(async (error) => {
      await close();
      throw error;
    });
  }
  async function append(bytes: Uint8Array, note: Note): Promise<void> {
    await data.writeFile(bytes);
    await addLine({ length: bytes.length, note }, bytes);
    if (performance.now() - synced < SYNC_MS) return;
    await Promise.all([data.datasync(), journal.datasync()]);
    synced = performance.now();
  }
  return { append, data, close };
}
