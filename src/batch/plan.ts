import { stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { checksumOfFiles } from "../files/checksum.ts";
import { eachFile } from "../files/each-file.ts";
import type { TaxonomyChoice } from "../taxonomy/open.ts";
import { entryDifferences, type Fingerprint, fingerprintDifferences, fingerprintOf } from "./fingerprint.ts";
import type { Job } from "./job.ts";

/** A pipe gives its bytes once, so it has neither size nor checksum. */
export type InputFile = { file: string; bytes: number | null; sha256: string | null };

/** All that an output's bytes depend on. Two runs with one plan are the same run. */
export type Plan = Fingerprint & {
  verb: Job["verb"];
  /** As the output's name ends, such as `jsonl.gz`. */
  writes: string;
  options: Record<string, unknown>;
  inputs: InputFile[];
  /** The earlier files of `--against`. */
  against: InputFile[];
};

/** `options` are the verb's own that shape the output, beyond those of its job. */
export type Subject = { job: Job; options: object; against?: string[] };

const nameOf = (choice: TaxonomyChoice): string => (typeof choice === "string" ? choice : choice.name);
const folderName = (folder: string): string => basename(resolve(folder));

/** Models and taxonomies count by their checksums, wherever they lie, so only their names and order stay. */
const AS_NAMES: Record<string, (value: never) => unknown> = {
  taxonomy: nameOf,
  taxonomies: (choices: TaxonomyChoice[]) => choices.map(nameOf),
  model: folderName,
  models: (folders: string[]) => folders.map(folderName),
  encoder: () => true,
};

const isIdle = (name: string, value: unknown): boolean =>
  value === undefined || value === (name === "implied") || (Array.isArray(value) && value.length === 0);

const plainOptions = (options: object): Plan["options"] =>
  Object.fromEntries(
    Object.entries(options)
      .filter(([name, value]) => !isIdle(name, value))
      .map(([name, value]) => [name, AS_NAMES[name]?.(value as never) ?? value])
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );

/** A folder's file that can't be read is a failed row, not a failed run. */
const UNREADABLE = "unreadable";

async function describeFile(file: string): Promise<InputFile> {
  const stats = file === "-" ? undefined : await stat(file).catch(() => null);
  if (stats !== null && !stats?.isFile()) return { file, bytes: null, sha256: null };
  return { file, bytes: stats?.size ?? 0, sha256: await checksumOfFiles(file).catch(() => UNREADABLE) };
}

export async function planOf({ job, options, against = [] }: Subject, inputs: string[], writes: string): Promise<Plan> {
  return {
    verb: job.verb,
    writes,
    options: plainOptions({ ...job.options, ...options }),
    ...(await fingerprintOf(job)),
    inputs: await eachFile(inputs, describeFile),
    against: await eachFile(against, describeFile),
  };
}

/** The first input that can't be read twice. */
export const pipeOf = ({ inputs, against }: Plan): string | undefined =>
  [...inputs, ...against].find(({ sha256 }) => sha256 === null)?.file;

const FLAGS: Record<string, string> = { taxonomies: "taxonomy", models: "model" };

function optionDifferences(then: Plan["options"], now: Plan["options"]): string[] {
  const shown = (value: unknown): string =>
    value === undefined ? "not given" : value === true ? "given" : JSON.stringify(value);
  return Object.keys({ ...then, ...now })
    .filter((name) => shown(then[name]) !== shown(now[name]))
    .map((name) => {
      const flag = FLAGS[name] ?? name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      return `--${flag} was ${shown(then[name])} and is ${shown(now[name])} now`;
    });
}

function fileDifferences(what: string, then: InputFile[], now: InputFile[]): string[] {
  const sums = (files: InputFile[]) => Object.fromEntries(files.map(({ file, sha256 }) => [file, String(sha256)]));
  const differences = entryDifferences(what, sums(then), sums(now));
  const isReordered = then.length !== now.length || then.some(({ file }, index) => file !== now[index].file);
  return differences.length === 0 && isReordered ? [`the ${what}s are in another order`] : differences;
}

const MOST_NAMED = 4;

/** What has changed since an earlier plan, in one phrase. Empty where nothing has. */
export function planChanges(then: Plan, now: Plan): string {
  if (then.verb !== now.verb) return `the command was ${then.verb}, not ${now.verb}`;
  const changes = [
    ...(then.writes === now.writes ? [] : [`the format was ${then.writes}, not ${now.writes}`]),
    ...optionDifferences(then.options, now.options),
    ...fingerprintDifferences(then, now),
    ...fileDifferences("input", then.inputs, now.inputs),
    ...fileDifferences("earlier file", then.against, now.against),
  ];
  const more = changes.length - MOST_NAMED;
  return changes.slice(0, MOST_NAMED).join(", ") + (more > 0 ? `, and ${more} more` : "");
}
