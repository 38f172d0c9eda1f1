import { resolve } from "node:path";
import { listInputs, readPostings } from "../batch/postings.ts";
import { picked, READ_OPTIONS, RUN_OPTIONS, type RunOptions } from "../batch/run.ts";
import { MetierError } from "../errors.ts";
import { type Output, openOutput, refuseInputAsOutput } from "../files/write.ts";
import { checkOptions } from "../options.ts";
import { namesOf } from "../taxonomy/concept.ts";
import { importCsv } from "../taxonomy/importers/csv.ts";
import { missedTable, termTable } from "./discover/record.ts";
import { DISCOVER_OPTIONS, type DiscoverOptions, type Discovery, discoverInRows } from "./discover.ts";

export type DiscoverFileOptions = Omit<RunOptions, "keep"> &
  Omit<DiscoverOptions, "seeds"> & {
    /** The terms, or a file with one on each line. */
    seeds?: string[] | string;
    /** A file for the skills of the ads' own lists that the tagger missed. */
    missed?: string;
  };

const SHOWN_MISSED = 5;

/** A list of seeds is read as a list of concepts is, so that an earlier result can serve as one. */
async function readSeeds(path: string): Promise<string[]> {
  const [{ concepts }] = await importCsv([path]);
  return concepts.map((concept) => namesOf(concept)[0]);
}

/** Discovers terms in files and folders, on all cores. An existing output is replaced only when all is done. */
export async function discoverFiles(paths: string[], options: DiscoverFileOptions = {}): Promise<Discovery> {
  checkOptions(options, [...RUN_OPTIONS.filter((option) => option !== "keep"), ...DISCOVER_OPTIONS, "missed"]);
  const { output: target, missed: missedPath, seeds: given, onNotice, onProgress, signal } = options;
  if (missedPath && given)
    throw new MetierError("BAD_OPTION", "Missed skills are not counted with seeds. Leave out one of the two.");
  if (missedPath && typeof target === "string" && resolve(missedPath) === resolve(target))
    throw new MetierError("BAD_OPTION", `${target} is named for both outputs. Name another file.`);
  const inputs = await listInputs(typeof given === "string" ? [...paths, given] : paths);
  if (typeof target !== "object") await refuseInputAsOutput(target, inputs);
  if (missedPath) await refuseInputAsOutput(missedPath, inputs);
  const seeds = typeof given === "string" ? await readSeeds(given) : given;

  const outputs: Output<never>[] = [];
  const abort = (): void => {
    for (const output of outputs) output.abort();
  };
  signal?.addEventListener("abort", abort);
  try {
    outputs.push(
      typeof target === "object" ? target : await openOutput(target, { table: termTable(!!seeds), onNotice }),
    );
    if (missedPath) outputs.push(await openOutput(missedPath, { table: missedTable, onNotice }));
    // Reading runs a block ahead, so the share that is done follows from the rows.
    let [read, fraction] = [0, 0];
    const onRead = (share: number): void => {
      [read, fraction] = [read + 1, share];
    };
    const discovery = await discoverInRows(
      readPostings(paths, { ...picked(options as RunOptions, READ_OPTIONS), onProgress: onRead }),
      { ...picked(options, DISCOVER_OPTIONS), seeds },
      ({ rows, failed }) => onProgress?.({ rows, failed, fraction: read && (fraction * rows) / read }),
    );
    const { terms, missed } = discovery;
    const some = missed.slice(0, SHOWN_MISSED).map(({ term, missed }) => `${term} (${missed})`);
    if (missed.length > 0)
      onNotice?.(`the tagger missed listed skills, such as ${some.join(", ")}; --missed FILE has all ${missed.length}`);
    else if (missedPath) onNotice?.("no listed skill was missed, or no posting has a list of skills");
    for (const [i, output] of outputs.entries()) {
      for (const record of [terms, missed][i]) await output.write(JSON.stringify(record));
      signal?.throwIfAborted();
      await output.finish();
    }
    return discovery;
  } catch (error) {
    abort();
    throw error;
  } finally {
    signal?.removeEventListener("abort", abort);
  }
}
