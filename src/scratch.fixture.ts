import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives the tests, and the processes that they start, a temp folder of their own, which goes when they end. */
export default function setup(): () => void {
  const folder = mkdtempSync(join(tmpdir(), "metier-"));
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder, TMP: folder });
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
