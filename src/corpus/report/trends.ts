import { best, groupedBy, increment, sum } from "./columns.ts";
import { type Coverage, OTHER_FILES } from "./coverage.ts";
import { occupationMix, skillsPerPosting } from "./false-trends.ts";
import { earlyAndLate, inOrder, MONTHS_IN, type Months, periodName, stretchOf, type Unit } from "./months.ts";
import type { Postings } from "./postings.ts";
import { clipped } from "./record.ts";
import { chanceOf, changeInterval, effectOf, passingChance, quartilesOf, type Share, zOf } from "./statistics.ts";
import type { SkillPostings, Time, Trend, Warning } from "./summary.ts";

const MOST_PERIODS = 40;
const FALSE_DISCOVERIES = 0.05;
/** A skill is tested if the early and the late postings together state it this often. */
const TESTED_FROM = 10;
const MOVERS = 100;
const COMMON_SKILLS = 300;
const SOURCES = 5;

const stepOf = (month: number, unit: Unit) => Math.floor(month / MONTHS_IN[unit]);

function periodsOf(months: Months, unit: Unit): Map<number, number> {
  const periods = new Map<number, number>();
  for (const month of inOrder(months)) if (month) increment(periods, stepOf(month, unit), months.get(month));
  return periods;
}

/** The finest unit that gives a readable line: not too many periods, and 100 postings in each if that can be had. */
function unitFor(months: Months): Unit {
  const fits = (unit: Unit, coarser: Unit): boolean => {
    const sizes = [...periodsOf(months, unit).values()];
    const isThin = (quartilesOf(sizes)?.median ?? 0) < 100 && periodsOf(months, coarser).size >= 6;
    return sizes.length <= MOST_PERIODS && !isThin;
  };
  return fits("month", "quarter") ? "month" : fits("quarter", "year") ? "quarter" : "year";
}

function sourcesOf({ files }: Coverage, unit: Unit, periods: Map<number, number>): Time["sources"] {
  const dated = [...files]
    .filter(([name]) => name !== OTHER_FILES)
    .map(([name, own]) => ({ name, own: periodsOf(own, unit) }));
  const sources = best(
    dated.filter(({ own }) => own.size > 0),
    SOURCES,
    ({ own }) => sum(own.values()),
  ).map(({ name, own }) => ({
    name: clipped(name),
    postings: Array.from(periods.keys(), (step) => own.get(step) ?? 0),
  }));
  const rest = [...periods.values()].map((all, i) => all - sum(sources.map(({ postings }) => postings[i])));
  return sum(rest) > 0 ? [...sources, { name: OTHER_FILES, postings: rest }] : sources;
}

/** Compares the early postings with the late ones. `ranked` are the skills, the most stated first; `groupOf` names a code's broad group. */
export function summariseTime(
  postings: Postings,
  rows: Uint32Array,
  coverage: Coverage,
  ranked: number[],
  groupOf: (code: string) => string,
): { time: Time | null; warnings: Warning[] } {
  const [{ skills, month }, { months }] = [postings, coverage];
  if (months.size < 2) return { time: null, warnings: [] };
  const [earlyMonths, lateMonths] = earlyAndLate(months);
  const [early, late] = [earlyMonths, lateMonths].map((chosen) => {
    const within = new Set(chosen);
    const own = rows.filter((row) => within.has(month.at(row)));
    const counts = new Map(skills.count(own));
    const shareOf = (skill: number): Share => [counts.get(skill) ?? 0, own.length];
    return { shareOf, rows: own, stated: sum(counts.values()) };
  });
  const sharesOf = (skill: number): [Share, Share] => [early.shareOf(skill), late.shareOf(skill)];
  const effect = (skill: number) => effectOf(...sharesOf(skill));
  const chance = (skill: number) => chanceOf(zOf(...sharesOf(skill)));
  const tested = ranked.filter((skill) => early.shareOf(skill)[0] + late.shareOf(skill)[0] >= TESTED_FROM);
  const passing = passingChance(tested.map(chance), FALSE_DISCOVERIES);
  const movers = new Set(tested.filter((skill) => chance(skill) <= passing));
  const shown = new Set([
    ...best(movers, MOVERS, effect),
    ...best(movers, MOVERS, (skill) => -effect(skill)),
    ...ranked.slice(0, COMMON_SKILLS),
  ]);

  const unit = unitFor(months);
  const periods = periodsOf(months, unit);
  const places = new Map(Array.from(periods.keys(), (step, place) => [step, place]));
  const counts = groupedBy(rows, periods.size + 1, (row) => places.get(stepOf(month.at(row), unit)) ?? periods.size)
    .slice(0, -1)
    .map((own) => new Map(skills.count(own).filter(([skill]: SkillPostings) => shown.has(skill))));
  const trendOf = (skill: number): Trend => ({
    skill,
    postings: counts.map((period) => period.get(skill) ?? 0),
    early: early.shareOf(skill)[0],
    late: late.shareOf(skill)[0],
    interval: changeInterval(...sharesOf(skill)),
    direction: movers.has(skill) ? (effect(skill) > 0 ? "rising" : "falling") : null,
  });
  const time: Time = {
    unit,
    periods: Array.from(periods, ([step, postings]) => ({
      name: periodName(step * MONTHS_IN[unit], unit),
      step,
      postings,
    })),
    early: stretchOf(months, earlyMonths),
    late: stretchOf(months, lateMonths),
    trends: best(shown, Infinity, effect).map(trendOf),
    sources: sourcesOf(coverage, unit, periods),
  };
  return { time, warnings: [...occupationMix(postings, [early, late], groupOf), ...skillsPerPosting([early, late])] };
}
