import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { addTaxonomy } from "../add-taxonomy.ts";
import { MetierError } from "../errors.ts";
import { fileError } from "../files/file-error.ts";
import { kindOfModel, settingsOfModel } from "../learn/model-file.ts";
import { loadModels } from "../models.ts";
import type { AddOptions, TaxonomyKind } from "../taxonomy/add.ts";
import type { Progress } from "../taxonomy/download.ts";
import { modelsFolder } from "./choices.ts";
import type { Step } from "./library-drafts.ts";
import { withoutPaths } from "./refusal.ts";

export type Added = { names: string[]; notices: string[] };

const VERBS = { download: "Downloading", read: "Reading", index: "Indexing" };

export async function importTaxonomy(
  { kind, files, ...options }: { kind: TaxonomyKind; files: string[] } & Pick<AddOptions, "name" | "of" | "languages">,
  report: (step: Step) => void,
): Promise<Added> {
  const notices: string[] = [];
  const onProgress = ({ step, subject, done = 0, total }: Progress) =>
    report({ text: `${VERBS[step]} ${subject}`, share: total && done / total });
  const onNotice = (message: string) => void notices.push(withoutPaths(message));
  const added = await addTaxonomy(kind, files, { ...options, onProgress, onNotice });
  return { names: added.map(({ name }) => name), notices: notices.slice(0, 20) };
}

/** A tagger's settings name the folder of its vectors, and an uploaded one must not lead out of its own. */
function checkSelfContained(folder: string): void {
  if (kindOfModel(folder) !== "tagger") return;
  if (settingsOfModel<{ base?: { folder?: string } }>(folder).base?.folder === "base") return;
  throw new MetierError("BAD_MODEL", "This tagger names files outside its folder. Upload one that `train` wrote.");
}

/** Only a model that loads gets into the library. */
export async function importModel({ folder, name }: { folder: string; name: string }): Promise<Added> {
  const target = join(modelsFolder(), name);
  if (!existsSync(join(folder, "model.json")))
    throw new MetierError("BAD_MODEL", "This folder has no model.json. Choose the folder that `metier train` wrote.");
  if (existsSync(target))
    throw new MetierError("BAD_OPTION", `A model is named "${name}" already. Remove it, or choose another name.`);
  try {
    checkSelfContained(folder);
    await loadModels({ models: [folder] });
  } catch (error) {
    const fault = error instanceof MetierError ? error.message : "This model is damaged. Copy or train it again.";
    throw new MetierError("BAD_MODEL", fault.replaceAll(folder, name));
  }
  try {
    await mkdir(modelsFolder(), { recursive: true });
    await rename(folder, target);
  } catch (error) {
    throw fileError(error, name, "UNWRITABLE_FILE");
  }
  return { names: [name], notices: [] };
}
