import { join } from "node:path";
import { chooseColumns, NAMEABLE } from "../../batch/columns.ts";
import type { ReadOptions } from "../../batch/layout.ts";
import { profileColumns } from "../../batch/profile.ts";
import { sampleFile } from "../../batch/sample.ts";
import { textOf } from "../../batch/values.ts";
import { MetierError } from "../../errors.ts";
import { cleanText } from "../../text/clean.ts";
import { FILES, type Preview, type Settings } from "./analysis.ts";

export type Input = { folder: string; name: string; settings: Settings };

const [MOST_COLUMNS, EXAMPLES, EXAMPLE_LENGTH] = [500, 3, 160];

/** Moves this process to the upload's folder, so that records and messages name the file and not its path. */
export function enterInput({ folder, settings }: Input, notices: string[]): ReadOptions {
  process.chdir(join(folder, FILES.input));
  const { columns, sheet, encoding, dateOrder, keep } = settings;
  const named = Object.fromEntries(Object.entries(columns).filter(([, name]) => name));
  return { ...named, sheet, encoding, dateOrder, keep, onNotice: (message) => notices.push(message) };
}

const exampleOf = (value: unknown): string =>
  cleanText(textOf(value).slice(0, 20_000)).text.replace(/\s+/g, " ").slice(0, EXAMPLE_LENGTH);

/** A file's columns, and those that the reader would take. It runs apart. */
export async function previewFile(input: Input): Promise<Preview> {
  const notices: string[] = [];
  const { sample, close } = await sampleFile(input.name, enterInput(input, notices));
  await close();
  if (sample.length === 0) throw new MetierError("UNREADABLE_FILE", `${input.name} has no rows. Choose another file.`);
  const profiles = profileColumns(sample);
  const found: Preview["found"] = {};
  try {
    const chosen = chooseColumns(profiles, {}, (message) => notices.push(message));
    for (const field of NAMEABLE) found[field] = chosen[field]?.[0].name;
  } catch (error) {
    // What the reader can't decide, the user can.
    if (!(error instanceof MetierError)) throw error;
    notices.push(error.message);
  }
  const columns = profiles
    .slice(0, MOST_COLUMNS)
    .map(({ name, values }) => ({ name, examples: values.slice(0, EXAMPLES).map(exampleOf) }));
  return { columns, found, notices };
}
