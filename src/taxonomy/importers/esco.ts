import type { Concept, ImportedTaxonomy } from "../concept.ts";
import { genderForms, singleForms } from "./genders.ts";
import { addNames, describe, including, relate, tidy } from "./names.ts";
import { findSources } from "./sources.ts";
import { badRow, type ImportOptions, missingFile, type Paths, type Row, readTables } from "./table.ts";

export const ESCO_NOTICE = "This service uses the ESCO classification of the European Commission.";
export const ISCO_GROUP_URI = "http://data.europa.eu/esco/isco/C";
const LICENCE = "Free reuse under Commission Decision 2011/833/EU; mark a changed version as changed";

/** v1.2 gives the relation files a language suffix too, and browsers add " (1)". */
const named = (stem: string) => new RegExp(`^${stem}(?![a-z]).*(?<!\\.txt)$`, "i");
const conceptFile = (stem: string) => ({
  file: named(stem),
  columns: { uri: /^conceptUri$/, label: /^preferredLabel$/ },
  optional: {
    alternatives: /^altLabels$/,
    hidden: /^hiddenLabels$/,
    description: /^description$/,
    type: /^skillType$/,
    isco: /^iscoGroup$/,
    code: /^code$/,
  },
});
const LAYOUTS = {
  skills: conceptFile("skills"),
  skillGroups: conceptFile("skillGroups"),
  occupations: conceptFile("occupations"),
  iscoGroups: conceptFile("ISCOGroups"),
  broader: { file: named("broaderRelations\\w+Pillar"), columns: { uri: /^conceptUri$/, parent: /^broaderUri$/ } },
  related: {
    file: named("(occupation|skill)SkillRelations"),
    columns: { uri: /^(occupation|originalSkill)Uri$/, type: /^relationType$/, skill: /^(skill|relatedSkill)Uri$/ },
  },
};

type Concepts = Map<string, Concept>;
type ConceptRow = Row<typeof LAYOUTS.skills>;

const languageOf = (fileName: string) => /_([a-z]{2})(?![a-z])/.exec(fileName)?.[1];

/** Rows with one URI are one concept, within a file as across languages. */
function merge(concepts: Concepts, row: ConceptRow, { gendered = false } = {}): Concept {
  if (!row.uri.startsWith("http")) throw badRow(row, `"${row.uri.slice(0, 60)}" is no concept's URI`);
  const concept: Concept = concepts.get(row.uri) ?? { id: row.uri, names: {} };
  concepts.set(row.uri, concept);
  const language = languageOf(row.source.name) ?? "und";
  const [label, ...others] = [row.label, ...`${row.alternatives}\n${row.hidden}`.split("\n")].map(tidy);
  const unpack = gendered && (language === "de" || language === "nl");
  addNames(concept, language, [label, ...(unpack ? [...genderForms(label), ...others.flatMap(singleForms)] : others)]);
  // An ISCO group's description ends with the occupations that it does not hold.
  describe(concept, language, row.description.split("Some related occupations classified elsewhere")[0]);
  if (row.code) concept.code = row.code;
  if (row.type) concept.kind = row.type === "knowledge" ? "knowledge" : "skill";
  return concept;
}

export async function importEsco(paths: Paths, options: ImportOptions = {}): Promise<ImportedTaxonomy[]> {
  const sources = await findSources(paths);
  const wanted = sources.filter(({ name }) => {
    const language = languageOf(name);
    return !language || /Relations/i.test(name) || (options.languages?.includes(language) ?? true);
  });
  const tables = await readTables(wanted, LAYOUTS, options);
  if (tables.skills.length + tables.occupations.length === 0) {
    const language = options.languages?.[0] ?? "en";
    throw missingFile(paths, `ESCO skills or occupations (skills_${language}.csv, occupations_${language}.csv)`);
  }
  if (tables.broader.length === 0) {
    options.onNotice?.(
      "found no broaderRelations files, so the skills have no hierarchy; v1.1 has them in a zip of their own",
    );
  }

  const skills: Concepts = new Map();
  for (const row of tables.skills) merge(skills, row);
  for (const row of tables.skillGroups) merge(skills, row).group = true;
  const occupations: Concepts = new Map();
  for (const row of tables.occupations) {
    const occupation = merge(occupations, row, { gendered: true });
    if (row.isco) occupation.crosswalks = { "isco-08": [row.isco.padStart(4, "0")] };
  }
  for (const row of tables.iscoGroups) {
    const code = row.uri.slice(ISCO_GROUP_URI.length);
    Object.assign(merge(occupations, row, { gendered: true }), {
      code,
      group: true,
      crosswalks: { "isco-08": [code] },
    });
  }

  for (const { uri, parent } of tables.broader) {
    const pillar = skills.has(uri) ? skills : occupations;
    const concept = pillar.get(uri);
    if (concept && pillar.has(parent)) concept.parents = including(concept.parents, parent);
  }
  // The relations may be missing, or a version behind.
  for (const concept of occupations.values()) {
    const code = concept.crosswalks?.["isco-08"][0] ?? "";
    const parent = ISCO_GROUP_URI + (concept.group ? code.slice(0, -1) : code);
    if (occupations.has(parent)) concept.parents ??= [parent];
  }
  for (const { uri, type, skill } of tables.related) {
    const concept = occupations.get(uri) ?? skills.get(uri);
    if (concept) relate(concept, skill, type === "essential");
  }

  const versions = wanted.flatMap(({ path }) => /ESCO[^/\\]*?v(\d+\.\d+\.\d+)/i.exec(path)?.[1] ?? []);
  const terms = { version: including([], ...versions).join(", ") || null, licence: LICENCE, notice: ESCO_NOTICE };
  return (["skills", "occupations"] as const)
    .filter((of) => tables[of].length > 0)
    .map((of) => ({ name: `esco-${of}`, of, ...terms, concepts: [...{ skills, occupations }[of].values()] }));
}
