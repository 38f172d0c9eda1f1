import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { addTaxonomy } from "../add-taxonomy.ts";
import { embeddedVectors } from "../learn/vectors.ts";
import { INDEX_FOLDER, readIndex, storeIndex } from "./concept-index.ts";
import { fileOf, folderOf } from "./importers/publishers.fixture.ts";
import { openTaxonomy } from "./open.ts";

afterEach(() => vi.unstubAllEnvs());

const { tuned } = embeddedVectors();
const weightsIn = (folder: string): string =>
  join(folder, readdirSync(folder).find((file) => file.startsWith("weights")) ?? "");

test.each<[string, (folder: string) => unknown]>([
  ["missing", (folder) => rmSync(folder, { recursive: true })],
  ["cut off", (folder) => truncateSync(weightsIn(folder), 100)],
  ["not JSON", (folder) => writeFileSync(join(folder, "model.json"), readFileSync(weightsIn(folder)))],
  ["of other concepts", (folder) => storeIndex(folder, { concepts: [], checksum: "other" }, tuned)],
])("an index that is %s is rebuilt as it was", async (_, spoil) => {
  vi.stubEnv("METIER_HOME", folderOf());
  await addTaxonomy("csv", [fileOf("own.csv", "label,description\nKite making,Sewing sails\nJuggling,\n")]);
  const { folder = "", checksum, index, origin } = await openTaxonomy("own");
  const stored = readIndex(join(folder, INDEX_FOLDER), checksum, tuned);
  expect([origin, stored?.names.length]).toEqual(["own", 2]);
  await spoil(join(folder, INDEX_FOLDER));
  expect(readIndex(join(folder, INDEX_FOLDER), checksum, tuned)).toBeUndefined();
  expect(await index(tuned)).toEqual(stored);
});
