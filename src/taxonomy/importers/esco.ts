import type { Concept, ImportedTaxonomy } from "../concept.ts";
import { genderForms } from "./genders.ts";
import { addNames, describe, tidy } from "./names.ts";
import { findSources, type Source } from "./sources.ts";
import { readTable } from "./table.ts";

type Concepts = Map<string, Concept>;
const TERMS = {
  licence: "Free reuse under Commission Decision 2011/833/EU",
  notice: "This service uses the ESCO classification of the European Commission.",
};
const filesNamed = (sources: Source[], stem: string) =>
  sources.filter(({ name }) => new RegExp(`^${stem}(_[a-z]{2})?\\.csv$`, "i").test(name));

async function readConcepts(sources: Source[], stem: string, concepts: Concepts): Promise<void> {
  for (const source of filesNamed(sources, stem)) {
    const language = /_([a-z]{2})\./.exec(source.name)?.[1] ?? "und";
    const rows = await readTable(
      source,
      { uri: /^conceptUri$/, label: /^preferredLabel$/ },
      {
        alt: /^altLabels$/,
        hidden: /^hiddenLabels$/,
        description: /^description$/,
        type: /^skillType$/,
        isco: /^iscoGroup$/,
        code: /^code$/,
      },
    );
    for (const row of rows) {
      const concept: Concept = concepts.get(row.uri) ?? { id: row.uri, names: {} };
      concepts.set(row.uri, concept);
      const names = [row.label, ...`${row.alt}\n${row.hidden}`.split("\n")].map(tidy);
      const gendered = /^(occupations|ISCOGroups)$/.test(stem) && (language === "de" || language === "nl");
      addNames(concept, language, gendered ? names.flatMap((name) => [name, ...genderForms(name)]) : names);
      describe(concept, language, row.description);
      if (row.code) concept.code = row.code;
      if (row.type) concept.kind = row.type === "knowledge" ? "knowledge" : "skill";
      if (stem.endsWith("Groups")) concept.group = true;
      const isco = stem === "ISCOGroups" ? row.code : row.isco;
      if (isco) concept.crosswalks = { "isco-08": [isco] };
    }
  }
}

export async function importEsco(paths: string[]): Promise<ImportedTaxonomy[]> {
  const sources = await findSources(paths);
  const skills: Concepts = new Map();
  const occupations: Concepts = new Map();
  for (const stem of ["skills", "skillGroups"]) await readConcepts(sources, stem, skills);
  for (const stem of ["occupations", "ISCOGroups"]) await readConcepts(sources, stem, occupations);
  for (const source of filesNamed(sources, "broaderRelations(Occ|Skill)Pillar"))
    for (const { uri, broader } of await readTable(source, { uri: /^conceptUri$/, broader: /^broaderUri$/ }))
      for (const concepts of [skills, occupations]) {
        const concept = concepts.get(uri);
        if (concept && concepts.has(broader)) concept.parents = [...new Set([...(concept.parents ?? []), broader])];
      }
  for (const concept of occupations.values()) {
    const group = `http://data.europa.eu/esco/isco/C${concept.crosswalks?.["isco-08"][0]}`;
    if (!concept.group && occupations.has(group)) concept.parents ??= [group];
  }
  for (const source of filesNamed(sources, "occupationSkillRelations").slice(0, 1))
    for (const row of await readTable(source, {
      uri: /^occupationUri$/,
      type: /^relationType$/,
      skill: /^skillUri$/,
    })) {
      const occupation = occupations.get(row.uri);
      if (!occupation) continue;
      occupation.skills ??= { essential: [], optional: [] };
      occupation.skills[row.type === "essential" ? "essential" : "optional"].push(row.skill);
    }
  const version = sources.map(({ path }) => /v(\d\.\d\.\d)/.exec(path)?.[1]).find(Boolean) ?? null;
  return [
    { name: "esco-skills", of: "skills", version, ...TERMS, concepts: [...skills.values()] },
    { name: "esco-occupations", of: "occupations", version, ...TERMS, concepts: [...occupations.values()] },
  ];
}
