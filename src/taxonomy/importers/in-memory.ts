import { MetierError } from "../../errors.ts";
import { BUILT_IN } from "../built-in.ts";
import type { Concept, Taxonomy } from "../concept.ts";
import { checkHierarchy } from "./hierarchy.ts";
import { addNames, describe, including, tidy } from "./names.ts";

export type ConceptInput =
  | string
  | {
      id?: string | number | null;
      label: string;
      /** A list, or one string split by "|". */
      alt_labels?: string[] | string | null;
      altLabels?: string[] | string | null;
      description?: string | null;
      /** The id or the label of a broader concept; several as for `alt_labels`. */
      parent?: string[] | string | number | null;
    };

export type TaxonomyInput = { name: string; of?: Taxonomy["of"]; concepts: readonly ConceptInput[] };

/** Keeps every sign, so that C, C++ and C# differ, and depends on no other row, so that it lasts as the list grows. */
export const idFromLabel = (label: string): string => tidy(label).toLowerCase().replaceAll(" ", "-");

export function checkNameIsFree(name: string): void {
  if (Object.hasOwn(BUILT_IN, name.toLowerCase())) {
    throw new MetierError("BAD_OPTION", `"${name}" is a built-in taxonomy; give yours another name`);
  }
}

export function checkOf(of: unknown = "skills"): Taxonomy["of"] {
  if (of === "skills" || of === "occupations") return of;
  throw new MetierError("BAD_OPTION", `a taxonomy is of "skills" or of "occupations", not of "${of}"; choose one`);
}

function fieldsOf(input: unknown, fail: (problem: string) => Error) {
  const fields = (typeof input === "object" ? (input ?? {}) : { label: input }) as Record<string, unknown>;
  const text = (name: string, value = fields[name]) => {
    if (value != null && typeof value === "object") throw fail(`its ${name} is not text; give a string`);
    return String(value ?? "").trim();
  };
  const list = (name: string, separator: RegExp) => {
    const value = fields[name];
    const items = Array.isArray(value) ? value.map((item) => text(name, item)) : text(name).split(separator);
    return items.map((item) => item.trim()).filter(Boolean);
  };
  return {
    id: text("id"),
    label: tidy(text("label")),
    alternatives: [...list("alt_labels", /[|\n]/), ...list("altLabels", /[|\n]/)],
    description: text("description"),
    parents: list("parent", /\|/),
  };
}

/** Checks a user's own list. `placeOf` says where each input was given. */
export function conceptsFrom(
  inputs: readonly unknown[],
  placeOf: (index: number) => string,
  language = "und",
): Concept[] {
  const byId = new Map<string, { concept: Concept; index: number; idGiven: boolean }>();
  const byLabel = new Map<string, string | null>();
  for (const [index, input] of inputs.entries()) {
    const fail = (problem: string) => new MetierError("BAD_TAXONOMY", `${placeOf(index)}: ${problem}`);
    const { id: given, label, alternatives, description, parents } = fieldsOf(input, fail);
    if (!label) throw fail("it has no label; give it one, or remove it");
    const key = idFromLabel(label);
    const id = given || key;
    const entry = byId.get(id) ?? { concept: { id, names: {} } as Concept, index, idGiven: false };
    // A label that a bare list repeats is one concept.
    if (entry.index !== index && (given || entry.idGiven)) {
      throw fail(`duplicate id "${id}", also at ${placeOf(entry.index)}; give each concept its own`);
    }
    byId.set(id, { ...entry, idGiven: given !== "" });
    byLabel.set(key, (byLabel.has(key) ? byLabel.get(key) : id) === id ? id : null);
    addNames(entry.concept, language, [label, ...alternatives]);
    describe(entry.concept, language, description);
    if (parents.length > 0) entry.concept.parents = including(entry.concept.parents, ...parents);
  }
  const concepts = [...byId.values()].map(({ concept }) => concept);
  const resolve = (parent: string) => (byId.has(parent) ? parent : (byLabel.get(idFromLabel(parent)) ?? parent));
  for (const concept of concepts) concept.parents &&= including([], ...concept.parents.map(resolve));
  checkHierarchy(concepts, ({ id }) => placeOf(byId.get(id)?.index ?? 0));
  return concepts;
}

export function taxonomyFromConcepts({ name, of, concepts }: TaxonomyInput): Taxonomy {
  if (typeof name !== "string" || !name.trim()) {
    throw new MetierError("BAD_OPTION", "a taxonomy in memory has no name; give {name, concepts}");
  }
  checkNameIsFree(name);
  if (!Array.isArray(concepts) || concepts.length === 0) {
    throw new MetierError("BAD_TAXONOMY", `"${name}" has no concepts; give a list of labels, or of {id, label}`);
  }
  return { name, of: checkOf(of), concepts: conceptsFrom(concepts, (index) => `"${name}", concept ${index + 1}`) };
}
