import { MetierError } from "../../errors.ts";
import { BUILT_IN } from "../../taxonomy/built-in.ts";
import { byText, dictionary, numbers } from "./columns.ts";
import { clipped, type ReportRecord } from "./record.ts";
import type { SkillPostings, SkillSummary, Warning } from "./summary.ts";

/** The stated skills of every counted posting, in one taxonomy. A skill is a place in `totals`. */
export type SkillLists = {
  taxonomy: string;
  totals: SkillSummary[];
  add: (record: ReportRecord) => void;
  of: (row: number) => number[];
  /** The postings among `rows` that state each skill, the most stated first. */
  count: (rows: Uint32Array) => SkillPostings[];
  /** Fails where the records were made without the taxonomy. */
  check: () => Warning[];
};

/** A skill that one mention requires and another prefers is required. */
function needsOf({ mentions }: ReportRecord, taxonomy: string): Map<string, "required" | "preferred"> {
  const needs = new Map<string, "required" | "preferred">();
  for (const { requirement, concepts } of mentions ?? []) {
    if (requirement !== "required" && requirement !== "preferred") continue;
    for (const concept of concepts ?? []) {
      if (concept.taxonomy === taxonomy && needs.get(concept.id) !== "required") needs.set(concept.id, requirement);
    }
  }
  return needs;
}

export function skillLists(taxonomy = "metier"): SkillLists {
  const totals: SkillSummary[] = [];
  const [ids, stated, ends, others] = [dictionary<string>(), numbers(), numbers(), new Set<string>()];
  let tally = new Uint32Array(0);
  ends.push(0);

  function add(record: ReportRecord): void {
    const evidence = new Map<number, "stated" | "implied">();
    for (const skill of record.skills) {
      if (skill.taxonomy !== taxonomy) others.add(skill.taxonomy);
      else {
        const { id, label } = skill;
        const place = ids.placeOf(id);
        totals[place] ??= { id, label: clipped(label ?? id), stated: 0, required: 0, preferred: 0, implied: 0 };
        if (evidence.get(place) !== "stated") evidence.set(place, skill.evidence);
      }
    }
    const needs = needsOf(record, taxonomy);
    for (const [place, kind] of evidence) {
      totals[place][kind]++;
      if (kind === "implied") continue;
      stated.push(place);
      const need = needs.get(totals[place].id);
      if (need) totals[place][need]++;
    }
    ends.push(stated.size());
  }

  function of(row: number): number[] {
    const skills: number[] = [];
    for (let at = ends.at(row), end = ends.at(row + 1); at < end; at++) skills.push(stated.at(at));
    return skills;
  }

  function count(rows: Uint32Array): SkillPostings[] {
    if (tally.length < totals.length) tally = new Uint32Array(totals.length);
    const found: number[] = [];
    for (const row of rows) for (const skill of of(row)) if (tally[skill]++ === 0) found.push(skill);
    const counts = found.map((skill): SkillPostings => [skill, tally[skill]]);
    for (const skill of found) tally[skill] = 0;
    return counts.sort((a, b) => b[1] - a[1] || byText(totals[a[0]].id, totals[b[0]].id));
  }

  function check(): Warning[] {
    if (stated.size() > 0 || ends.size() === 1) return [];
    const choice = others.size > 0 ? `; --taxonomy chooses from ${[...others].sort().join(", ")}` : "";
    const message = `The records state no skill of the taxonomy "${taxonomy}"${choice}.`;
    const isUnknown = totals.length === 0 && !Object.hasOwn(BUILT_IN, taxonomy);
    if (isUnknown || taxonomy === "isco-08") throw new MetierError("UNKNOWN_TAXONOMY", message);
    return [{ code: "NO_SKILLS", message }];
  }

  return { taxonomy, totals, add, of, count, check };
}
