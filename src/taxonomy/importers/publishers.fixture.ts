import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { utils, write } from "@e965/xlsx";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { onTestFinished } from "vitest";
import type { Taxonomy } from "../concept.ts";

// Invented rows in the publishers' layouts.

type Rows = (string | number)[][];
export type Files = Record<string, string | Uint8Array>;

/** A folder that lasts for one test. */
export function folderOf(files: Files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "metier-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileOf = (name: string, content: Files[string]) => join(folderOf({ [name]: content }), name);
export const byId = ({ concepts }: Taxonomy) => Object.fromEntries(concepts.map((concept) => [concept.id, concept]));

export const csv = (rows: Rows, delimiter = ",") => `${Papa.unparse(rows, { delimiter })}\r\n`;
const tabbed = (...lines: string[]) => lines.map((line) => `${line.replaceAll("|", "\t")}\r\n`).join("");
export const zip = (files: Files, level: 0 | 6 = 6) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])), { level });

export function workbook(sheets: Rows[], bookType: "xlsx" | "xls" = "xlsx"): Buffer {
  const book = utils.book_new();
  for (const rows of sheets) utils.book_append_sheet(book, utils.aoa_to_sheet(rows));
  return write(book, { type: "buffer", bookType, bookSST: true });
}

export const uri = (path: string) => `http://data.europa.eu/esco/${path}`;
const OCCUPATION = ["conceptUri", "iscoGroup", "preferredLabel", "altLabels", "description", "code"];
const SKILL = ["conceptUri", "skillType", "preferredLabel", "altLabels", "hiddenLabels", "description"];

export const ESCO_EN = {
  "skills_en.csv": csv([
    SKILL,
    [
      uri("skill/1"),
      "skill/competence",
      " fold\u00a0kites ",
      "fold kites\nkite folding",
      "kite origami",
      "Fold, then tie.",
    ],
    [uri("skill/2"), "knowledge", "wind lore", "", "", ""],
    [uri("skill/3"), "", "R", "", "", "A letter"],
  ]),
  "skillGroups_en.csv": csv([
    ["conceptUri", "preferredLabel", "code"],
    [uri("skill/s1"), "handling kites", "S1"],
  ]),
  "skillsHierarchy_en.csv": "Level 0 URI,Level 0 preferred term\r\nshort\r\n",
  "occupations_en.csv": csv([OCCUPATION, [uri("occupation/1"), "0110", "kite marshal", "", "Leads kites.", "0110.10"]]),
  "ISCOGroups_en.csv": csv([
    ["conceptUri", "code", "preferredLabel"],
    [uri("isco/C0110"), "0110", "Marshals"],
  ]),
  "broaderRelationsSkillPillar_en.csv": csv([
    ["conceptUri", "broaderUri"],
    [uri("skill/1"), uri("skill/s1")],
    [uri("skill/2"), uri("skill/absent")],
  ]),
  "occupationSkillRelations_en.csv": csv([
    ["occupationUri", "relationType", "skillUri"],
    [uri("occupation/1"), "essential", uri("skill/1")],
    [uri("occupation/1"), "optional", uri("skill/2")],
  ]),
};

const marshal = [uri("occupation/1"), "0110", "Drachenwart/Drachenwartin", "Leinenhalter/in", "", "0110.10"];
export const ESCO_DE = {
  "skills_de.csv": csv([SKILL, [uri("skill/1"), "skill/competence", "Dra\u00adchen falten", "", "", "Für Böen."]]),
  "occupations_de.csv": csv([
    [...OCCUPATION, "naceCode"],
    [...marshal, "A"],
    [...marshal, "B"],
  ]),
  "occupationSkillRelations_de.csv": ESCO_EN["occupationSkillRelations_en.csv"],
};

export const ISCO = {
  "structure.xlsx": workbook([
    [
      [
        "Level",
        "ISCO 08 Code",
        "Title EN",
        "Definition",
        "Tasks include",
        "Included occupations",
        "Excluded occupations",
      ],
      ["1", "0", "Sky Forces", "", "", "Classified into:\r\n01 Sky Officers", ""],
      [2, 1, "Sky Officers"],
      ["3", "011", "Kite Officers"],
      ["4", "0110", "Marshals", "They lead.", "(a) waving", "Examples:\r\n- Kiteman/woman", "- Balloonist - 9999"],
    ],
    [],
  ]),
  "index.xlsx": workbook([
    [
      ["ISCO-08", "ISCO-88", "English title"],
      [110, 110, "Marshal, kite: coastal (night)"],
      [1, 1, "n"],
    ],
  ]),
};

