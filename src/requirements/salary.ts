import type { Form, Salary } from "../record.ts";
import { type Amount, amountsIn, currencyIn } from "./amounts.ts";
import { WAGE_SCALES } from "./cues/currencies.ts";
import { CHINESE, currencyCode } from "./currency.ts";
import { type Fields, firstOf, type Line, labelAbove, labelOf, labelsOf, linesAbout, perLine } from "./lines.ts";
import { after, before } from "./matcher.ts";
import { COUNT, parseNumber } from "./numbers.ts";

type Period = NonNullable<Salary["period"]>;
type Pay = { min: number | null; max: number | null; currency: string | undefined; period: Period | undefined };
type Candidate = Pay & { labelled: boolean };
type Bounds = Partial<Record<Period, [number, number]>>;

// All bounds are in euros, or their like by `WAGE_SCALES`.
const CREDIBLE: Required<Bounds> = {
  hour: [4, 500],
  day: [25, 3000],
  week: [80, 10_000],
  month: [200, 60_000],
  year: [4000, 1_500_000],
};
/** An amount that nothing calls pay must be too large for a perk. */
const CREDIBLE_ALONE: Required<Bounds> = { ...CREDIBLE, day: [80, 3000], month: [1200, 30_000], year: [15_000, 5e5] };
/** Sizes that leave no doubt about an unstated period. */
const USUAL: Bounds = { hour: [7, 100], month: [1000, 12_000], year: [17_000, 1_500_000] };
/** Where pay is quoted by the month unless the posting says otherwise. */
const USUAL_BY_CURRENCY: Record<string, Bounds> = {
  CNY: { month: [250, 25_000] },
  TWD: { month: [800, 10_000] },
  ETB: { month: [200, 25_000] },
  SGD: { ...USUAL, month: [600, 25_000], year: [30_000, 1_500_000] },
  GBP: { hour: USUAL.hour, year: [12_000, 1_500_000] },
};
const PAYMENTS = new RegExp(COUNT);
const ASIDE = /\([^()]*\)?/g;
const A_WORD = /^ ?[a-z\u4e00-\u9fff]/;

const sizeOf = ({ min, max }: Pay, currency: string | null): number =>
  (max ?? min ?? 0) / (WAGE_SCALES[currency ?? ""] ?? 1);

const within = (size: number, [low, high]: [number, number]): boolean => low <= size && size <= high;

function usualPeriod(pay: Pay, currency: string | null): Period | undefined {
  const usual = Object.entries(USUAL_BY_CURRENCY[currency ?? ""] ?? USUAL);
  return usual.find(([, bounds]) => within(sizeOf(pay, currency), bounds))?.[0] as Period | undefined;
}

/** The words that describe an amount: back to the previous one, or the label above, and on to the next topic. */
function contextOf(line: Line, amount: Amount, earlier: Amount | undefined): [string, string] {
  const { text, cues } = line;
  const label = amount.start < 25 ? labelAbove(line, 50) : "";
  const left = earlier ? text.slice(earlier.end, amount.start) : `${label} ${before(text, amount, 140)}`;
  const right = after(text, amount, 60).replace(ASIDE, (aside) =>
    /\d/.test(aside) || !cues.period.test(aside) ? "" : aside,
  );
  return [left, right.slice(0, cues.besides.all(right)[0]?.start)];
}

function periodOf({ text, cues }: Line, amount: Amount, left: string, right: string): Period | undefined {
  const near = cues.period.all(`${text.slice(amount.start, amount.end)}${right}`)[0];
  return (near ?? cues.period.all(left).at(-1))?.label;
}

