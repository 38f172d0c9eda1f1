import { MetierError } from "../../errors.ts";
import { BUILT_IN } from "../../taxonomy/built-in.ts";
import { byText, dictionary, inverted, numbers, range } from "./columns.ts";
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
  let [tally, byId, ranks] = [range(0), range(0), range(0)];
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
    const size = totals.length;
    if (tally.length < size) {
      tally = new Uint32Array(size);
      byId = range(size).sort((a, b) => byText(totals[a].id, totals[b].id));
      ranks = inverted(byId);
    }
    const found: number[] = [];
    for (const row of rows) {
      for (let at = ends.at(row), end = ends.at(row + 1); at < end; at++) {
        const skill = stated.at(at);
        if (tally[skill]++ === 0) found.push(skill);
      }
    }
    // One number for count and id sorts many times faster than a comparison of pairs.
    const keys = new Float64Array(found).map((skill) => (rows.length - tally[skill]) * size + ranks[skill]).sort();
    for (const skill of found) tally[skill] = 0;
    return Array.from(keys, (key) => [byId[key % size], rows.length - Math.floor(key / size)]);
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
