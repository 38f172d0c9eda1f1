import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { MetierError } from "../../errors.ts";
import { checkChoice, checkCount, checkList, checkOptions } from "../../options.ts";
import { parsePosting } from "../../posting.ts";
import type { Posting } from "../../record.ts";
import type { TaxonomyChoice } from "../../taxonomy/open.ts";
import { NOT_CALIBRATED } from "./calibration.ts";
import { classProposer, type Proposer, spanProposer } from "./first-proposals.ts";
import { queueUp } from "./rounds.ts";
import { badProject, createStore, type Store } from "./store.ts";
import type { LabelPosting, LabelSettings } from "./types.ts";

export type CreateProjectOptions = Partial<Omit<LabelSettings, "taxonomy">> & {
  /** Where the classes come from; `isco-08` by default. */
  taxonomy?: TaxonomyChoice;
  /** Takes the groups this deep in the taxonomy as the classes. */
  level?: number;
  /** For spans: a folder that `train tagger` wrote, to propose in place of the built-in tagger. */
  model?: string;
  /** For spans: what can be marked; by default, what the tagger marks. */
  kinds?: string[];
  onNotice?: (message: string) => void;
  /** Told how many postings are read. */
  onProgress?: (postings: number) => void;
  signal?: AbortSignal;
};

const COMMON = ["task", "overlap", "reviewers", "stop", "onNotice", "onProgress", "signal"];
const OWN = { classes: ["taxonomy", "level", "method", "proposals"], spans: ["model", "kinds"] };
const BATCH = 500;

export function checkShare(option: string, value: number): void {
  if (typeof value === "number" && value >= 0 && value <= 1) return;
  throw new MetierError("BAD_OPTION", `${option} cannot be ${value}. Give a share from 0 to 1.`);
}

function settingsOf(options: CreateProjectOptions): LabelSettings {
  const { task = "classes", taxonomy = "isco-08", method = "active", reviewers = 2, proposals = 5 } = options;
  const { overlap = options.reviewers === undefined ? 0 : 1, stop = task === "classes" ? 0.05 : 0 } = options;
  checkChoice("task", task, ["classes", "spans"]);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  checkOptions(Object.fromEntries(given), [...COMMON, ...OWN[task]]);
  checkChoice("method", method, ["active", "xu"]);
  for (const [name, count] of Object.entries({ reviewers, proposals, level: options.level })) checkCount(name, count);
  checkList("kinds", options.kinds);
  checkShare("overlap", overlap);
  checkShare("stop", stop);
  const name = typeof taxonomy === "string" ? taxonomy : taxonomy.name;
  return { task, taxonomy: task === "classes" ? name : null, method, overlap, reviewers, proposals, stop };
}

async function addPostings(
  store: Store,
  postings: Iterable<Posting> | AsyncIterable<Posting>,
  { propose }: Proposer,
  { onNotice, onProgress, signal }: CreateProjectOptions,
): Promise<number> {
  const { task, overlap, reviewers } = store.settings;
  const batch: [item: number, proposed: string, posting: string][] = [];
  const flush = () =>
    store.write(() => {
      for (const [item, proposed, posting] of batch.splice(0)) {
        const isShared = Math.ceil(item * overlap - 1e-9) > Math.ceil((item - 1) * overlap - 1e-9);
        store.run("INSERT INTO postings VALUES (?, ?, ?)", item, proposed, posting);
        store.run("INSERT INTO items (item, wanted, candidates) VALUES (?, ?, '[]')", item, isShared ? reviewers : 1);
      }
    });
  let [read, added] = [0, 0];
  for await (const given of postings) {
    signal?.throwIfAborted();
    read++;
    onProgress?.(read);
    const id = String(given?.id ?? read);
    try {
      const fields = parsePosting(given);
      const [title, text] = [fields.title.text, fields.text.text];
      const posting: LabelPosting = {
        id,
        // Spans are marked in the text, so a title alone takes its place.
        ...(task === "spans" && !text ? { title: "", text: title } : { title, text }),
        lang: fields.text.language ?? undefined,
        company: given.company ?? undefined,
      };
      batch.push([added + 1, JSON.stringify(await propose(fields, given)), JSON.stringify(posting)]);
      added++;
    } catch (error) {
      if (!(error instanceof MetierError)) throw error;
      onNotice?.(`posting ${id} is left out: ${error.message}`);
    }
    if (batch.length === BATCH) flush();
  }
  flush();
  return added;
}

/** Writes under another name first, so that a project that exists is whole. */
export async function writeProject(
  path: string,
  postings: Iterable<Posting> | AsyncIterable<Posting>,
  options: CreateProjectOptions,
): Promise<void> {
  const settings = settingsOf(options);
  const refuseExisting = () => {
    if (existsSync(path)) throw badProject(path, "it exists already, and may hold answers; name a new file");
  };
  refuseExisting();
  const proposer = settings.task === "spans" ? await spanProposer(options) : await classProposer(options);
  const key = randomBytes(3).toString("hex");
  const [draft, round] = [`${path}.${key}.part`, { number: 1, answers: 0, calibrations: NOT_CALIBRATED }];
  let store: Store | undefined;
  try {
    store = await createStore(draft, { key, settings, classes: proposer.classes, round });
    if ((await addPostings(store, postings, proposer, options)) === 0) {
      throw badProject(path, "there are no postings to label; give some with a title or a text");
    }
    queueUp(store);
    store.close();
    refuseExisting();
    await rename(draft, path);
  } finally {
    store?.close();
    await rm(draft, { force: true });
  }
}