function candidatesIn(line: Line): Candidate[] {
  const { cues } = line;
  const candidates: Candidate[] = [];
  let earlier: Amount | undefined;
  for (const amount of amountsIn(line)) {
    const { min, max, currency } = amount;
    if (!currency && (max ?? min ?? 0) < 1000) continue;
    const [left, right] = contextOf(line, amount, earlier);
    const named = cues.money.all(right)[0];
    const introduced = cues.money.all(left).at(-1);
    const purpose = named && named.start < (named.label === "pay" ? 14 : 30) ? named : introduced;
    const period = periodOf(line, amount, left, right);
    if (currency) earlier = amount;
    if (purpose?.label === "other" || (introduced?.label === "other" && left.length - introduced.end < 16)) continue;
    // Without a currency, a figure must follow its label closely and count nothing else.
    const close = introduced && left.length - introduced.end < 22 && !/^(?:19|20)[1-3]\d$/.test(String(min));
    const thousands = min !== max && /[k千]$/.test(line.text.slice(amount.start, amount.end));
    if (!currency && !((close || thousands) && (period || named || !A_WORD.test(right)))) continue;
    const alone = line.text.length < 130 && /(?:^|[|(-] ?)$/.test(before(line.text, amount, 2));
    const range = min !== max && (line.section === "perks" || !cues.sizeBefore.test(left.slice(-12)));
    if (purpose || period || range || alone) candidates.push({ min, max, currency, period, labelled: !!purpose });
  }
  return candidates;
}

/** A bare lower bound is more often a legal threshold than the offer. */
function weightOf({ labelled, min, max }: Candidate): number {
  if (max === null) return labelled ? 0.5 : 0;
  return (labelled ? 2 : 0) + (min && min < max ? 1 : 0);
}

/** "Band 5" and "EG 13" name a pay grade. */
const isGrade = ({ text }: Line, amount: Amount): boolean =>
  !amount.currency && (amount.max ?? 0) < 20 && /[a-z] ?$/.test(before(text, amount));

const currencyOn = perLine(({ text }) => currencyIn(text) ?? null);
const periodOn = perLine(({ text, cues }) => cues.period.all(text)[0]?.label ?? null);

function payInForm(form: Form): Pay | null {
  const [whole] = labelsOf(form.salary);
  const amount = whole && amountsIn(whole).find((found) => !isGrade(whole, found));
  const [low, high] = [form.salaryMin, form.salaryMax].map((value) =>
    value && !/^\s*-/.test(value) ? amountsIn(labelOf(value))[0] : undefined,
  );
  if (!amount && !low && !high) return null;
  const around = labelOf(`${form.salaryCurrency ?? ""} ${form.salary ?? ""}`);
  const period = labelOf(`/${form.salaryPeriod ?? ""} ${form.salary ?? ""}`);
  const code = /^[A-Z]{3}$/.exec(form.salaryCurrency?.trim().toUpperCase() ?? "")?.[0];
  // Exports write -1 for a missing upper end.
  const open = /- ?-1\b/.test(around.text);
  return {
    min: low || high ? (low?.min ?? null) : (amount?.min ?? null),
    max: low || high ? (high?.max ?? null) : open ? null : (amount?.max ?? null),
    currency:
      currencyOn(around) ?? code ?? low?.currency ?? high?.currency ?? (CHINESE.test(around.text) ? "yuan" : undefined),
    period: periodOn(period) ?? undefined,
  };
}

function paymentsIn({ text, cues }: Line): number | undefined {
  const count = PAYMENTS.exec(cues.payments.all(text)[0]?.text ?? "")?.[0];
  return count ? parseNumber(count) : undefined;
}

/** The pay that a posting offers: the form's, or else the first credible amount, labelled ones and ranges first. */
export function readSalary(fields: Fields, form: Form & { location?: string }): Salary | null {
  const codes = new Map<string | undefined, string | null>();
  const settle = (pay: Pay): Salary => {
    if (!codes.has(pay.currency)) codes.set(pay.currency, currencyCode(pay.currency, fields, form.location));
    const currency = codes.get(pay.currency) ?? null;
    return {
      min: pay.min,
      max: pay.max,
      currency,
      period: pay.period ?? usualPeriod(pay, currency) ?? null,
      payments: null,
    };
  };
  const credible = (candidate: Candidate): Salary | null => {
    const salary = settle(candidate);
    const size = sizeOf(candidate, salary.currency);
    if (salary.min && salary.max && salary.max > 12 * salary.min) return null;
    if (!salary.period) return candidate.labelled && candidate.currency && size >= 1000 && size <= 1e6 ? salary : null;
    if (!candidate.labelled && !candidate.period && salary.period === "hour") return null;
    return within(size, (candidate.labelled ? CREDIBLE : CREDIBLE_ALONE)[salary.period]) ? salary : null;
  };
  const linesOn = (topic: "salary" | "payments") => [
    ...linesAbout(fields.text, topic),
    ...linesAbout(fields.title, topic),
  ];
  const inText = (): Salary | null => {
    const candidates = linesOn("salary").flatMap((line) => (/\d/.test(line.text) ? candidatesIn(line) : []));
    return firstOf(
      candidates.sort((a, b) => weightOf(b) - weightOf(a)),
      credible,
    );
  };
  const inForm = payInForm(form);
  const salary = inForm ? settle(inForm) : inText();
  if (salary?.period !== "month") return salary;
  return { ...salary, payments: firstOf([...labelsOf(form.salary), ...linesOn("payments")], paymentsIn) };
}
