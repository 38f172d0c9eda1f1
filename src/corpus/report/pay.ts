import { best } from "./columns.ts";
import { largestFirst } from "./coverage.ts";
import { type Postings, rowsByValue } from "./postings.ts";
import { quartilesOf } from "./statistics.ts";
import { type CurrencyPay, type Market, type Quartiles, SMALLEST_GROUP } from "./summary.ts";

const SKILLS_WITH_PAY = 60;
/** Further currencies have their overall figure only. */
const DETAILED_CURRENCIES = 8;

const payOf = ({ pay }: Postings, rows: ArrayLike<number>) =>
  quartilesOf(new Float64Array(rows).map((row) => pay.at(row))) as Quartiles;

const currenciesOf = (postings: Postings, rows: Uint32Array) =>
  best(rowsByValue(rows, postings.currency), Infinity, ([, own]) => own.length);

/** Quartiles in each main currency that has enough of these postings. */
export const payByCurrency = (postings: Postings, rows: Uint32Array): Record<string, Quartiles> =>
  Object.fromEntries(
    currenciesOf(postings, rows)
      .slice(0, DETAILED_CURRENCIES)
      .filter(([, own]) => own.length >= SMALLEST_GROUP)
      .map(([currency, own]) => [currency, payOf(postings, own)]),
  );

function payBySkill(postings: Postings, rows: Uint32Array): CurrencyPay["skills"] {
  const common = postings.skills.count(rows).slice(0, SKILLS_WITH_PAY);
  const holders = new Map(
    common
      .filter(([, count]) => count >= SMALLEST_GROUP)
      .map(([skill, count]) => [skill, { rows: new Uint32Array(count), filled: 0 }]),
  );
  for (const row of rows) {
    for (const skill of postings.skills.of(row)) {
      const own = holders.get(skill);
      if (own) own.rows[own.filled++] = row;
    }
  }
  return Array.from(holders, ([skill, own]) => ({ skill, ...payOf(postings, own.rows) }));
}

export function summarisePay(postings: Postings, rows: Uint32Array): Market["pay"] {
  const periods = largestFirst(rowsByValue(rows, postings.payPeriod).map(([period, own]) => [period, own.length]));
  return {
    currencies: currenciesOf(postings, rows).map(([currency, own], rank) => ({
      currency,
      all: payOf(postings, own),
      skills: rank < DETAILED_CURRENCIES ? payBySkill(postings, own) : [],
    })),
    periods: periods.filter(({ name }) => name !== "unusable"),
    unusable: periods.find(({ name }) => name === "unusable")?.postings ?? 0,
  };
}
