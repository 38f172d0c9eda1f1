import { decodeHTML } from "entities";
import type { Concept, ImportedTaxonomy } from "../concept.ts";
import { digitGroup } from "./digit-codes.ts";
import { singleForms } from "./genders.ts";
import { addNames, describe, tidy } from "./names.ts";
import { type ImportOptions, missingFile, type Paths, readTables } from "./table.ts";

const TERMS = {
  licence:
    "© Statistik der Bundesagentur für Arbeit; the terms are in each file's imprint, " +
    "and commercial use or passing on may need the publisher's permission",
  notice: "Quelle: Statistik der Bundesagentur für Arbeit (https://statistik.arbeitsagentur.de).",
};
const LAYOUTS = {
  structure: {
    columns: { code: /^Schlüssel/, level: /^Ebene$/, title: /^Titel$/ },
    optional: { short: /^Kurztitel$/, remarks: /^Allgemeine Bemerkungen$/, tasks: /^Einschlüsse$/, also: /^Umfasst/ },
  },
  index: { columns: { title: /^Berufsbenennung/, code: /^KldB.*5-Steller/s } },
};

/** The fifth digit is the level that the work requires (Anforderungsniveau), and means the same in every occupation. */
const LEVEL_DIGIT: Concept[] = [
  { id: "1", names: { en: ["Unskilled or semi-skilled tasks"], de: ["Helfer", "Helfer-/Anlerntätigkeiten"] } },
  { id: "2", names: { en: ["Skilled tasks"], de: ["Fachkraft", "fachlich ausgerichtete Tätigkeiten"] } },
  { id: "3", names: { en: ["Complex tasks"], de: ["Spezialist", "komplexe Spezialistentätigkeiten"] } },
  { id: "4", names: { en: ["Highly complex tasks"], de: ["Experte", "hoch komplexe Tätigkeiten"] } },
];

/** "Arzt/Ärztin - Chirurgie" gives "Arzt Chirurgie" and "Ärztin Chirurgie". */
const titleForms = (title: string) => singleForms(tidy(title)).map((name) => name.replaceAll(" - ", " "));

export async function importKldb(paths: Paths, options: ImportOptions = {}): Promise<ImportedTaxonomy[]> {
  const { structure, index } = await readTables(paths, LAYOUTS, options);
  if (structure.length === 0) throw missingFile(paths, "KldB structure (the CSV file Gliederung mit Erläuterung)");
  const concepts = new Map<string, Concept>();
  for (const row of structure) {
    // A notice may follow the data.
    if (!row.level && !row.title) continue;
    const concept = digitGroup(row, "de");
    // Examples follow their own numbers: "31222-101 Kartograf/in  31222-104 Geomatiker/in".
    const [, ...examples] = decodeHTML(row.also).split(/\d{5}-\d{3}/);
    addNames(concept, "de", [row.short, ...examples.flatMap(titleForms)]);
    describe(concept, "de", decodeHTML(row.remarks), decodeHTML(row.tasks));
    concepts.set(concept.id, concept);
  }
  for (const { code, title } of index) {
    const concept = concepts.get(code.padStart(5, "0"));
    if (concept) addNames(concept, "de", titleForms(title));
  }
  const revision = /V\.[_ ]?(20\d\d)/.exec(structure[0].source.name)?.[1];
  const version = revision ? `2010, revised ${revision}` : "2010";
  return [
    { name: "kldb", of: "occupations", version, ...TERMS, levelDigit: LEVEL_DIGIT, concepts: [...concepts.values()] },
  ];
}
