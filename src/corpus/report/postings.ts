import { type Category, category, groupedBy, increment, type Numbers, numbers } from "./columns.ts";
import { monthOf } from "./months.ts";
import { clipped, type ReportRecord } from "./record.ts";
import { type SkillLists, skillLists } from "./skills.ts";
import { PERIODS_A_YEAR } from "./summary.ts";

/** The counted postings as columns, so that each figure is an exact count over some of their rows. */
export type Postings = {
  skills: SkillLists;
  month: Numbers;
  occupation: Category<string>;
  /** Null unless `pay` is a yearly amount. */
  currency: Category<string>;
  pay: Numbers;
  /** As the posting gave it; "unusable" without a currency or a period. */
  payPeriod: Category<string>;
  education: Category<number>;
  years: Category<number>;
  languages: Map<string, number>;
  confidence: { occupations: number[]; skills: number[] };
  scheme: string;
  /** All that the records have. */
  schemes: Set<string>;
  codeLabels: Map<string, string>;
  /** Postings without a text, by code. */
  titlesOnly: Map<string, number>;
};

export const emptyPostings = (taxonomy: string | undefined, scheme: string): Postings => ({
  skills: skillLists(taxonomy),
  month: numbers(),
  occupation: category(),
  currency: category(),
  pay: numbers(),
  payPeriod: category(),
  education: category(),
  years: category(),
  languages: new Map(),
  confidence: { occupations: Array(10).fill(0), skills: Array(10).fill(0) },
  scheme,
  schemes: new Set(),
  codeLabels: new Map(),
  titlesOnly: new Map(),
});

function addConfidence(tenths: number[], confidence: number | null | undefined): void {
  if (confidence != null) tenths[Math.max(0, Math.min(9, Math.floor(confidence * 10)))]++;
}

function occupationOf({ scheme, schemes, codeLabels }: Postings, { occupations }: ReportRecord) {
  for (const name in occupations) schemes.add(name);
  const occupation = occupations && Object.hasOwn(occupations, scheme) ? occupations[scheme] : null;
  if (occupation && !codeLabels.has(occupation.code)) {
    codeLabels.set(occupation.code, clipped(occupation.label ?? occupation.code));
  }
  return occupation;
}

/** The middle of a range, or its only bound, for a year. */
function addPay(postings: Postings, { offer }: ReportRecord): void {
  const { min, max, currency, period, payments } = offer?.salary ?? {};
  const amount = ((min || max || 0) + (max || min || 0)) / 2;
  const isUsable = amount > 0 && currency && period && Object.hasOwn(PERIODS_A_YEAR, period);
  const times = period === "month" && payments && payments > 0 ? payments : PERIODS_A_YEAR[period as "year"];
  postings.currency.push(isUsable ? clipped(currency) : null);
  postings.pay.push(isUsable ? Math.round(amount * times) : 0);
  postings.payPeriod.push(isUsable ? period : amount > 0 ? "unusable" : null);
}

export function addPosting(postings: Postings, record: ReportRecord): void {
  const { skills, confidence } = postings;
  const occupation = occupationOf(postings, record);
  skills.add(record);
  postings.month.push(monthOf(record.date));
  postings.occupation.push(occupation?.code ?? null);
  addPay(postings, record);
  postings.education.push(record.requirements?.education ?? null);
  postings.years.push(record.requirements?.years ?? null);
  increment(postings.languages, record.language ?? "unknown");
  addConfidence(confidence.occupations, occupation?.confidence);
  for (const skill of record.skills) {
    if (skill.taxonomy === skills.taxonomy && skill.evidence === "stated")
      addConfidence(confidence.skills, skill.confidence);
  }
}

export function addTitleOnly(postings: Postings, record: ReportRecord): void {
  const occupation = occupationOf(postings, record);
  if (occupation) increment(postings.titlesOnly, occupation.code);
}

/** The rows of each value but null. */
export function rowsByValue<T>(rows: Uint32Array, { values, at }: Category<T>): [T, Uint32Array][] {
  return groupedBy(rows, values.length, at).flatMap((group, place) =>
    place > 0 && group.length > 0 ? [[values[place] as T, group] as [T, Uint32Array]] : [],
  );
}
