import { readFile, stat } from "node:fs/promises";
import { checksumOfFiles } from "../files/checksum.ts";
import { MANIFEST_KIND, manifestPath } from "../files/manifest-name.ts";
import { packaged } from "../paths.ts";
import { BUILT_IN } from "../taxonomy/built-in.ts";
import { emptyTally, type Tally } from "./layout.ts";
import type { InputFile, Plan } from "./plan.ts";

const FORMAT = 1;

/** A credit that whoever uses or publishes the results must give. */
type Notice = { for: string; version?: string | null; licence?: string | null; text: string | null };

type Counts = Omit<Tally, "columns"> & { errors: number };

/** How an output was made. It has no times and no thread count, so a run gives the same one however it went. */
export type Manifest = Pick<Plan, "verb" | "options" | "models" | "taxonomies" | "against"> & {
  kind: typeof MANIFEST_KIND;
  format: number;
  versions: { metier: string; node: string; onnxruntime: string };
  inputs: (InputFile & Tally & Counts)[];
  totals: Counts;
  output: { format: string; bytes: number; sha256: string };
  notices: Notice[];
};

/** By input file. */
export type Findings = { tallies: Map<string, Tally>; errors: Map<string, number> };

/** The list in NOTICE, and the terms of the added taxonomies. */
async function noticesOf({ taxonomies }: Plan): Promise<Notice[]> {
  const works = (await readFile(packaged("NOTICE"), "utf8")).match(/(?<=^- ).*(\r?\n {2}.*)*/gm) ?? [];
  const notices = works.map((text): Notice => ({ for: "built-in models", text: text.replace(/\s+/g, " ") }));
  for (const name of Object.keys(taxonomies).filter((name) => !Object.hasOwn(BUILT_IN, name))) {
    // One that was given in memory is not in the store.
    const info = await (await import("../taxonomy/store.ts")).showTaxonomy(name).catch(() => undefined);
    if (info?.notice || info?.licence)
      notices.push({ for: name, version: info.version, licence: info.licence, text: info.notice });
  }
  return notices;
}

function inputsOf({ inputs }: Plan, { tallies, errors }: Findings): Manifest["inputs"] {
  // A file that is named twice has its errors twice.
  const times = new Map<string, number>();
  for (const { file } of inputs) times.set(file, (times.get(file) ?? 0) + 1);
  return inputs.map((input) => {
    const { columns, rows, ...others } = tallies.get(input.file) ?? emptyTally();
    const failed = Math.round((errors.get(input.file) ?? 0) / (times.get(input.file) ?? 1));
    return { ...input, columns, rows, errors: failed, ...others };
  });
}

/** `file` is the finished output, wherever it lies now. */
export async function manifestOf(plan: Plan, findings: Findings, file: string): Promise<Manifest> {
  const { verb, options, metier, models, taxonomies, against, writes } = plan;
  const { dependencies } = JSON.parse(await readFile(packaged("package.json"), "utf8"));
  const inputs = inputsOf(plan, findings);
  const sum = (count: keyof Counts): number => inputs.reduce((total, input) => total + input[count], 0);
  return {
    kind: MANIFEST_KIND,
    format: FORMAT,
    verb,
    versions: { metier, node: process.versions.node, onnxruntime: dependencies["onnxruntime-node"] },
    options,
    models,
    taxonomies,
    inputs,
    against,
    totals: {
      rows: sum("rows"),
      errors: sum("errors"),
      empty_texts: sum("empty_texts"),
      unread_dates: sum("unread_dates"),
    },
    output: { format: writes, bytes: (await stat(file)).size, sha256: await checksumOfFiles(file) },
    notices: await noticesOf(plan),
  };
}

/** The plan and the counts of the run that made an output. Nothing where the output has changed since. */
export async function finishedRun(output: string): Promise<{ plan: Plan; totals: Counts } | undefined> {
  try {
    const manifest: Manifest = JSON.parse(await readFile(manifestPath(output), "utf8"));
    if (manifest.kind !== MANIFEST_KIND || manifest.format !== FORMAT) return undefined;
    if ((await checksumOfFiles(output)) !== manifest.output.sha256) return undefined;
    const plan = { ...manifest, metier: manifest.versions.metier, writes: manifest.output.format };
    return { plan, totals: manifest.totals };
  } catch {
    return undefined;
  }
}
