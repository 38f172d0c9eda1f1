import { best, byText } from "./columns.ts";
import type { Classes, Market } from "./summary.ts";

const LISTED_SKILLS = 1000;

/** Drops the rare skills that nothing points to, puts the most stated first, and mends every pointer. */
export function renumberSkills(market: Market, classes: Classes | null): void {
  const { skills, occupations, together, time, pay } = market;
  const lists = [
    ...occupations.flatMap((occupation) => [occupation.skills, occupation.distinctive]),
    ...(classes?.largest.map((own) => own.skills) ?? []),
  ];
  const holders = [...(time?.trends ?? []), ...pay.currencies.flatMap((currency) => currency.skills)];
  const ranked = [...skills.keys()].sort(
    (a, b) => skills[b].stated - skills[a].stated || byText(skills[a].id, skills[b].id),
  );
  const used = new Set([
    ...ranked.slice(0, LISTED_SKILLS),
    ...best(ranked, LISTED_SKILLS, (skill) => skills[skill].implied),
    ...lists.flat().map(([skill]) => skill),
    ...holders.map(({ skill }) => skill),
  ]);
  const kept = ranked.filter((skill) => used.has(skill));
  const places = new Map(kept.map((skill, place) => [skill, place]));
  const placeOf = (skill: number) => places.get(skill) as number;
  market.skills = kept.map((skill) => skills[skill]);
  // Two lists can share an entry, so entries are replaced and not changed.
  for (const list of lists) for (const [i, [skill, postings]] of list.entries()) list[i] = [placeOf(skill), postings];
  for (const holder of holders) holder.skill = placeOf(holder.skill);
  for (const pair of together.pairs) pair.skills = [placeOf(pair.skills[0]), placeOf(pair.skills[1])];
}
