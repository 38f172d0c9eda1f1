import { join } from "node:path";
import { readRows } from "../src/files/read.ts";
import { packaged } from "../src/paths.ts";
import { builtInTaxonomy, readNameTable } from "../src/taxonomy/built-in.ts";
import type { Concept } from "../src/taxonomy/concept.ts";
import { importEsco } from "../src/taxonomy/importers/esco.ts";
import { importIsco } from "../src/taxonomy/importers/isco.ts";
import { importOnet } from "../src/taxonomy/importers/onet.ts";

export type Official = Record<"esco-skills" | "esco-occupations" | "isco" | "onet" | "onet-skills" | "cbs", Concept[]>;

async function cbsTitles(path: string): Promise<Concept[]> {
  const groups = new Map<string, Concept>();
  for await (const { values } of readRows(path, { sheet: "ISCO-08 index" })) {
    const [title, id] = [values?.Voorbeeldberoepen_CBS, values?.["actuele code ISCO-08 unitgroup"]].map(String);
    if (!/^\d{4}$/.test(id)) continue;
    const group = groups.get(id) ?? { id, names: { nl: [] } };
    groups.set(id, group);
    group.names.nl.push(title);
  }
  return [...groups.values()];
}

/** The taxonomies whose terms let us ship weights learnt from them. */
export async function officialTaxonomies(data: string): Promise<Official> {
  const at = (path: string): string => join(data, "taxonomies", path);
  const imported = [await importEsco([at("esco")]), await importIsco([at("isco")]), await importOnet([at("onet")])];
  const byName = Object.fromEntries(imported.flat().map(({ name, concepts }) => [name, concepts]));
  return { ...byName, cbs: await cbsTitles(at("cbs/codelijstenisco08.xlsx")) } as Official;
}

export const ownConcepts = (): Concept[] => [
  ...builtInTaxonomy("metier").concepts,
  ...builtInTaxonomy("isco-08").concepts,
];

/** The built-in ISCO unit groups, with typical duties as their descriptions. */
export function ownUnitGroups(): Concept[] {
  const duties = new Map(readNameTable(packaged("training/examples/duties.tsv")).map(({ id, names }) => [id, names]));
  return builtInTaxonomy("isco-08")
    .concepts.filter(({ id }) => id.length === 4)
    .map((group) => {
      const descriptions = Object.entries(duties.get(group.id) ?? {}).map(([language, [text]]) => [language, text]);
      return { ...group, descriptions: Object.fromEntries(descriptions) };
    });
}
