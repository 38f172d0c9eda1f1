import { best } from "./columns.ts";
import type { SkillLists } from "./skills.ts";
import { KEY, keynessOf } from "./statistics.ts";
import { type Market, type Pair, SMALLEST_GROUP } from "./summary.ts";

const PAIRED_SKILLS = 200;
const GRID_SKILLS = 12;
const PAIRS = 50;

/** `ranked` are the skills, the most stated first. Pairs are ranked by normalised pointwise mutual information. */
export function summarisePairs(skills: SkillLists, rows: Uint32Array, ranked: number[]): Market["together"] {
  const common = ranked.slice(0, PAIRED_SKILLS);
  const ranks = new Int32Array(skills.totals.length).fill(-1);
  for (const [rank, skill] of common.entries()) ranks[skill] = rank;
  const both = common.map(() => new Uint32Array(common.length));
  for (const row of rows) {
    const own = skills
      .of(row)
      .map((skill) => ranks[skill])
      .filter((rank) => rank >= 0);
    for (const a of own) for (const b of own) both[a][b]++;
  }
  const all = rows.length;
  const pairs = common.flatMap((first, a) =>
    common.slice(a + 1).flatMap((second, after): Pair[] => {
      const [b, postings] = [a + 1 + after, both[a][a + 1 + after]];
      const isTelling = postings >= SMALLEST_GROUP && keynessOf([postings, both[a][a]], [both[b][b], all]) >= KEY;
      return isTelling ? [{ skills: [first, second], postings }] : [];
    }),
  );
  function closeness({ skills: [first, second], postings }: Pair): number {
    const expected = (skills.totals[first].stated * skills.totals[second].stated) / all;
    return Math.log(postings / expected) / -Math.log(postings / all);
  }
  return {
    grid: both.slice(0, GRID_SKILLS).map((counts) => [...counts.subarray(0, GRID_SKILLS)]),
    pairs: best(pairs, PAIRS, closeness),
  };
}
