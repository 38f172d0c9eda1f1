import { mkdirSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { addTaxonomy } from "../add-taxonomy.ts";
import { embeddedVectors } from "../learn/vectors.ts";
import type { AddOptions } from "./add.ts";
import { INDEX_FOLDER, readIndex } from "./concept-index.ts";
import { ESCO_DE, ESCO_EN, fileOf, folderOf, ISCO } from "./importers/publishers.fixture.ts";
import { listTaxonomies, loadTaxonomy, removeTaxonomy, showTaxonomy } from "./store.ts";

const addList = (content: string, options: AddOptions) => addTaxonomy("csv", [fileOf("own.csv", content)], options);
const namesIn = async (home: string) => (await listTaxonomies({ home })).map(({ name }) => name);
const tree = (home: string) => readdirSync(home, { recursive: true }).sort();

test("add, list, show, load and remove", async () => {
  const home = join(folderOf(), "not yet there");
  expect(await namesIn(home)).toEqual(["metier", "isco-08"]);
  await addTaxonomy("esco", [folderOf(ESCO_EN)], { home });
  expect(await namesIn(home)).toEqual(["metier", "isco-08", "esco-occupations", "esco-skills"]);
  expect(await showTaxonomy("esco-skills", { home })).toMatchObject({
    size: 4,
    languages: ["en"],
    notice: expect.stringContaining("European Commission"),
  });

  const first = async (details: boolean) =>
    (await loadTaxonomy("esco-occupations", { home, details })).taxonomy.concepts[0];
  expect(Object.keys(await first(false))).not.toContain("descriptions");
  expect(await first(true)).toMatchObject({ descriptions: { en: "Leads kites." }, skills: {} });

  await removeTaxonomy("esco-skills", { home });
  expect(readdirSync(join(home, "taxonomies"))).toEqual(["esco-occupations"]);
  await expect(loadTaxonomy("esco-skills", { home })).rejects.toThrow(/choose from metier, isco-08, esco-occupations/);
});

test("a name goes to both of a pair, or to the one that is kept", async () => {
  const add = async (options: AddOptions) =>
    (await addTaxonomy("esco", [folderOf(ESCO_EN)], { home: folderOf(), ...options })).map(({ name }) => name);
  expect(await add({ name: "eu" })).toEqual(["eu-skills", "eu-occupations"]);
  expect(await add({ name: "eu", of: "skills" })).toEqual(["eu"]);
});

test("adding again replaces the data and the index, and the checksum follows the content", async () => {
  const home = folderOf();
  const add = async (content: string) => {
    await addList(content, { home });
    return loadTaxonomy("own", { home });
  };
  const [first, same, other] = [await add("Go\n"), await add("Go\n"), await add("label,description\nGo,A game\n")];
  expect(same.checksum).toBe(first.checksum);
  expect(other.checksum).not.toBe(first.checksum);
  expect(readIndex(join(other.folder, INDEX_FOLDER), other.checksum, embeddedVectors().tuned)).toBeDefined();
  expect(readdirSync(dirname(other.folder))).toHaveLength(2);
});

test("nothing changes until both of a pair are indexed, and a failure leaves no trace", async () => {
  const home = folderOf();
  await addTaxonomy("esco", [folderOf(ESCO_EN)], { home });
  const before = tree(home);
  const manifest = () => readFileSync(join(home, "taxonomies", "esco-skills", "taxonomy.json"), "utf8");
  const first = manifest();
  const onProgress: AddOptions["onProgress"] = ({ step, subject }) => {
    expect(manifest()).toBe(first);
    if (step === "index" && subject.endsWith("occupations")) throw new Error("no index");
  };
  await expect(addTaxonomy("esco", [folderOf(ESCO_DE)], { home, onProgress })).rejects.toThrow("no index");
  await expect(addTaxonomy("esco", [folderOf(ESCO_DE)], { home, onProgress, name: "eu" })).rejects.toThrow("no index");
  await expect(addTaxonomy("esco", [folderOf(ISCO)], { home })).rejects.toMatchObject({ code: "BAD_TAXONOMY" });
  expect(tree(home)).toEqual(before);
});

test("what a killed add left is not listed, and goes once it is old", async () => {
  const home = folderOf();
  const [old, recent] = ["data-old", "data-recent"].map((name) => join(home, "taxonomies", "own", name));
  for (const folder of [old, recent]) mkdirSync(folder, { recursive: true });
  utimesSync(old, 0, 0);
  expect(await namesIn(home)).not.toContain("own");
  await addList("Go\n", { home });
  expect(readdirSync(dirname(old)).filter((name) => /old|recent/.test(name))).toEqual(["data-recent"]);
});

test.each([
  ['{"format": 2}', /newer .* update metier/],
  ['{"format": 1, "inf', /damaged/],
])("the stored file %s is refused, and can be replaced", async (content, message) => {
  const home = folderOf({ "taxonomies/own/taxonomy.json": content });
  await expect(loadTaxonomy("own", { home })).rejects.toThrow(message);
  const notices: string[] = [];
  expect(await listTaxonomies({ home, onNotice: (text) => notices.push(text) })).toHaveLength(2);
  expect(notices.join()).toMatch(message);
  await addList("Go\n", { home });
  expect(await namesIn(home)).toContain("own");
});

test.each(["../out", "a/b", "a\\b", "..", "", "metier", "ISCO-08"])("%j can't be added or removed", async (name) => {
  const home = folderOf({ "out/taxonomy.json": "{}" });
  await expect(addList("Go\n", { home, name })).rejects.toMatchObject({ code: "BAD_OPTION" });
  await expect(removeTaxonomy(name, { home })).rejects.toMatchObject({ name: "MetierError" });
  expect(tree(home)).toEqual(["out", join("out", "taxonomy.json")]);
});

test("wrong calls and an unusable home are named", async () => {
  const home = folderOf();
  for (const call of [
    () => addTaxonomy("rome" as "csv", ["a.csv"], { home }),
    () => addTaxonomy("isco", [], { home }),
    () => addTaxonomy("isco", [folderOf(ISCO)], { home, of: "skills" }),
    () => addList("Go\n", { home, languages: ["../en"] }),
    () => addList("Go\n", { home, nmae: "x" } as AddOptions),
  ]) {
    await expect(call()).rejects.toMatchObject({ code: "BAD_OPTION" });
  }
  await expect(addList("Go\n", { home: fileOf("file", "") })).rejects.toMatchObject({ code: "UNWRITABLE_FILE" });
});
