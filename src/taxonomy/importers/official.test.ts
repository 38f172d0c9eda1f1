import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { importCgco } from "./cgco.ts";
import { importEsco } from "./esco.ts";
import { importIsco, uninvert } from "./isco.ts";
import { importKldb } from "./kldb.ts";
import { importOnet } from "./onet.ts";
import {
  byId,
  CGCO,
  ESCO_DE,
  ESCO_EN,
  type Files,
  fileOf,
  folderOf,
  ISCO,
  KLDB,
  ONET,
  SOC,
  uri,
  zip,
} from "./publishers.fixture.ts";
import { importSoc } from "./soc.ts";

describe.each([
  ["esco", importEsco, ESCO_EN],
  ["isco", importIsco, ISCO],
  ["onet", importOnet, ONET],
  ["soc", importSoc, SOC],
  ["kldb", importKldb, KLDB],
  ["cgco", importCgco, CGCO],
] as const)("every importer: %s", (_, read, files: Files) => {
  test("reads a folder, a zip and gzipped files alike", async () => {
    const gzipped = Object.entries(files).map(([name, content]) => [`a/b/${name}.gz`, gzipSync(content)]);
    const expected = await read([folderOf(files)]);
    expect(await read([fileOf("all.zip", zip({ ...files, "__MACOSX/._skills_en.csv": "\0" }))])).toEqual(expected);
    expect(await read([folderOf(Object.fromEntries(gzipped))])).toEqual(expected);
  });

  test("names a wrong file and what it expected", async () => {
    await expect(read([fileOf("ads.csv", "title,text\nCook,Cooks\n")])).rejects.toMatchObject({
      code: "BAD_TAXONOMY",
      message: expect.stringMatching(/ads\.csv: found no /),
    });
  });

  test("names a cut-off zip and a missing file", async () => {
    await expect(read([fileOf("cut.zip", zip(files).subarray(0, -30))])).rejects.toThrow(
      /cut\.zip: the zip is cut off/,
    );
    await expect(read([`${folderOf()}/absent`])).rejects.toMatchObject({ code: "FILE_NOT_FOUND" });
  });
});

