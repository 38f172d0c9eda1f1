import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileError } from "../../files/file-error.ts";
import { openSink } from "../../files/sink.ts";
import { discard, metierHome } from "../../taxonomy/store.ts";
import { turns } from "../../turns.ts";
import { refusal } from "../refusal.ts";
import { type Analysis, FILES } from "./analysis.ts";

const FORMAT = 1;
const ID = /^[0-9a-f]{16}$/;

const root = (): string => join(metierHome(), "analyses");
const missing = () => refusal("NOT_FOUND", "There is no such analysis. It may have been deleted.");

/** Only an id of the server's own making becomes a path. */
export function folderOf(id: string): string {
  if (!ID.test(id)) throw missing();
  return join(root(), id);
}

export async function readAnalysis(id: string): Promise<Analysis> {
  const { format, analysis } = await readFile(join(folderOf(id), FILES.manifest), "utf8")
    .then(JSON.parse)
    .catch(() => Promise.reject(missing()));
  if (format !== FORMAT) throw refusal("CONFLICT", "Another version of metier made this analysis. Add the file again.");
  return analysis;
}

/** The newest first. */
export async function listAnalyses(): Promise<Analysis[]> {
  const ids = await readdir(root()).catch(() => []);
  const all = await Promise.all(ids.map((id) => readAnalysis(id).catch(() => [])));
  return all.flat().sort((a, b) => b.created.localeCompare(a.created));
}

export async function saveAnalysis(analysis: Analysis): Promise<Analysis> {
  try {
    const sink = await openSink(join(folderOf(analysis.id), FILES.manifest));
    await sink.write(JSON.stringify({ format: FORMAT, analysis }));
    await sink.finish();
  } catch (error) {
    throw fileError(error, analysis.name, "UNWRITABLE_FILE");
  }
  return analysis;
}

/** Changes are made one at a time, so that none overwrites another. */
const inTurn = turns();

export const changeAnalysis = (id: string, change: (analysis: Analysis) => Partial<Analysis>): Promise<Analysis> =>
  inTurn(async () => {
    const analysis = await readAnalysis(id);
    return saveAnalysis({ ...analysis, ...change(analysis) });
  });

export const removeAnalysis = (id: string): Promise<void> => inTurn(() => discard(folderOf(id)));
