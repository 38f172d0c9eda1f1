import { createReadStream, existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { createLabelProjectFromFiles, type LabelFileOptions, openLabelProject } from "../corpus/label.ts";
import { MetierError } from "../errors.ts";
import type { Step } from "./library-drafts.ts";
import { withoutPaths } from "./refusal.ts";

const [MOST_NOTICES, REPORT_EVERY] = [20, 100];

const isDatabase = async (file: string): Promise<boolean> =>
  (await text(createReadStream(file, { end: 12 }))) === "SQLite format";

/** Builds the project in the draft's folder, so that a cancelled one leaves nothing. A project's file is taken as it is. */
export async function createProject(
  { folder, files, path, options }: { folder: string; files: string[]; path: string; options: LabelFileOptions },
  report: (step: Step) => void,
): Promise<{ notices: string[] }> {
  if (files.length === 0) throw new MetierError("BAD_OPTION", "There is no file. Upload one with postings.");
  const notices: string[] = [];
  const onNotice = (message: string) => void (notices.length < MOST_NOTICES && notices.push(withoutPaths(message)));
  function onProgress(postings: number): void {
    if (postings % REPORT_EVERY === 0) report({ text: `Proposing for posting ${postings.toLocaleString("en")}` });
  }
  const isProject = files.length === 1 && (await isDatabase(files[0]));
  // No uploaded file's name starts with a dot.
  const draft = isProject ? files[0] : join(folder, ".project");
  const project = await (isProject
    ? openLabelProject(draft)
    : createLabelProjectFromFiles(draft, files, { ...options, onNotice, onProgress }));
  project.close();
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  if (existsSync(path)) throw new MetierError("BAD_OPTION", "A project has this name already. Choose another.");
  await rename(draft, path);
  return { notices };
}
