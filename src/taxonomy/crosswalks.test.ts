import { join } from "node:path";
import { expect, test } from "vitest";
import { addTaxonomy } from "../add-taxonomy.ts";
import {
  byId,
  ESCO_CROSSWALKS,
  ESCO_EN,
  folderOf,
  ISCO,
  KLDB,
  ONET,
  SOC,
  SOC_CROSSWALKS,
  uri,
} from "./importers/publishers.fixture.ts";
import { loadTaxonomy } from "./store.ts";

const stored = async (name: string, home: string) => byId((await loadTaxonomy(name, { home, details: true })).taxonomy);

test("the KldB key gives the main ISCO group first, and brings its terms", async () => {
  const home = folderOf();
  const [info] = await addTaxonomy("kldb", [folderOf(KLDB)], { home });
  expect((await stored("kldb", home))["01104"].crosswalks).toEqual({ "isco-08": ["0110", "0210"] });
  expect(info.notice).toMatch(/permission/);
});

test("ISCO and SOC 2018 meet through SOC 2010, in both directions", async () => {
  const home = folderOf();
  await addTaxonomy("soc", [folderOf(SOC), folderOf(SOC_CROSSWALKS)], { home });
  await addTaxonomy("isco", [folderOf(ISCO), folderOf(SOC_CROSSWALKS)], { home });
  expect((await stored("soc", home))["29-1221"].crosswalks?.["isco-08"]).toEqual(["2211", "0110"]);
  expect((await stored("isco", home))["0110"].crosswalks?.soc).toEqual(["29-1221"]);
});

test("crosswalks on their own extend a stored taxonomy, one step of a chain at a time", async () => {
  const options = { home: folderOf(), name: "us" };
  const files = folderOf(SOC_CROSSWALKS);
  await expect(addTaxonomy("soc", [files], options)).rejects.toMatchObject({ code: "UNKNOWN_TAXONOMY" });
  await addTaxonomy("soc", [folderOf(SOC)], options);
  await expect(addTaxonomy("soc", [join(files, "isco.xls")], options)).rejects.toThrow(/give both/);
  await addTaxonomy("soc", [join(files, "versions.xlsx")], options);
  await addTaxonomy("soc", [join(files, "isco.xls")], options);
  expect((await stored("us", options.home))["29-1221"]).toMatchObject({
    descriptions: { en: "Mend kites." },
    crosswalks: { "isco-08": ["2211", "0110"] },
  });
});

test("ESCO and O*NET translate both ways, by URI and by code, the closest match first", async () => {
  const home = folderOf();
  await addTaxonomy("esco", [folderOf(ESCO_EN)], { home });
  await addTaxonomy("esco", [folderOf(ESCO_CROSSWALKS)], { home });
  await addTaxonomy("onet", [folderOf(ONET), folderOf(ESCO_CROSSWALKS)], { home });
  expect((await stored("esco-occupations", home))[uri("occupation/1")].crosswalks).toEqual({
    "isco-08": ["0110"],
    onet: ["29-1221.00", "11-1011.00", "33-1011.00"],
  });
  expect((await stored("onet", home))["29-1221.00"].crosswalks).toEqual({
    soc: ["29-1221"],
    "esco-occupations": [uri("occupation/1")],
    "esco-code": ["0110.10"],
    "isco-08": ["0110"],
  });
});

test("a crosswalk of other schemes is refused", async () => {
  const adding = addTaxonomy("kldb", [folderOf(KLDB), folderOf(ESCO_CROSSWALKS)], { home: folderOf() });
  await expect(adding).rejects.toThrow(/commission\.csv: .* has no code of kldb/);
});