describe("ESCO", () => {
  test("merges languages and repeated rows by URI, with the hierarchy and the relations", async () => {
    const english = fileOf("ESCO dataset - v1.2.1 - classification - en - csv.zip", zip(ESCO_EN));
    const [skills, occupations] = await importEsco([english, folderOf(ESCO_DE)]);
    expect(skills).toMatchObject({ name: "esco-skills", of: "skills", version: "1.2.1" });
    expect(skills.concepts).toEqual([
      {
        id: uri("skill/1"),
        names: { en: ["fold kites", "kite folding", "kite origami"], de: ["Drachen falten"] },
        descriptions: { en: "Fold, then tie.", de: "Für Böen." },
        kind: "skill",
        parents: [uri("skill/s1")],
      },
      { id: uri("skill/2"), names: { en: ["wind lore"] }, kind: "knowledge" },
      { id: uri("skill/3"), names: { en: ["R"] }, descriptions: { en: "A letter" } },
      { id: uri("skill/s1"), names: { en: ["handling kites"] }, code: "S1", group: true },
    ]);
    expect(occupations.concepts).toMatchObject([
      {
        names: { de: ["Drachenwart/Drachenwartin", "Drachenwart", "Drachenwartin", "Leinenhalter", "Leinenhalterin"] },
        code: "0110.10",
        parents: [uri("isco/C0110")],
        crosswalks: { "isco-08": ["0110"] },
        skills: { essential: [uri("skill/1")], optional: [uri("skill/2")] },
      },
      { id: uri("isco/C0110"), group: true },
    ]);
  });

  test("keeps only the languages asked for", async () => {
    const [skills] = await importEsco([folderOf({ ...ESCO_EN, ...ESCO_DE })], { languages: ["de"] });
    expect(skills.concepts.map(({ names }) => names)).toEqual([{ de: ["Drachen falten"] }]);
  });

  test.each([
    ["cut inside its last cell", ESCO_EN["skills_en.csv"].slice(0, -5), /skills_en\.csv: its last line is cut off/],
    ["a web page", "<html>\n<body>Not found</body>\n</html>\n", /skills_en\.csv: it lacks the publisher's columns/],
    ["empty", "", /skills_en\.csv: it lacks/],
    ["without a URI", `${ESCO_EN["skills_en.csv"]}x,,y,,,\r\n`, /skills_en\.csv, row 4: "x" is no concept's URI/],
  ])("refuses a file that is %s, among good ones", async (_, content, message) => {
    await expect(importEsco([folderOf({ ...ESCO_EN, "skills_en.csv": content })])).rejects.toThrow(message);
  });

  test("notices a changed byte in a zip", async () => {
    const bytes = Buffer.from(zip(ESCO_EN, 0));
    bytes.write("X", bytes.indexOf("wind lore"));
    await expect(importEsco([fileOf("esco.zip", bytes)])).rejects.toThrow(
      /skills_en\.csv: the zip is cut off or damaged/,
    );
  });

  test("refuses a zip whose index promises too much", async () => {
    const bytes = Buffer.from(zip(ESCO_EN));
    bytes.writeUInt32LE(600_000_000, bytes.indexOf("PK\x01\x02") + 24);
    await expect(importEsco([fileOf("esco.zip", bytes)])).rejects.toMatchObject({ code: "TOO_LARGE" });
  });
});

test("ISCO keeps leading zeros, and takes examples and index titles but not what a group excludes", async () => {
  const isco = byId((await importIsco([folderOf(ISCO)]))[0]);
  expect(isco["01"]).toMatchObject({ names: { en: ["Sky Officers"] }, parents: ["0"] });
  expect(isco["0110"]).toMatchObject({
    names: { en: ["Marshals", "Kiteman", "Kitewoman", "coastal kite marshal (night)"] },
    descriptions: { en: "They lead. (a) waving" },
  });
});

test.each([
  ["Folder, kite", "kite folder"],
  ["Seller, kite: except toys", "kite seller (except toys)"],
  ["Teacher, for the windblown", "teacher for the windblown"],
  ["DJ", "DJ"],
])("the index title %s reads %s", (title, name) => expect(uninvert(title)).toBe(name));

test("O*NET takes quotes as text, and leaves out suppressed and irrelevant ratings", async () => {
  const [occupations, skills] = await importOnet([folderOf(ONET)]);
  expect(occupations.version).toBe("30.1");
  expect(occupations.concepts).toMatchObject([
    {
      names: { en: ["Kite Doctors", '"Big Sail Mender', "Kite Surgeon", "KS", "Patcher"] },
      crosswalks: { soc: ["29-1221"] },
      skills: { essential: ["2.A.1"], optional: ["KiteCAD"] },
    },
  ]);
  expect(skills.concepts.filter(({ group }) => !group).map(({ id, kind, parents }) => [id, kind, parents])).toEqual([
    ["2.A.1", "skill", ["2.A"]],
    ["2.A.2", "skill", ["2.A"]],
    ["2.A.3", "skill", ["2.A"]],
    ["2.C.1", "knowledge", undefined],
    ["KiteCAD", "knowledge", ["4321"]],
  ]);
});

test("SOC has the intermediate groups on top, and finds the parents that the digits don't give", async () => {
  const [soc] = await importSoc([folderOf(SOC)]);
  expect(soc.concepts.map(({ id, parents, code }) => [id, parents?.[0] ?? code])).toEqual([
    ["29", "4"],
    ["31-39", "5"],
    ["29-0000", "29"],
    ["29-1000", "29-0000"],
    ["29-1210", "29-1000"],
    ["29-1221", "29-1210"],
    ["33-0000", "31-39"],
  ]);
  expect(byId(soc)["29-1221"].descriptions).toEqual({ en: "Mend kites." });
});

test("KldB pads codes to their level, and unpacks the titles", async () => {
  const [kldb] = await importKldb([folderOf(KLDB)]);
  expect(kldb.concepts.map(({ id }) => id)).toEqual(["0", "01", "011", "0110", "01104", "1"]);
  expect(byId(kldb)["01104"]).toMatchObject({
    names: { de: ["Drachenführung", "Drachen", "Windwart", "Windwartin", "Arzt Drachen", "Ärztin Drachen"] },
    descriptions: { de: "Sie führen, z. B. Leinen" },
  });
  expect(kldb.version).toBe("2010, revised 2020");
  expect(kldb.levelDigit?.map(({ id }) => id)).toEqual(["1", "2", "3", "4"]);
});

test("CGCO trusts the level, drops the marks and fills in missing groups", async () => {
  const [cgco] = await importCgco([folderOf(CGCO)]);
  expect(cgco.concepts.map(({ id, parents, names }) => [id, parents?.[0], ...names.zh])).toEqual([
    ["2", undefined, "风筝人员"],
    ["2-03", "2", "风筝人员"],
    ["2-03-01", "2-03", "风筝技术人员"],
    ["2-03-01-00", "2-03-01", "风筝工程师", "风筝CSS"],
  ]);
});
