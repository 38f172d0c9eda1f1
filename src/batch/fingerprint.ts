import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { checksumOfFiles } from "../files/checksum.ts";
import { checksumOf, kindOfModel } from "../learn/model-file.ts";
import { packaged, packageVersion } from "../paths.ts";
import { BUILT_IN } from "../taxonomy/built-in.ts";
import type { TaxonomyChoice } from "../taxonomy/open.ts";
import type { Job } from "./job.ts";

/** Checksums by name. No name holds a path, so two machines with the same models have the same fingerprint. */
export type Fingerprint = { metier: string; models: Record<string, string>; taxonomies: Record<string, string> };

type Choices = {
  taxonomy?: TaxonomyChoice;
  taxonomies?: TaxonomyChoice[];
  model?: string;
  models?: string[];
  accurate?: boolean;
  encoder?: string;
};

/** A `model.json` holds the checksum of its weights, which loading verifies. The others are a transformer's files. */
const MODEL_FILE = /^(model\.json|config\.json|tokenizer\.json|model\.safetensors)$/;

const namesIn = (folder: string, kind: "isFile" | "isDirectory"): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith(".") && (entry[kind]() || (kind === "isFile" && entry.isSymbolicLink())))
    .map(({ name }) => name)
    .sort();

const modelFiles = (folder: string): string[] =>
  namesIn(folder, "isFile")
    .filter((name) => MODEL_FILE.test(name))
    .map((name) => join(folder, name));

const modelFilesBelow = (folder: string): string[] => [
  ...modelFiles(folder),
  ...namesIn(folder, "isDirectory").flatMap((name) => modelFilesBelow(join(folder, name))),
];

/** Small files that ship in the package. A checkout on Windows may have changed their line ends. */
const checksumOfTexts = (paths: string[]): string =>
  checksumOf(...paths.map((path) => readFileSync(path, "latin1").replaceAll("\r\n", "\n")));

export const checksumOfModel = (folder: string): Promise<string> => checksumOfFiles(...modelFilesBelow(folder));

async function modelChecksums({ model, models = [], accurate, encoder }: Choices): Promise<Fingerprint["models"]> {
  const checksums: Fingerprint["models"] = {};
  for (const name of namesIn(packaged("models"), "isDirectory"))
    checksums[`built-in ${name}`] = checksumOfTexts(modelFilesBelow(packaged(`models/${name}`)));
  for (const folder of new Set(model === undefined ? models : [model])) {
    let name = `${kindOfModel(folder)} ${basename(resolve(folder))}`;
    while (name in checksums) name += "'";
    checksums[name] = await checksumOfModel(folder);
  }
  if (accurate || encoder !== undefined) {
    const folder = await (await import("../models.ts")).encoderFolder({ accurate, encoder });
    if (folder !== undefined) checksums.encoder = await checksumOfFiles(...modelFiles(folder));
  }
  return checksums;
}

async function taxonomyChecksums({ taxonomy, taxonomies = [] }: Choices): Promise<Fingerprint["taxonomies"]> {
  const checksums: Fingerprint["taxonomies"] = {};
  for (const choice of new Set([...Object.keys(BUILT_IN), ...(taxonomy ? [taxonomy] : taxonomies)])) {
    if (typeof choice !== "string") checksums[choice.name] = checksumOf(JSON.stringify(choice));
    else if (Object.hasOwn(BUILT_IN, choice)) {
      const folder = packaged(`taxonomies/${choice}`);
      checksums[choice] = checksumOfTexts(namesIn(folder, "isFile").map((name) => join(folder, name)));
    } else {
      const { storedChecksum } = await import("../taxonomy/store.ts");
      checksums[choice] = await storedChecksum(choice);
      // A publisher's skills are implied through its occupations, whether or not those are in use.
      const partner = choice.replace(/-skills$/, "-occupations");
      const checksum = await storedChecksum(partner).catch(() => undefined);
      if (checksum) checksums[partner] = checksum;
    }
  }
  return checksums;
}

/** All that a job's records depend on, besides its options and postings. No network is loaded for it. */
export async function fingerprintOf(job: Job): Promise<Fingerprint> {
  const choices: Choices = job.options;
  return {
    metier: packageVersion(),
    models: await modelChecksums(choices),
    taxonomies: await taxonomyChecksums(choices),
  };
}

/** How the entries of two tables differ, each as a phrase such as `the model "built-in tagger" differs`. */
export function entryDifferences(what: string, wanted: Record<string, string>, held: Record<string, string>): string[] {
  return [...new Set([...Object.keys(wanted), ...Object.keys(held)])]
    .filter((name) => wanted[name] !== held[name])
    .map((name) => {
      const fault = !Object.hasOwn(held, name) ? "is missing" : Object.hasOwn(wanted, name) ? "differs" : "is new";
      return `the ${what} "${name}" ${fault}`;
    });
}

/** What `held` has that is not as `wanted`, in phrases. Empty where they agree. */
export const fingerprintDifferences = (wanted: Fingerprint, held: Fingerprint): string[] => [
  ...(wanted.metier === held.metier ? [] : [`metier is version ${held.metier}, not ${wanted.metier}`]),
  ...entryDifferences("model", wanted.models, held.models),
  ...entryDifferences("taxonomy", wanted.taxonomies, held.taxonomies),
];
