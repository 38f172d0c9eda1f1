import type { Concept, ImportedTaxonomy } from "../concept.ts";
import { addNames, describe } from "./names.ts";
import { badRow, type ImportOptions, missingFile, type Paths, readTables } from "./table.ts";

export const SOC_NOTICE = "Source: Standard Occupational Classification, U.S. Bureau of Labor Statistics.";
const TERMS = { version: "2018", licence: "Public domain, as a work of the U.S. government", notice: SOC_NOTICE };
const LAYOUTS = {
  structure: {
    columns: { major: /^Major Group$/, minor: /^Minor Group$/, broad: /^Broad Group$/, detailed: /^Detailed Occ/ },
    // The titles have no heading.
    optional: { title: /^(column_5|.*Title)$/ },
  },
  definitions: {
    columns: { level: /^SOC Group$/, code: /^SOC Code$/, title: /^SOC Title$/, text: /^SOC Definition$/ },
  },
};
const LEVELS = ["major", "minor", "broad", "detailed"] as const;

/** The intermediate aggregation, by the major groups that each spans, in the order of Green's labels 1 to 13. */
const INTERMEDIATE = [
  ["11-13", "Management, Business, and Financial"],
  ["15-19", "Computer, Engineering, and Science"],
  ["21-27", "Education, Legal, Community Service, Arts, and Media"],
  ["29", "Healthcare Practitioners and Technical"],
  ["31-39", "Service"],
  ["41", "Sales and Related"],
  ["43", "Office and Administrative Support"],
  ["45", "Farming, Fishing, and Forestry"],
  ["47", "Construction and Extraction"],
  ["49", "Installation, Maintenance, and Repair"],
  ["51", "Production"],
  ["53", "Transportation and Material Moving"],
  ["55", "Military Specific"],
];

const intermediateOf = (code: string) => INTERMEDIATE.findLast(([span]) => span.slice(0, 2) <= code.slice(0, 2))?.[0];

export async function importSoc(paths: Paths, options: ImportOptions = {}): Promise<ImportedTaxonomy[]> {
  const { structure, definitions } = await readTables(paths, LAYOUTS, options);
  const rows = [
    ...definitions.map((row) => ({ ...row, depth: (LEVELS as readonly string[]).indexOf(row.level.toLowerCase()) })),
    ...structure.map((row) => {
      const depth = LEVELS.findLastIndex((level) => row[level]);
      return { ...row, depth, code: row[LEVELS[depth]] ?? "", text: "" };
    }),
  ];
  if (rows.length === 0) throw missingFile(paths, "SOC groups (soc_2018_definitions.xlsx or soc_structure_2018.xlsx)");

  const concepts = new Map<string, Concept>();
  // A code's digits don't always give its parent (29-1221 is in 29-1210), but the order of the codes does.
  const above: (string | undefined)[] = [];
  for (const row of rows.sort((a, b) => a.code.localeCompare(b.code, "en"))) {
    const parent = row.depth === 0 ? intermediateOf(row.code) : above[row.depth - 1];
    if (!/^\d\d-\d{4}$/.test(row.code) || !row.title) throw badRow(row, `"${row.code}" is no SOC code with a title`);
    if (!parent) throw badRow(row, `${row.code} has no group above it`);
    above.splice(row.depth, above.length, row.code);
    const concept: Concept = concepts.get(row.code) ?? { id: row.code, names: {}, parents: [parent] };
    addNames(concept, "en", [row.title]);
    // What a definition excludes would draw the postings that belong elsewhere.
    describe(concept, "en", row.text.replace(/\bExcludes .*/s, ""));
    concepts.set(row.code, concept);
  }
  const used = new Set([...concepts.keys()].map(intermediateOf));
  const intermediate = INTERMEDIATE.map(([id, name], index) => ({
    id,
    names: { en: [`${name} Occupations`] },
    code: String(index + 1),
  })).filter(({ id }) => used.has(id));
  return [{ name: "soc", of: "occupations", ...TERMS, concepts: [...intermediate, ...concepts.values()] }];
}
