import type { Concept, ImportedTaxonomy } from "../concept.ts";
import { digitGroup } from "./digit-codes.ts";
import { singleForms } from "./genders.ts";
import { addNames, describe, tidy } from "./names.ts";
import { type ImportOptions, missingFile, type Paths, readTables } from "./table.ts";

const TERMS = {
  version: "ISCO-08",
  licence: "© International Labour Organization; ask the ILO before passing the texts on",
  notice: "Source: International Standard Classification of Occupations (ISCO-08), International Labour Organization.",
};
const LAYOUTS = {
  structure: {
    columns: { level: /^Level$/, code: /^ISCO.08 Code$/, title: /^Title/ },
    optional: { definition: /^Definition/, tasks: /^Tasks/, examples: /^Included/ },
  },
  index: { columns: { code: /^ISCO-08$/, title: /^English title/ } },
};

/** "Operator, machine: freezing (vegetables)" becomes "freezing machine operator (vegetables)". */
export function uninvert(title: string): string {
  const [, head, modifier = "", qualifier = "", remark = ""] =
    /^([^,:(]+)(?:,([^:(]*))?(?::([^(]*))?(\(.*)?$/.exec(title)?.map((part) => part?.trim()) ?? [];
  if (!head) return title;
  const trails = (part: string) =>
    /^(except|excluding|including|for|of|in|on|with|not|other than)\b|,| and /.test(part);
  const noun = /^\p{Lu}\p{Ll}/u.test(head) ? head[0].toLowerCase() + head.slice(1) : head;
  const name = /^(for|of|in|on)\b/.test(modifier) ? `${noun} ${modifier}` : `${modifier} ${noun}`;
  return tidy(trails(qualifier) ? `${name} (${qualifier}) ${remark}` : `${qualifier} ${name} ${remark}`);
}

export async function importIsco(paths: Paths, options: ImportOptions = {}): Promise<ImportedTaxonomy[]> {
  const { structure, index } = await readTables(paths, LAYOUTS, options);
  if (structure.length === 0) throw missingFile(paths, "ISCO-08 structure (ISCO-08 EN Structure and definitions.xlsx)");
  const concepts = new Map<string, Concept>();
  for (const row of structure) {
    const concept = digitGroup(row, "en");
    concept.crosswalks = { "isco-08": [concept.id] };
    const examples = [...row.examples.matchAll(/^\s*-(.+)/gm)].map((match) => tidy(match[1]));
    addNames(concept, "en", examples.flatMap(singleForms));
    describe(concept, "en", row.definition, row.tasks);
    concepts.set(concept.id, concept);
  }
  for (const { code, title } of index) {
    const concept = concepts.get(code.padStart(4, "0"));
    if (concept) addNames(concept, "en", singleForms(uninvert(title)));
  }
  return [{ name: "isco", of: "occupations", ...TERMS, concepts: [...concepts.values()] }];
}