const RATING = "O*NET-SOC Code|Element ID|Element Name|Scale ID|Data Value|Recommend Suppress|Not Relevant";
export const ONET = {
  "db_30_1_text/Read Me.txt": "O*NET 30.1 Database\nDecember Release\n",
  "db_30_1_text/Occupation Data.txt": tabbed("O*NET-SOC Code|Title|Description", "29-1221.00|Kite Doctors|Mend kites."),
  "db_30_1_text/Alternate Titles.txt": tabbed(
    "O*NET-SOC Code|Alternate Title|Short Title",
    '29-1221.00|"Big Sail Mender|n/a',
    "29-1221.00|Kite Surgeon (KS)|KS",
  ),
  "db_30_1_text/Sample of Reported Titles.txt": tabbed("O*NET-SOC Code|Reported Job Title", "29-1221.00|Patcher"),
  "db_30_1_text/Content Model Reference.txt": tabbed(
    "Element ID|Element Name|Description",
    "1.A|Talents|Inborn",
    "2.A|Plain Skills|Learnt",
    "2.A.1|Knotting|Tying knots",
    "2.A.2|Gluing|Sticking",
    "2.A.3|Humming|Singing",
    "2.C.1|Winds|Knowing winds",
  ),
  "db_30_1_text/Skills.txt": tabbed(
    RATING,
    "29-1221.00|2.A.1|Knotting|IM|4.1|N|n/a",
    "29-1221.00|2.A.1|Knotting|LV|2.5|N|N",
    "29-1221.00|2.A.2|Gluing|IM|4.0|Y|n/a",
    "29-1221.00|2.A.3|Humming|IM|2.1|N|n/a",
    "29-1221.00|2.A.3|Humming|LV|3.0|N|Y",
  ),
  "db_30_1_text/Technology Skills.txt": tabbed(
    "O*NET-SOC Code|Example|Commodity Code|Commodity Title|In Demand",
    "29-1221.00|KiteCAD|4321|Sail software|N",
  ),
};

const BLS = [["A bureau"], [], ["***Questions***"]];
export const SOC = {
  "structure.xlsx": workbook([
    [
      ...BLS,
      ["Major Group", "Minor Group", "Broad Group", "Detailed Occupation", ""],
      ["29-0000", "", "", "", "Menders"],
      ["", "29-1000", "", "", "Fine Menders"],
      ["", "", "29-1210", "", "Sail Menders"],
      ["", "", "", "29-1221", "Kite Doctors"],
      ["33-0000", "", "", "", "Watchers"],
    ],
  ]),
  "definitions.xlsx": workbook([
    [
      ...BLS,
      ["SOC Group", "SOC Code", "SOC Title", "SOC Definition"],
      ["Detailed", "29-1221", "Kite Doctors", "Mend kites. Excludes “Balloon Doctors” (29-9999)."],
    ],
  ]),
};

export const SOC_CROSSWALKS = {
  "isco.xls": workbook(
    [
      [
        ...BLS,
        ["ISCO-08 Code", "ISCO-08 Title EN", "part", "2010 SOC Code", "2010 SOC Title"],
        ["0110", "Marshals", "*", "29-1065 ", "Doctors"],
        ["2211", "Healers", "", "29-1065", "Doctors"],
      ],
    ],
    "xls",
  ),
  "versions.xlsx": workbook([
    [
      ...BLS,
      ["2010 SOC Code", "2010 SOC Title", "2018 SOC Code", "2018 SOC Title"],
      ["29-1065", "Doctors (#)", "29-1221", "Kite Doctors (##)"],
    ],
  ]),
};

export const ESCO_CROSSWALKS = {
  "commission.csv": `\ufeff${csv([
    ["Mapping project name", "A crosswalk", ""],
    ["O*NET Id", "ESCO or ISCO URI", "Type of Match"],
    ["11-1011.00", uri("occupation/1"), "broadMatch"],
    ["29-1221.00", uri("occupation/1"), "exactMatch"],
  ])}`,
  "reverse.csv": csv([
    ["ESCO/ISCO Code", "ESCO/ISCO Title", "O*NET-SOC 2019 Code"],
    ["0110.10", "kite marshal", "33-1011.00"],
    ["0110.10", "kite marshal", "29-1221.00"],
    ["", "This publication uses ESCO.", ""],
  ]),
};

const IMPRINT = [["Impressum"], ["Produktlinie:", "Grundlagen"]];
export const KLDB = {
  "KldB_2010,_V._2020-Gliederung.csv": csv(
    [
      ["Klassifikation der Berufe"],
      [
        "Schlüssel KldB 2010",
        "Ebene",
        "Titel",
        "Kurztitel",
        "Allgemeine Bemerkungen",
        "Einschlüsse",
        "Umfasst ferner",
        "",
      ],
      ...["0", "1", "11", "110"].map((code, index) => [code, index + 1, "Drachenwesen", "", "", "", "", ""]),
      [
        "1104",
        5,
        "Drachenführung",
        "Drachen",
        "Sie führen,",
        "z.&nbsp;B. Leinen",
        "Beispiele:  01104-101 Windwart/in",
        "",
      ],
      ["1", 1, "Gärten", "", "", "", "", ""],
    ],
    ";",
  ),
  "index.xlsx": workbook([
    IMPRINT,
    [
      ["Verzeichnis"],
      ["Berufsbenennungen", "KldB 2010 (5-Steller)"],
      ["Arzt/Ärztin - Drachen", "01104"],
      ["Datum", "© Amt"],
    ],
  ]),
  "key.xlsx": workbook([
    IMPRINT,
    [
      ["Umsteigeschlüssel"],
      ["KldB 2010\r\n(5-Steller)", "ISCO-08\r\n(4-Steller)", "Schwerpunkt (1) und \r\nAnzahl der Alternativen"],
      ["01104", "0210", 2],
      ["01104", "0110", 1],
      ["Erstellungsdatum", "", "© Amt"],
    ],
  ]),
};

export const CGCO = {
  "csco22.csv": csv([
    ["level", "code", "name", "definition", "tasks", "alias"],
    [1, "2-00-00-00", "风筝人员", "", "", ""],
    [3, "2-03-01-00", "风筝技术人员", "", "", ""],
    [4, "2-03-01-00", "风筝工程师L/S", "制作风筝的人员。", "1.扎架", "风筝工程师L/S,风筝CSS"],
    [4, "2-03-01-00", "风筝工程师L/S", "制作风筝的人员。", "1.扎架", ""],
  ]),
};
