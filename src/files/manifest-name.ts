import { open } from "node:fs/promises";

const SUFFIX = ".manifest.json";

export const manifestPath = (output: string): string => output + SUFFIX;

/** What a manifest's first field says. */
export const MANIFEST_KIND = "metier manifest";

/** A user's own file may have such a name, so its start decides. */
export async function isManifest(path: string): Promise<boolean> {
  const file = path.endsWith(SUFFIX) ? await open(path).catch(() => undefined) : undefined;
  if (!file) return false;
  const start = await file.read(Buffer.alloc(64)).catch(() => undefined);
  await file.close();
  return start?.buffer.includes(`"kind": "${MANIFEST_KIND}"`) ?? false;
}
