import { best, increment } from "./columns.ts";
import { type Postings, rowsByValue } from "./postings.ts";
import { changeOf, type Share, zOf } from "./statistics.ts";
import type { Warning } from "./summary.ts";

/** The early or the late postings, and how many skills they state in all. */
type Side = { rows: Uint32Array; stated: number };

/** Two scrapes in one file show as a leap in what jobs there are. */
export function occupationMix({ occupation }: Postings, sides: Side[], groupOf: (code: string) => string): Warning[] {
  const counts = sides.map(({ rows }) => {
    const groups = new Map<string, number>();
    for (const [code, own] of rowsByValue(rows, occupation)) increment(groups, groupOf(code), own.length);
    return groups;
  });
  const sharesOf = (group: string) =>
    sides.map(({ rows }, i) => [counts[i].get(group) ?? 0, rows.length]) as [Share, Share];
  const gap = (group: string) => Math.abs(changeOf(...sharesOf(group)));
  const [group] = best(
    counts.flatMap((groups) => [...groups.keys()]),
    1,
    gap,
  );
  if (group === undefined || gap(group) < 0.2 || Math.abs(zOf(...sharesOf(group))) < 4) return [];
  const [early, late] = sharesOf(group).map(([postings, base]) => Math.round((100 * postings) / base));
  const shift = `"${group}" has ${early}% of the early postings and ${late}% of the late ones`;
  const message = `The mix of occupations changes over time: ${shift}. Skills may rise and fall because other jobs were collected.`;
  return [{ code: "OCCUPATION_MIX", message }];
}

/** Longer postings lift every skill's share at once. */
export function skillsPerPosting(sides: Side[]): Warning[] {
  const [early, late] = sides.map(({ stated, rows }) => stated / rows.length);
  if (Math.max(early, late) <= 1.25 * Math.min(early, late) || sides.some(({ rows }) => rows.length < 100)) return [];
  const figures = `${early.toFixed(1)} skills on average, the late ones ${late.toFixed(1)}`;
  const message = `The early postings state ${figures}. That alone makes most shares ${late > early ? "rise" : "fall"}.`;
  return [{ code: "SKILLS_PER_POSTING", message }];
}
