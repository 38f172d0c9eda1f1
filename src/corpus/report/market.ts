import { labelOf } from "../../taxonomy/concept.ts";
import type { Language } from "../../text/languages/index.ts";
import { range, sum } from "./columns.ts";
import { type Coverage, coverageWarnings, largestFirst } from "./coverage.ts";
import { languageOf, relabel } from "./labels.ts";
import { inOrder, stretchOf } from "./months.ts";
import { summariseOccupations } from "./occupations.ts";
import { summarisePairs } from "./pairs.ts";
import { summarisePay } from "./pay.ts";
import { type Postings, rowsByValue } from "./postings.ts";
import { clipped } from "./record.ts";
import { conceptsOf, lineages } from "./scheme.ts";
import type { Market, Warning } from "./summary.ts";
import { summariseTime } from "./trends.ts";

const LISTED = 50;

/** Postings by whole value, with all from `last` up in the last place. */
function histogram(groups: [number, Uint32Array][], last: number): number[] {
  const counts: number[] = Array(last + 1).fill(0);
  for (const [value, rows] of groups) counts[Math.max(0, Math.min(last, Math.floor(value)))] += rows.length;
  return counts;
}

/** Its skills are still all of them, in the order of the skill lists. */
export async function summariseMarket(
  postings: Postings,
  coverage: Coverage,
  language?: Language,
): Promise<{ market: Market; warnings: Warning[] }> {
  const { skills, scheme } = postings;
  const warnings = [...coverageWarnings(coverage, true), ...skills.check()];
  const concepts = await conceptsOf(scheme);
  if (!concepts) {
    const remedy = `If it is no trained classifier, "metier taxonomy add" gives it its levels`;
    warnings.push({
      code: "UNKNOWN_SCHEME",
      message: `The codes of "${scheme}" are shown without a hierarchy. ${remedy}.`,
    });
  }
  await relabel(skills, language);
  const labels = language ?? languageOf(postings.codeLabels, concepts);
  const rows = range(coverage.rows.counted);
  const ranked = skills.count(rows).map(([skill]) => skill);
  const lineageOf = lineages(concepts);
  function groupOf(code: string): string {
    const group = concepts?.get(lineageOf(code)[1] ?? code);
    return group ? clipped(labelOf(group, labels)) : (postings.codeLabels.get(code) ?? code);
  }
  const trends = summariseTime(postings, rows, coverage, ranked, groupOf);
  const market: Market = {
    taxonomy: skills.taxonomy,
    scheme,
    labels,
    rows: coverage.rows,
    duplicatesMarked: coverage.duplicatesMarked,
    dates: coverage.months.size > 0 ? stretchOf(coverage.months, inOrder(coverage.months)) : null,
    skills: skills.totals,
    distinctSkills: ranked.length,
    withSkills: rows.reduce((count, row) => count + Math.sign(skills.of(row).length), 0),
    ...summariseOccupations(postings, rows, concepts, labels),
    together: summarisePairs(skills, rows, ranked),
    time: trends.time,
    pay: summarisePay(postings, rows),
    education: histogram(rowsByValue(rows, postings.education), 8),
    years: histogram(rowsByValue(rows, postings.years), 10),
    languages: largestFirst(postings.languages).slice(0, LISTED),
    versions: largestFirst(coverage.versions).slice(0, LISTED),
    files: largestFirst(Array.from(coverage.files, ([file, months]) => [file, sum(months.values())])).slice(0, LISTED),
    confidence: postings.confidence,
  };
  return { market, warnings: [...warnings, ...trends.warnings] };
}
