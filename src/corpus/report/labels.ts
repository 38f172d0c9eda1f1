import { labelOf } from "../../taxonomy/concept.ts";
import { LANGUAGES, type Language } from "../../text/languages/index.ts";
import { best } from "./columns.ts";
import { clipped } from "./record.ts";
import { type Concepts, conceptsOf } from "./scheme.ts";
import type { SkillLists } from "./skills.ts";

export type LabelOptions = {
  /** The taxonomy whose skills are counted; `metier` by default. */
  taxonomy?: string;
  /** The language of concept labels; by default, that of the records' labels. */
  labels?: Language;
};

export const LABEL_OPTIONS = ["taxonomy", "labels"] as const;

/** Without a language, or without the taxonomy, skills keep the labels of the records. */
export async function relabel({ taxonomy, totals }: SkillLists, language?: Language): Promise<void> {
  const concepts = language && (await conceptsOf(taxonomy));
  for (const skill of totals) {
    const concept = concepts?.get(skill.id);
    if (concept) skill.label = clipped(labelOf(concept, language));
  }
}

/** The language in which `extract` gave these labels, which the broader groups must match. */
export function languageOf(labels: Map<string, string>, concepts?: Concepts): Language {
  const matches = (language: Language) =>
    [...labels].filter(([id, label]) => concepts?.get(id)?.names[language]?.[0] === label).length;
  return best(LANGUAGES, 1, matches)[0];
}
