import type { Concept, ImportedTaxonomy } from "../concept.ts";
import { addNames, describe, including, relate } from "./names.ts";
import { badRow, type ImportOptions, missingFile, type Paths, readTables, type Tables } from "./table.ts";

export const onetNotice = (version?: string) =>
  `Includes information from the O*NET ${version ? `${version} ` : ""}Database by the U.S. Department of Labor, ` +
  "Employment and Training Administration, rearranged, under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). " +
  "O*NET® is their trademark.";

const code = /^O\*NET-SOC Code$/;
const LAYOUTS = {
  occupations: { columns: { code, title: /^Title$/, description: /^Description$/ } },
  titles: { columns: { code, title: /^(Alternate|Job|Reported Job) Title$/ }, optional: { short: /^Short Title$/ } },
  technologies: {
    columns: { code, name: /^Example$/, commodity: /^Commodity Code$/, commodityName: /^Commodity Title$/ },
    optional: { inDemand: /^In Demand$/ },
  },
  ratings: {
    file: /^(Skills|Knowledge)\./,
    columns: { code, id: /^Element ID$/, name: /^Element Name$/, scale: /^Scale ID$/, value: /^Data Value$/ },
    optional: { suppress: /^Recommend Suppress$/, irrelevant: /^Not Relevant$/ },
  },
  elements: { columns: { id: /^Element ID$/, name: /^Element Name$/, description: /^Description$/ } },
};
/** Importance runs from 1, "not important", over 2, "somewhat important", and 3, "important", to 5. */
const IMPORTANCE = { optional: 2, essential: 3 };

type Concepts = Map<string, Concept>;

/** "Chief Diversity Officer (CDO)" and "CEO (Chief Executive Officer)" are two names each. */
function titleForms(title: string): string[] {
  const parts = /^(.+) \((.+)\)$/.exec(title)?.slice(1) ?? [];
  const [short, long] = parts.toSorted((a, b) => a.length - b.length);
  return short && /^[A-Z]{2,}$/.test(short) && long.startsWith(short[0]) ? parts : [title];
}

function occupationsOf(tables: Tables<typeof LAYOUTS>): Concepts {
  const occupations: Concepts = new Map();
  for (const row of tables.occupations) {
    if (!/^\d\d-\d{4}\.\d\d$/.test(row.code)) throw badRow(row, `"${row.code}" is no O*NET-SOC code`);
    const concept: Concept = { id: row.code, names: { en: [row.title] }, crosswalks: { soc: [row.code.slice(0, 7)] } };
    describe(concept, "en", row.description);
    occupations.set(row.code, concept);
  }
  for (const { code, title, short } of tables.titles) {
    const concept = occupations.get(code);
    if (concept) addNames(concept, "en", [...titleForms(title), short === "n/a" ? "" : short]);
  }
  return occupations;
}

function skillsOf({ elements, ratings, technologies }: Tables<typeof LAYOUTS>): Concepts {
  const skills: Concepts = new Map();
  for (const row of [...elements, ...ratings]) {
    // In the content model, 2.A and 2.B are the skills and 2.C is knowledge.
    if (!/^2\.[ABC]/.test(row.id) || skills.has(row.id)) continue;
    const concept: Concept = { id: row.id, names: { en: [row.name] }, kind: row.id[2] === "C" ? "knowledge" : "skill" };
    if ("description" in row) describe(concept, "en", row.description);
    const parent = skills.get(row.id.replace(/\.\w+$/, ""));
    if (parent) {
      parent.group = true;
      concept.parents = [parent.id];
    }
    skills.set(row.id, concept);
  }
  for (const { name, commodity, commodityName } of technologies) {
    skills.set(commodity, { id: commodity, names: { en: [commodityName] }, group: true });
    const parents = including(skills.get(name)?.parents, commodity);
    skills.set(name, { id: name, names: { en: [name] }, kind: "knowledge", parents });
  }
  return skills;
}

function relateSkills(occupations: Concepts, { ratings, technologies }: Tables<typeof LAYOUTS>): void {
  // The flag stands in the element's other row, the one for its level.
  const irrelevant = new Set(ratings.filter((row) => row.irrelevant === "Y").map(({ code, id }) => code + id));
  for (const { code, id, scale, value, suppress } of ratings) {
    const occupation = occupations.get(code);
    if (!occupation || scale !== "IM" || suppress === "Y" || irrelevant.has(code + id)) continue;
    if (Number(value) >= IMPORTANCE.optional) relate(occupation, id, Number(value) >= IMPORTANCE.essential);
  }
  for (const { code, name, inDemand } of technologies) {
    const occupation = occupations.get(code);
    if (occupation) relate(occupation, name, inDemand === "Y");
  }
}

export async function importOnet(paths: Paths, options: ImportOptions = {}): Promise<ImportedTaxonomy[]> {
  const tables = await readTables(paths, LAYOUTS, options);
  if (tables.occupations.length === 0) throw missingFile(paths, "O*NET occupations (Occupation Data.txt)");
  const occupations = occupationsOf(tables);
  relateSkills(occupations, tables);
  const version = /db_(\d+)_(\d+)/.exec(tables.occupations[0].source.path)?.slice(1).join(".");
  const terms = { version: version ?? null, licence: "CC BY 4.0", notice: onetNotice(version) };
  const taxonomies: ImportedTaxonomy[] = [
    { name: "onet", of: "occupations", ...terms, concepts: [...occupations.values()] },
    { name: "onet-skills", of: "skills", ...terms, concepts: [...skillsOf(tables).values()] },
  ];
  return taxonomies.filter(({ concepts }) => concepts.length > 0);
}
