import type { FileHandle } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { deflateRaw, inflateRawSync } from "node:zlib";
import { type GzipState, gzipEnd, gzipPiece } from "./gzip-pieces.ts";
import { DATA, type Found, type Journal, type Mark, openCut, openJournal } from "./journal.ts";
import { isBinaryFormat, lineEncoder, type OutputFormat } from "./lines.ts";
import type { Chunk, Column } from "./table.ts";

/** An output in the making, which can be taken up after any chunk of lines. The same chunks give the same bytes. */
export type Draft<Note> = {
  /** `note` comes back when the draft is taken up. */
  append: (lines: string[], note: Note) => Promise<void>;
  /** Completes the file on disk, and gives its path. */
  finish: () => Promise<string>;
  close: () => Promise<void>;
};

export type Entry<Note> = Note & { gzip?: GzipState };

type Options<Heading, Note> = {
  format: OutputFormat;
  isGzipped: boolean;
  columns: Column[];
  mode?: number;
  /** A new draft's heading, or the draft to take up. */
  from: { heading: Heading } | Found<Heading, Entry<Note>>;
  /** Called for each chunk that is taken up, in order. */
  onKept: (note: Note) => void;
  onNotice?: (message: string) => void;
};

const bytesOf = (chunks: Chunk[]): Buffer => {
  const buffers = chunks.map((chunk) => (typeof chunk === "string" ? Buffer.from(chunk) : chunk));
  return chunks.length === 1 && typeof chunks[0] === "string" ? (buffers[0] as Buffer) : Buffer.concat(buffers);
};

/** Goes through the sound pieces, and opens the journal at their end. */
async function takeUp<Heading, Note>(
  folder: string,
  { from, mode, onKept }: Options<Heading, Note>,
  onPiece: (bytes: Buffer, entry: Entry<Note>) => unknown,
): Promise<Journal<Entry<Note>>> {
  if (!("pieces" in from)) return openJournal(folder, from, mode);
  let mark: Mark = from.start;
  for await (const { bytes, note, end } of from.pieces()) {
    await onPiece(bytes, note);
    onKept(note);
    mark = end;
  }
  return openJournal(folder, mark, mode);
}

/** The journal's data is the output itself, so it takes no room twice. */
async function textDraft<Heading, Note>(folder: string, options: Options<Heading, Note>): Promise<Draft<Note>> {
  let [gzip, isBegun]: [GzipState | undefined, boolean] = [undefined, false];
  const journal = await takeUp(folder, options, (_, entry) => {
    [gzip, isBegun] = [entry.gzip, true];
  });
  const encoder = await lineEncoder(options.format, { columns: options.columns, isBegun });
  async function packed(chunks: Chunk[]): Promise<Buffer> {
    let bytes = bytesOf(chunks);
    if (options.isGzipped) [bytes, gzip] = await gzipPiece(bytes, gzip);
    return bytes;
  }
  return {
    async append(lines, note) {
      const bytes = await packed(encoder.add(lines));
      await journal.append(bytes, { ...note, gzip });
    },
    async finish() {
      await journal.data.writeFile(await packed(encoder.end()));
      if (gzip) await journal.data.writeFile(gzipEnd(gzip));
      await journal.data.sync();
      return join(folder, DATA);
    },
    close: journal.close,
  };
}

/** The encoder's state can't be saved. So the journal holds the lines, and a new encoder is given them again. */
async function binaryDraft<Heading, Note>(folder: string, options: Options<Heading, Note>): Promise<Draft<Note>> {
  const path = join(folder, options.format);
  const encoder = await lineEncoder(options.format, options);
  const file: FileHandle = await openCut(path, 0, options.mode);
  const write = async (chunks: Chunk[]) => chunks.length > 0 && (await file.writeFile(bytesOf(chunks)));
  const replay = (bytes: Buffer) => write(encoder.add(inflateRawSync(bytes).toString().split("\n")));
  const journal = await takeUp(folder, options, replay).catch(async (error) => {
    await file.close();
    throw error;
  });
  return {
    async append(lines, note) {
      await journal.append(await promisify(deflateRaw)(lines.join("\n"), { level: 1 }), note as Entry<Note>);
      await write(encoder.add(lines));
    },
    async finish() {
      await write(encoder.end());
      await file.sync();
      return path;
    },
    close: async () => void (await Promise.all([file.close(), journal.close()])),
  };
}

export const openDraft = <Heading, Note>(folder: string, options: Options<Heading, Note>): Promise<Draft<Note>> =>
  (isBinaryFormat(options.format) ? binaryDraft : textDraft)(folder, options);
