import { isUtf8 } from "node:buffer";
import { pipeline } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { createGunzip } from "node:zlib";
import { MetierError } from "../errors.ts";
import { peek } from "./peek.ts";
import type { RowOptions } from "./row.ts";

export type Bytes = { head: Buffer; chunks: AsyncIterable<Buffer> };

const HEAD_BYTES = 65_536;
const MAX_WHOLE_BYTES = 1_000_000_000;

/** The encodings that English, German, Dutch and Chinese files come in, by chardet's names. */
const ENCODINGS: Record<string, string> = {
  ASCII: "utf-8",
  "UTF-8": "utf-8",
  "UTF-16LE": "utf-16le",
  "UTF-16BE": "utf-16be",
  "UTF-32LE": "utf-32le",
  "UTF-32BE": "utf-32be",
  "ISO-8859-1": "windows-1252",
  "windows-1252": "windows-1252",
  GB18030: "gb18030",
  Big5: "big5",
};

async function withHead(source: AsyncIterable<Buffer>): Promise<Bytes> {
  const [head, chunks] = await peek(source, HEAD_BYTES, (chunk) => chunk.length);
  return { head: Buffer.concat(head).subarray(0, HEAD_BYTES), chunks };
}

export async function unpack(source: AsyncIterable<Buffer>): Promise<Bytes> {
  const bytes = await withHead(source);
  const gzipped = bytes.head[0] === 0x1f && bytes.head[1] === 0x8b;
  // The pipeline's errors surface where its last stream is read.
  return gzipped ? withHead(pipeline(bytes.chunks, createGunzip({ chunkSize: HEAD_BYTES }), () => {})) : bytes;
}

/** A full head may end inside a character. UTF-16 can be valid UTF-8 too, but has NULs. */
const isPlainUtf8 = (head: Buffer): boolean =>
  !head.includes(0) &&
  !head.toString("utf8", 0, 3).startsWith("\ufeff") &&
  (head.length < HEAD_BYTES ? [0] : [0, 1, 2, 3]).some((cut) => isUtf8(head.subarray(0, head.length - cut)));

/** Guessing takes longer than reading a thousand postings, so plain UTF-8 goes without it. */
async function decoderFor(
  head: Buffer,
  encoding?: string,
): Promise<{ write(chunk: Buffer): string; end(): string | undefined }> {
  if (encoding === undefined && isPlainUtf8(head)) return new StringDecoder();
  const { default: iconv } = await import("iconv-lite");
  if (encoding !== undefined && !iconv.encodingExists(encoding)) {
    throw new MetierError("BAD_OPTION", `"${encoding}" is no known encoding; try utf-8, utf-16, windows-1252 or gbk`);
  }
  return iconv.getDecoder(
    encoding ?? (await import("chardet")).analyse(head).flatMap(({ name }) => ENCODINGS[name] ?? [])[0] ?? "utf-8",
  );
}

export async function* decode({ head, chunks }: Bytes, { encoding, onNotice }: RowOptions): AsyncGenerator<string> {
  const decoder = await decoderFor(head, encoding);
  let told = false;
  for await (const chunk of chunks) {
    const text = decoder.write(chunk);
    // Scraped text has replacement characters of its own, and those are no fault of the decoding.
    if (!told && text.includes("\ufffd") && !chunk.includes("\ufffd")) {
      told = true;
      const sample = /.{0,20}\ufffd.{0,20}/.exec(text)?.[0];
      onNotice?.(`some bytes don't fit the encoding, as in "${sample}"; name the right one with --encoding`);
    }
    yield text;
  }
  yield decoder.end() ?? "";
}

/** For the formats that keep their index at the end. */
export async function wholeBuffer({ chunks }: Bytes): Promise<Buffer> {
  const [parts] = await peek(chunks, MAX_WHOLE_BYTES + 1, (chunk) => chunk.length);
  if (parts.reduce((sum, part) => sum + part.length, 0) > MAX_WHOLE_BYTES) {
    throw new MetierError("TOO_LARGE", "it has to be read whole and is over 1 GB; unpack it, or save it as CSV");
  }
  return Buffer.concat(parts);
}
