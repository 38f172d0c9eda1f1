import { promisify } from "node:util";
import { constants, crc32, deflateRaw, deflateRawSync } from "node:zlib";

// A gzip file that can be taken up after any piece: each is packed by itself and ends on a whole byte. It is still one
// member, as some readers stop after the first.

/** Of all the unpacked bytes so far. */
export type GzipState = { crc: number; size: number };

const HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3]);

/** Packs on another thread. The first piece has no state before it. */
export async function gzipPiece(bytes: Buffer, before?: GzipState): Promise<[Buffer, GzipState]> {
  const packed = await promisify(deflateRaw)(bytes, { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 65_536 });
  const { crc, size } = before ?? { crc: 0, size: 0 };
  const state = { crc: bytes.length > 0 ? crc32(bytes, crc) : crc, size: size + bytes.length };
  return [before ? packed : Buffer.concat([HEADER, packed]), state];
}

export function gzipEnd({ crc, size }: GzipState): Buffer {
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc, 0);
  trailer.writeUInt32LE(size % 2 ** 32, 4);
  return Buffer.concat([deflateRawSync(""), trailer]);
}
