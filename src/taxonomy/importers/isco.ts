import type { Concept, ImportedTaxonomy } from "../concept.ts";
import { genderForms } from "./genders.ts";
import { addNames, describe, tidy } from "./names.ts";
import { findSources } from "./sources.ts";
import { readTable } from "./table.ts";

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

export async function importIsco(paths: string[]): Promise<ImportedTaxonomy[]> {
  const sources = await findSources(paths);
  const concepts = new Map<string, Concept>();
  for (const source of sources) {
    const rows = await readTable(
      source,
      { level: /^Level$/, code: /^ISCO.08 Code$/, title: /^Title/ },
      { definition: /^Definition/, tasks: /^Tasks/, examples: /^Included/ },
    );
    for (const row of rows) {
      const id = row.code.padStart(Number(row.level), "0");
      const concept: Concept = { id, names: {}, crosswalks: { "isco-08": [id] } };
      if (id.length > 1) concept.parents = [id.slice(0, -1)];
      const examples = [...row.examples.matchAll(/^\s*-(.+)/gm)].map((match) => tidy(match[1]));
      addNames(concept, "en", [row.title, ...examples.flatMap((name) => [name, ...genderForms(name)])]);
      describe(concept, "en", row.definition, row.tasks);
      concepts.set(id, concept);
    }
  }
  for (const source of sources)
    for (const row of await readTable(source, { code: /^ISCO-08$/, title: /^English title/ })) {
      const concept = concepts.get(row.code.padStart(4, "0"));
      if (concept) addNames(concept, "en", [uninvert(row.title)]);
    }
  const terms = {
    licence: "© International Labour Organization",
    notice: "Source: ISCO-08, International Labour Organization.",
  };
  return [{ name: "isco", of: "occupations", version: "ISCO-08", ...terms, concepts: [...concepts.values()] }];
}
