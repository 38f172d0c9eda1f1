import type { Concept, ImportedTaxonomy } from "../concept.ts";
import { addNames, describe } from "./names.ts";
import { findSources } from "./sources.ts";
import { readTable } from "./table.ts";

const code = /^O\*NET-SOC Code$/;

export async function importOnet(paths: string[]): Promise<ImportedTaxonomy[]> {
  const sources = await findSources(paths);
  const named = (name: RegExp) => sources.filter((source) => name.test(source.name));
  const occupations = new Map<string, Concept>();
  const skills = new Map<string, Concept>();
  for (const source of named(/^Occupation Data/))
    for (const row of await readTable(source, { code, title: /^Title$/, description: /^Description$/ })) {
      const concept: Concept = {
        id: row.code,
        names: { en: [row.title] },
        crosswalks: { soc: [row.code.slice(0, 7)] },
      };
      describe(concept, "en", row.description);
      occupations.set(row.code, concept);
    }
  for (const source of named(/Titles/))
    for (const row of await readTable(source, { code, title: /(Alternate|Job) Title/ }, { short: /^Short Title/ })) {
      const concept = occupations.get(row.code);
      if (concept) addNames(concept, "en", [row.title, row.short === "n/a" ? "" : row.short]);
    }
  for (const source of named(/^Content Model/))
    for (const row of await readTable(source, { id: /^Element ID/, name: /^Element Name/, description: /^Desc/ })) {
      if (!/^2\.[ABC]/.test(row.id)) continue;
      const concept: Concept = {
        id: row.id,
        names: { en: [row.name] },
        kind: row.id[2] === "C" ? "knowledge" : "skill",
      };
      describe(concept, "en", row.description);
      const parent = skills.get(row.id.replace(/\.\w+$/, ""));
      if (parent) {
        parent.group = true;
        concept.parents = [parent.id];
      }
      skills.set(row.id, concept);
    }
  for (const source of named(/^Technology Skills/))
    for (const row of await readTable(source, {
      name: /^Example$/,
      code: /^Commodity Code/,
      title: /^Commodity Title/,
    })) {
      skills.set(row.code, { id: row.code, names: { en: [row.title] }, group: true });
      skills.set(row.name, { id: row.name, names: { en: [row.name] }, kind: "knowledge", parents: [row.code] });
    }
  const terms = { version: "30.1", licence: "CC BY 4.0", notice: "O*NET Database, U.S. Department of Labor." };
  return [
    { name: "onet", of: "occupations", ...terms, concepts: [...occupations.values()] },
    { name: "onet-skills", of: "skills", ...terms, concepts: [...skills.values()] },
  ];
}
