import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packaged } from "../paths.ts";
import { LANGUAGES } from "../text/languages/index.ts";
import type { Concept, Taxonomy } from "./concept.ts";

export const BUILT_IN = { metier: "skills", "isco-08": "occupations" } as const;
export type BuiltInName = keyof typeof BUILT_IN;

/** Reads `id, en, de, nl, zh`: names split by "|", "=" for the English label, "?" before an ambiguous name. */
export function readNameTable(path: string): Concept[] {
  const [, ...lines] = readFileSync(path, "utf8").trimEnd().split(/\r?\n/);
  return lines.map((line) => {
    const [id, ...cells] = line.split("\t");
    const concept: Concept = { id, names: {} };
    LANGUAGES.forEach((language, i) => {
      concept.names[language] = cells[i].split("|").map((name) => {
        const plain = name.replace(/^\?/, "");
        if (plain === "=") return concept.names.en[0];
        if (plain !== name) concept.ambiguous = [...(concept.ambiguous ?? []), plain];
        return plain;
      });
    });
    return concept;
  });
}

export function builtInTaxonomy(name: BuiltInName): Taxonomy {
  const folder = packaged(`taxonomies/${name}`);
  const concepts = readdirSync(folder)
    .sort()
    .flatMap((file) =>
      readNameTable(join(folder, file)).map((concept) => {
        if (name === "metier") concept.category = basename(file, ".tsv");
        else if (concept.id.length > 1) concept.parents = [concept.id.slice(0, -1)];
        return concept;
      }),
    );
  return { name, of: BUILT_IN[name], concepts };
}
