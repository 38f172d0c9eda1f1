import { labelOf } from "../../taxonomy/concept.ts";
import type { Language } from "../../text/languages/index.ts";
import { best, byText, sum } from "./columns.ts";
import { payByCurrency } from "./pay.ts";
import { type Postings, rowsByValue } from "./postings.ts";
import { clipped } from "./record.ts";
import { type Concepts, lineages } from "./scheme.ts";
import type { SkillLists } from "./skills.ts";
import { KEY, keynessOf, quartilesOf } from "./statistics.ts";
import { type Market, type OccupationSummary, type SkillPostings, SMALLEST_GROUP } from "./summary.ts";

/** ESCO has 3,600 occupations and groups. Beyond this many, the smallest are left out. */
const MOST_OCCUPATIONS = 4000;
const SKILLS_EACH = 12;
/** The ISCED level. */
const BACHELOR = 6;

/** Of a group's skills, those that it states most beyond the other postings. */
export function distinctiveSkills(
  counts: SkillPostings[],
  base: number,
  skills: SkillLists,
  all: number,
): SkillPostings[] {
  const keyness = ([skill, postings]: SkillPostings) => keynessOf([postings, base], [skills.totals[skill].stated, all]);
  const telling = counts.filter((count) => count[1] >= SMALLEST_GROUP && keyness(count) >= KEY);
  return best(telling, SKILLS_EACH, keyness);
}

function joined(parts: Uint32Array[]): Uint32Array {
  const rows = new Uint32Array(sum(parts.map(({ length }) => length)));
  let filled = 0;
  for (const part of parts) {
    rows.set(part, filled);
    filled += part.length;
  }
  return rows;
}

function profileOf(postings: Postings, rows: Uint32Array, all: number) {
  const counts = postings.skills.count(rows);
  const levels = rowsByValue(rows, postings.education);
  const postingsFrom = (least: number) => sum(levels.map(([level, own]) => (level >= least ? own.length : 0)));
  const { years } = postings;
  const withYears = new Float64Array(rows.filter((row) => years.at(row) > 0));
  return {
    postings: rows.length,
    skills: counts.slice(0, SKILLS_EACH),
    distinctive: distinctiveSkills(counts, rows.length, postings.skills, all),
    pay: payByCurrency(postings, rows),
    education: { postings: postingsFrom(0), degree: postingsFrom(BACHELOR) },
    years: quartilesOf(withYears.map((row) => years.values[years.at(row)] as number)),
  };
}

/** A posting counts in the group of its code and in every broader one. */
export function summariseOccupations(
  postings: Postings,
  rows: Uint32Array,
  concepts: Concepts | undefined,
  language: Language,
): Pick<Market, "occupations" | "codedAt"> {
  const lineageOf = lineages(concepts);
  const byCode = new Map(rowsByValue(rows, postings.occupation));
  const groups = new Map<string, { code: string; parts: Uint32Array[]; size: number; titlesOnly: number }>();
  const codedAt = [rows.length];
  for (const code of postings.codeLabels.keys()) {
    const [own, line] = [byCode.get(code) ?? new Uint32Array(), lineageOf(code)];
    codedAt[0] -= own.length;
    codedAt[line.length] = (codedAt[line.length] ?? 0) + own.length;
    for (const broader of line) {
      const group = groups.get(broader) ?? { code: broader, parts: [], size: 0, titlesOnly: 0 };
      groups.set(broader, group);
      group.parts.push(own);
      group.size += own.length;
      group.titlesOnly += postings.titlesOnly.get(code) ?? 0;
    }
  }
  const levelOf = (code: string) => lineageOf(code).length;
  const occupations = [...groups.values()]
    .sort(
      (a, b) =>
        b.size - a.size || b.titlesOnly - a.titlesOnly || levelOf(a.code) - levelOf(b.code) || byText(a.code, b.code),
    )
    .slice(0, MOST_OCCUPATIONS)
    .map(({ code, parts, titlesOnly }): OccupationSummary => {
      const [concept, parent] = [concepts?.get(code), lineageOf(code).at(-2)];
      // ESCO's ids are URIs; its short codes are what a reader knows.
      const shown = (id: string) => concepts?.get(id)?.code ?? id;
      return {
        code: shown(code),
        label: concept ? clipped(labelOf(concept, language)) : (postings.codeLabels.get(code) ?? code),
        parent: parent === undefined ? null : shown(parent),
        level: levelOf(code),
        titlesOnly,
        ...profileOf(postings, joined(parts), rows.length),
      };
    });
  return { occupations, codedAt: Array.from(codedAt, (count) => count ?? 0) };
}
