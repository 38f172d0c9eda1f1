import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createLabelProjectFromFiles, type LabelFileOptions } from "../corpus/label.ts";
import { MetierError } from "../errors.ts";
import type { Step } from "./library-drafts.ts";
import { withoutPaths } from "./refusal.ts";

const [MOST_NOTICES, REPORT_EVERY] = [20, 100];

/** Builds the project in the draft's folder, so that a cancelled one leaves nothing behind. */
export async function createProject(
  { folder, files, path, options }: { folder: string; files: string[]; path: string; options: LabelFileOptions },
  report: (step: Step) => void,
): Promise<{ notices: string[] }> {
  if (files.length === 0) throw new MetierError("BAD_OPTION", "There is no file. Upload one with postings.");
  const notices: string[] = [];
  // No uploaded file's name starts with a dot.
  const draft = join(folder, ".project");
  const project = await createLabelProjectFromFiles(draft, files, {
    ...options,
    onNotice: (message) => void (notices.length < MOST_NOTICES && notices.push(withoutPaths(message))),
    onProgress(postings) {
      if (postings % REPORT_EVERY === 0) report({ text: `Proposing for posting ${postings.toLocaleString("en")}` });
    },
  });
  project.close();
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  if (existsSync(path)) throw new MetierError("BAD_OPTION", "A project has this name already. Choose another.");
  await rename(draft, path);
  return { notices };
}
