import type { Language } from "../text/languages/index.ts";

export type Concept = {
  id: string;
  /** Names by language tag ("und" where it is unknown); the first of each list is the label. */
  names: Record<string, string[]>;
  descriptions?: Record<string, string>;
  /** Broader concepts, the main one first. */
  parents?: string[];
  category?: string;
  kind?: "skill" | "knowledge";
  /** Names that are ordinary words too, and count only where the tagger sees a skill. */
  ambiguous?: string[];
  /** Codes of this concept in other schemes, the main one first: `{"isco-08": ["2512"]}`. */
  crosswalks?: Record<string, string[]>;
  /** A heading of the hierarchy, not itself a skill or an occupation to link to. */
  group?: true;
  /** The publisher's short code, where the id is something else: `2512.4` for an ESCO URI. */
  code?: string;
  /** What an occupation or a skill calls for, as ids in the same publisher's skill taxonomy. */
  skills?: { essential: string[]; optional: string[] };
};

export type Taxonomy = {
  name: string;
  of: "skills" | "occupations";
  concepts: Concept[];
  /** The values of a full code's last digit, where that means the same in every code, as KldB's level does. */
  levelDigit?: Concept[];
};

/** A taxonomy with its publisher's terms: `notice` is the credit that whoever uses it must give. */
export type ImportedTaxonomy = Taxonomy & { version: string | null; licence: string | null; notice: string | null };

/** English where there is an English label, unless another language is asked for and present. */
export function labelOf({ names, id }: Concept, language: Language = "en"): string {
  return names[language]?.[0] ?? names.en?.[0] ?? Object.values(names)[0]?.[0] ?? id;
}

export const namesOf = (concept: Concept): string[] => [...new Set(Object.values(concept.names).flat())];

/** The concepts that have no narrower one. */
export function leavesOf(concepts: Concept[]): Concept[] {
  const parents = new Set(concepts.flatMap((concept) => concept.parents ?? []));
  return concepts.filter((concept) => !parents.has(concept.id));
}
