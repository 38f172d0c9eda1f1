import type { Concept, ImportedTaxonomy } from "../concept.ts";
import { addNames, describe } from "./names.ts";
import { badRow, type ImportOptions, missingFile, type Paths, readTables } from "./table.ts";

const TERMS = {
  version: "2022",
  licence: "The rights in the text lie with the Ministry of Human Resources and Social Security of China",
  notice: "来源：《中华人民共和国职业分类大典》，人力资源和社会保障部。",
};
const LAYOUTS = {
  classes: {
    columns: { level: /^level$/, code: /^code$/, name: /^name$/ },
    optional: { definition: /^definition$/, tasks: /^tasks$/, aliases: /^alias$/ },
  },
};

/** `L` marks a green occupation and `S` a digital one. */
const unmarked = (name: string) => name.replace(/(?<![A-Za-z])(L\/S|L|S)\s*$/, "");

export async function importCgco(paths: Paths, options: ImportOptions = {}): Promise<ImportedTaxonomy[]> {
  const { classes } = await readTables(paths, LAYOUTS, options);
  if (classes.length === 0) throw missingFile(paths, "CGCO table (csco22.csv, with the columns level, code and name)");
  const concepts = new Map<string, Concept>();
  for (const row of classes) {
    // Groups are padded with "-00", but so are some fine classes: only the level tells them apart.
    const parts = row.code.split("-").slice(0, Number(row.level));
    if (!/^\d(-\d\d){0,3}$/.test(row.code) || String(parts.length) !== row.level || !row.name) {
      throw badRow(row, `"${row.code}" at level "${row.level}" is no CGCO code with a name`);
    }
    const id = parts.join("-");
    const concept: Concept = concepts.get(id) ?? { id, names: {} };
    addNames(concept, "zh", [row.name, ...row.aliases.split(/[,，]/)].map(unmarked));
    describe(concept, "zh", row.definition, row.tasks);
    concepts.set(id, concept);
  }

  // Many groups have no row. They take the name of the group above, so that every class lies at its proper depth.
  const link = (concept: Concept): Concept => {
    if (!concept.id.includes("-")) return concept;
    const id = concept.id.slice(0, -3);
    concept.parents = [id];
    if (!concepts.has(id)) {
      const group = link({ id, names: {} });
      group.names.zh = [concepts.get(id.slice(0, -3))?.names.zh[0] ?? id];
      concepts.set(id, group);
    }
    return concept;
  };
  for (const concept of [...concepts.values()]) link(concept);
  const sorted = [...concepts.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  return [{ name: "cgco", of: "occupations", ...TERMS, concepts: sorted }];
}
