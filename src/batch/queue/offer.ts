import { mkdir, symlink } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { MetierError } from "../../errors.ts";
import { checksumOf } from "../../learn/model-file.ts";
import { checksumOfModel, type Fingerprint, fingerprintDifferences, fingerprintOf } from "../fingerprint.ts";
import type { Job } from "../job.ts";

const FORMAT = 1;

/** A trained model, as its folder's name and its checksum. */
type ModelName = { name: string; checksum: string };

/** A job as it travels: with checksums in place of paths. */
type Offer = {
  format: number;
  job: Job;
  models: ModelName[];
  ownEncoder: boolean;
  fingerprint: Fingerprint;
};

type Paths = { model?: string; models?: string[]; encoder?: string };

/** The only folders that a job can make a worker read, besides its METIER_HOME. `links` is a scratch folder. */
export type Holdings = { models: string[]; encoder?: string; links: string };

export async function offerOf(job: Job): Promise<string> {
  const { model, models = [], encoder, ...options }: Paths = job.options as Paths;
  const fingerprint = await fingerprintOf(job);
  const named: ModelName[] = [];
  for (const folder of model === undefined ? models : [model])
    named.push({ name: basename(resolve(folder)), checksum: await checksumOfModel(folder) });
  const ownEncoder = encoder !== undefined;
  return JSON.stringify({
    format: FORMAT,
    job: { ...job, options },
    models: named,
    ownEncoder,
    fingerprint,
  } satisfies Offer);
}

const refusal = (reason: string): MetierError => new MetierError("BAD_MODEL", reason);

/** A folder's name may stand in the records, so the worker's copy is read through a link of the coordinator's name. */
async function folderOf({ name, checksum }: ModelName, { models, links }: Holdings): Promise<string> {
  if (name !== basename(name) || /^\.*$/.test(name)) throw refusal(`"${name}" can't name a model.`);
  for (const [index, folder] of models.entries()) {
    if ((await checksumOfModel(folder)) !== checksum) continue;
    if (basename(resolve(folder)) === name) return folder;
    const parent = join(links, String(index));
    await mkdir(parent, { recursive: true });
    await symlink(resolve(folder), join(parent, name), "junction").catch((error) => {
      if (error.code !== "EEXIST") throw error;
    });
    return join(parent, name);
  }
  throw refusal(`It has no copy of the model "${name}". Copy that folder there, and start the worker with --model.`);
}

/** The job that gives the coordinator's bytes on this machine. Throws the reason where there is none. */
export async function acceptOffer(text: string, holdings: Holdings): Promise<Job> {
  const { format, job: offered, models, ownEncoder, fingerprint }: Offer = JSON.parse(text);
  const verb = offered?.verb;
  if (format !== FORMAT || (verb !== "extract" && verb !== "rank"))
    throw refusal("The work comes from another version of metier. Install the same one on every machine.");
  const { model: _one, models: _many, encoder: _encoder, ...rest } = offered.options as Paths & { accurate?: boolean };
  if (ownEncoder && holdings.encoder === undefined)
    throw refusal("The work names its own encoder. Copy that folder there, and start the worker with --encoder.");
  const paths: Paths = ownEncoder || rest.accurate ? { encoder: holdings.encoder } : {};
  const folders: string[] = [];
  for (const model of models) folders.push(await folderOf(model, holdings));
  if (folders.length > 0) Object.assign(paths, verb === "rank" ? { model: folders[0] } : { models: folders });
  const job: Job = { ...offered, verb, options: { ...rest, ...paths }, stamp: checksumOf(JSON.stringify(fingerprint)) };
  const differences = fingerprintDifferences(fingerprint, await fingerprintOf(job));
  if (differences.length > 0) throw refusal(`There, ${differences.join("; ")}. Give it the coordinator's copy.`);
  return job;
}
