import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import { fileError } from "./file-error.ts";

const BLOCK_BYTES = 1 << 20;

/** The SHA-256 of the files' bytes, one after another, in flat memory. For one file it is what `sha256sum` prints. */
export async function checksumOfFiles(...paths: string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const path of paths) {
    try {
      const file = await open(path);
      try {
        const block = Buffer.allocUnsafe(Math.min(BLOCK_BYTES, (await file.stat()).size + 1));
        for (let read = await file.read(block); read.bytesRead > 0; read = await file.read(block))
          hash.update(block.subarray(0, read.bytesRead));
      } finally {
        await file.close();
      }
    } catch (error) {
      throw fileError(error, path, "UNREADABLE_FILE");
    }
  }
  return hash.digest("hex");
}
