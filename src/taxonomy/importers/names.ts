import type { Concept } from "../concept.ts";

/** One line, plain spaces, no soft hyphens or zero-width spaces. */
export const tidy = (text: string): string =>
  text
    .replace(/[\u00ad\u200b]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");

/** Appends the names that the concept doesn't have yet. The first ever added stays the label. */
export function addNames(concept: Concept, language: string, names: string[]): void {
  const all = new Set([...(concept.names[language] ?? []), ...names.map(tidy).filter(Boolean)]);
  if (all.size > 0) concept.names[language] = [...all];
}

export function describe(concept: Concept, language: string, ...parts: string[]): void {
  const description = tidy(parts.join(" "));
  if (description) concept.descriptions = { ...concept.descriptions, [language]: description };
}

/** Appends to a list of ids or codes, whose first stays the main one. */
export const including = (list: string[] | undefined, ...items: string[]): string[] => [
  ...new Set([...(list ?? []), ...items]),
];

export function relate(concept: Concept, skill: string, essential: boolean): void {
  concept.skills ??= { essential: [], optional: [] };
  const list = concept.skills[essential ? "essential" : "optional"];
  if (!list.includes(skill)) list.push(skill);
}
