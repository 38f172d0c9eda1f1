import { byText, increment, sum } from "./columns.ts";
import { earlyAndLate, inOrder, type Months, monthOf, periodName, postingsIn, stretchOf } from "./months.ts";
import { clipped, type RecordRow, type ReportRecord } from "./record.ts";
import { changeOf, type Share, zOf } from "./statistics.ts";
import type { Count, Rows, Warning } from "./summary.ts";

/** Which rows count, and where and when they come from. The report and the table share it, and so their rules. */
export type Coverage = {
  rows: Rows;
  duplicatesMarked: boolean;
  firstFault?: string;
  versions: Map<string, number>;
  /** Dated postings only. */
  months: Months;
  /** Month 0 holds the undated. */
  files: Map<string, Months>;
};

/** A folder of saved pages has as many files as postings. */
const MOST_FILES = 2000;
export const OTHER_FILES = "other files";

export const emptyCoverage = (): Coverage => ({
  rows: { counted: 0, duplicate: 0, noText: 0, failed: 0, unreadable: 0 },
  duplicatesMarked: false,
  versions: new Map(),
  months: new Map(),
  files: new Map(),
});

function addCounted({ versions, months, files }: Coverage, { version, date, source }: ReportRecord): void {
  const month = monthOf(date);
  increment(versions, version ?? "unknown");
  if (month) increment(months, month);
  const name = source?.file ?? "unknown";
  const file = files.has(name) || files.size < MOST_FILES ? name : OTHER_FILES;
  const own = files.get(file) ?? new Map();
  files.set(file, own);
  increment(own, month);
}

/** Notes a row, and says what it is. A posting counts if it has a text and is no duplicate. */
export function admit(coverage: Coverage, row: RecordRow): keyof Rows {
  let verdict: keyof Rows;
  if (row.kind === "record") {
    const { duplicate_of, text_length } = row.record;
    coverage.duplicatesMarked ||= duplicate_of !== undefined;
    verdict = duplicate_of != null ? "duplicate" : text_length > 0 ? "counted" : "noText";
    if (verdict === "counted") addCounted(coverage, row.record);
  } else verdict = row.kind;
  if (row.kind === "unreadable") coverage.firstFault ??= row.fault;
  coverage.rows[verdict]++;
  return verdict;
}

export const largestFirst = (counts: Iterable<[string, number]>): Count[] =>
  Array.from(counts, ([name, postings]) => ({ name: clipped(name), postings })).sort(
    (a, b) => b.postings - a.postings || byText(a.name, b.name),
  );

export const figure = (count: number): string => count.toLocaleString("en");

type Shift = { file: string; from: Share; to: Share; before: number[]; after: number[] };

/** A shift counts from ten points, if it is well beyond chance or all but total. */
function weightOf({ from, to }: Shift): number {
  const [gap, z] = [Math.abs(changeOf(from, to)), Math.abs(zOf(from, to))];
  return (gap >= 0.1 && z >= 4) || (gap >= 0.9 && z >= 2) ? z : 0;
}

/** Compares the early months with the late ones and, for a source that comes and goes, each month with the last. */
function sourceMix({ files, months }: Coverage): string | undefined {
  if (files.size < 2 || months.size < 2) return undefined;
  const all = inOrder(months);
  let found: Shift | undefined;
  for (const [before, after] of [earlyAndLate(months), ...all.slice(1).map((month, i) => [[all[i]], [month]])]) {
    for (const [file, own] of files) {
      if (file === OTHER_FILES || postingsIn(own, [...before, ...after]) < 2) continue;
      const [from, to] = [before, after].map((chosen): Share => [postingsIn(own, chosen), postingsIn(months, chosen)]);
      const shift = { file, from, to, before, after };
      if (weightOf(shift) > (found ? weightOf(found) : 0)) found = shift;
    }
  }
  if (!found) return undefined;
  function state([postings, base]: Share, chosen: number[]): string {
    const { from, to } = stretchOf(months, chosen);
    return `${Math.round((100 * postings) / base)}% of the ${figure(base)} postings ${from === to ? `in ${from}` : `from ${from} to ${to}`}`;
  }
  const shift = `${clipped(found.file)} gives ${state(found.from, found.before)}, and ${state(found.to, found.after)}`;
  return `The mix of source files changes over time: ${shift}. If the files come from different boards or searches, that looks like a trend; check it within one source.`;
}

function dateWarning({ months, rows }: Coverage): Warning | undefined {
  const undated = rows.counted - sum(months.values());
  if (months.size === 0) {
    return {
      code: "NO_DATES",
      message: "The postings have no dates, so there are no trends. extract --date names a date column.",
    };
  }
  if (months.size === 1) {
    const month = periodName(inOrder(months)[0]);
    return { code: "ONE_MONTH", message: `The dates cover one month only (${month}), so there are no trends.` };
  }
  const message = `${figure(undated)} of ${figure(rows.counted)} postings have no date, and are in no trend.`;
  return undated > 0 ? { code: "SOME_UNDATED", message } : undefined;
}

/** `overTime` adds what matters only to trends. */
export function coverageWarnings(coverage: Coverage, overTime: boolean): Warning[] {
  const { rows, versions, firstFault, duplicatesMarked } = coverage;
  const warnings: Warning[] = [];
  const warn = (code: Warning["code"], message?: string) => message && warnings.push({ code, message });
  if (firstFault) {
    warn(
      "UNREADABLE_ROWS",
      `Rows that can't be read are left out: ${figure(rows.unreadable)}. The first: ${firstFault}.`,
    );
  }
  if (rows.counted === 0) {
    warn("NO_POSTINGS", "No posting has a text and is no duplicate, so there are no shares to give.");
    return warnings;
  }
  if (versions.size > 1) {
    const named = largestFirst(versions).map(({ name, postings }) => `${name}: ${figure(postings)} postings`);
    const list = [...named.slice(0, 4), ...(named.length > 4 ? ["and more"] : [])].join("; ");
    warn(
      "MIXED_VERSIONS",
      `The records are of mixed versions (${list}). A change of models, taxonomies or options looks like a trend; extract all postings with one version.`,
    );
  }
  warn("SOURCE_MIX", sourceMix(coverage));
  if (!duplicatesMarked) {
    warn("DUPLICATES_UNMARKED", "Duplicates are not marked, so each repost counts again. extract --dedupe marks them.");
  }
  const dates = overTime && dateWarning(coverage);
  return dates ? [...warnings, dates] : warnings;
}
