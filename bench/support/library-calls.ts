// A program that uses the built library. It runs with its types stripped, so that no loader adds to its cost.
import { open } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Posting } from "../../src/record.ts";

const [dist, name, input, output, given] = process.argv.slice(2);
const built = (module: string) => import(`${pathToFileURL(dist)}/${module}.js`);
const metier: typeof import("../../src/index.ts") = await built("index");
const options = JSON.parse(given);

async function oneByOne(verb: (posting: Posting) => unknown): Promise<void> {
  for await (const row of metier.readPostings([input])) {
    if ("error" in row) throw new Error(row.error.message);
    await verb(row.posting);
  }
}

async function write(): Promise<void> {
  const { openOutput }: typeof import("../../src/files/write.ts") = await built("files/write");
  const { extractTable }: typeof import("../../src/batch/table.ts") = await built("batch/table");
  const file = await openOutput(output, { table: extractTable({ schemes: ["isco-08"] }) });
  for await (const line of (await open(input)).readLines()) await file.write(JSON.parse(line));
  await file.finish();
}

const CALLS = {
  extract: async () => oneByOne(await metier.createExtractor(options)),
  rank: async () => oneByOne(await metier.createRanker(options)),
  dedupe: () => metier.dedupeFiles([input], { output }),
  discover: () => metier.discoverFiles([input], { output, threads: 1 }),
  report: () => metier.reportFiles([input], { output }),
  evaluate: () => metier.evaluate(input, options),
  tune: async () => metier.tune(await metier.readSpanFiles([input]), options),
  tagger: async () => metier.trainTagger(await metier.readSpanFiles([input]), { output, ...options }),
  skillset: async () => metier.trainSkillset(await metier.readSkillsetFiles([input]), { output, ...options }),
  classifier: async () => metier.trainClassifier(await metier.readLabelledPostings([input]), { output, ...options }),
  label: async () => (await metier.createLabelProjectFromFiles(output, [input])).close(),
  taxonomy: () => metier.addTaxonomy("csv", [input], options),
  read: () => oneByOne(() => {}),
  write,
};

export type LibraryCall = keyof typeof CALLS;

await CALLS[name as LibraryCall]();
