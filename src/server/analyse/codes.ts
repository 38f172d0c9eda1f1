import { classifierName } from "../../classify.ts";
import type { ExtractOptions } from "../../extract.ts";
import { settingsOfModel } from "../../learn/model-file.ts";
import { foldersByKind } from "../../models.ts";
import type { ClassifierSettings } from "../../occupations/classifier.ts";
import { labelOf, type Taxonomy } from "../../taxonomy/concept.ts";
import type { Code } from "./analysis.ts";

/** Every code of each scheme. They are kept with the analysis, which so outlasts its taxonomies and models. */
export function codesOf(
  schemes: string[],
  taxonomies: Taxonomy[],
  { models = [], labels }: ExtractOptions,
): Record<string, Code[]> {
  function codesIn(scheme: string): Code[] {
    const folder = foldersByKind(models).classifier.find((model) => classifierName(model) === scheme);
    const taxonomy = taxonomies.find(({ name }) => name === scheme);
    const concepts = taxonomy?.concepts ?? (folder ? settingsOfModel<ClassifierSettings>(folder).concepts : []);
    const parents = new Set(concepts.flatMap((concept) => concept.parents ?? []));
    return concepts.map((concept) => {
      const { id, crosswalks } = concept;
      const digit = parents.has(id) ? undefined : taxonomy?.levelDigit?.find((level) => id.endsWith(level.id));
      const level = digit && { code: digit.id, label: labelOf(digit, labels), confidence: 1 };
      return { code: id, label: labelOf(concept, labels), crosswalks, level };
    });
  }
  return Object.fromEntries(schemes.map((scheme) => [scheme, codesIn(scheme)]));
}
