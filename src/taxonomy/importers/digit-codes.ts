import type { Concept } from "../concept.ts";
import { addNames } from "./names.ts";
import type { Source } from "./sources.ts";
import { badRow } from "./table.ts";

type GroupRow = { code: string; level: string; title: string; source: Source; row: number };

/** A group of a scheme with one digit a level, as ISCO and KldB are. The level restores zeros that a spreadsheet dropped. */
export function digitGroup(row: GroupRow, language: string): Concept {
  if (!/^[1-5]$/.test(row.level) || !/^\d+$/.test(row.code) || row.code.length > Number(row.level) || !row.title) {
    throw badRow(row, `"${row.code}" at level "${row.level}" is no group with a title`);
  }
  const id = row.code.padStart(Number(row.level), "0");
  const concept: Concept = { id, names: {}, ...(id.length > 1 && { parents: [id.slice(0, -1)] }) };
  addNames(concept, language, [row.title]);
  return concept;
}
