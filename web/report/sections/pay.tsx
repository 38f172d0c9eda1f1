import { useState } from "preact/hooks";
import { type CurrencyPay, type Quartiles, SMALLEST_GROUP } from "../../../src/corpus/report/summary.ts";
import { Ranges } from "../charts/bars.tsx";
import { Choice, useFirst } from "../charts/controls.tsx";
import { type CsvRow, Figure, Nothing } from "../charts/figure.tsx";
import { count, counted, listed, money, percent } from "../format.ts";
import {
  type MarketProps,
  n,
  occupationCells,
  occupationLabel,
  skillCells,
  skillLabel,
  tellingGroups,
} from "./parts.tsx";

type Props = MarketProps & { pay: CurrencyPay };

const payCells = (currency: string, { postings, low, median, high }: Quartiles): CsvRow => ({
  currency,
  period: "year",
  postings,
  lower_quartile: low,
  median,
  upper_quartile: high,
});

const noteOn = ({ currency, all }: CurrencyPay) =>
  `The median and the middle half of advertised pay. The line is the median of all postings in ${currency} (${money(all.median)}, ${n(all.postings)}).`;

const highestFirst = <T extends Quartiles>(ranges: T[]) => ranges.toSorted((a, b) => b.median - a.median);

function ByOccupation({ market, pay }: Props) {
  const { currency, all } = pay;
  const groups = market.occupations
    .filter((group) => Object.hasOwn(group.pay, currency))
    .sort((a, b) => b.pay[currency].postings - a.pay[currency].postings);
  const levels = [...new Set(groups.map(({ level }) => level))].sort((a, b) => a - b);
  const [level, setLevel] = useState(Math.min(tellingGroups(market)[0]?.level ?? 1, levels.at(-1) ?? 1));
  const [shown, more] = useFirst(
    groups.filter((group) => group.level === level),
    15,
  );
  if (groups.length === 0) return null;
  return (
    <Figure
      title={`Pay by occupation, ${currency} a year`}
      note={noteOn(pay)}
      csv={() => groups.map((group) => ({ ...occupationCells(group), ...payCells(currency, group.pay[currency]) }))}
      controls={
        levels.length > 1 && (
          <Choice
            label="Level"
            options={levels.map(String)}
            chosen={levels.indexOf(level)}
            onChoose={(place) => setLevel(levels[place])}
          />
        )
      }
    >
      <Ranges
        head="Occupation"
        format={money}
        overall={all.median}
        ranges={highestFirst(shown.map((group) => ({ ...group.pay[currency], label: occupationLabel(market, group) })))}
      />
      {more}
    </Figure>
  );
}

function BySkill({ market, pay }: Props) {
  const [shown, more] = useFirst(pay.skills, 15);
  if (shown.length === 0) return null;
  return (
    <Figure
      title={`Pay by skill, ${pay.currency} a year`}
      note={`${noteOn(pay)} These are the most stated skills; a gap is not what the skill itself earns.`}
      csv={() => pay.skills.map((range) => ({ ...skillCells(market, range.skill), ...payCells(pay.currency, range) }))}
    >
      <Ranges
        head="Skill"
        format={money}
        overall={pay.all.median}
        ranges={highestFirst(shown.map((range) => ({ ...range, label: skillLabel(market, range.skill) })))}
      />
      {more}
    </Figure>
  );
}

function Currencies({ market: { pay, rows } }: MarketProps) {
  const periods = listed(pay.periods.map(({ name, postings }) => `${count(postings)} by the ${name}`));
  const unusable =
    pay.unusable > 0 ? ` Left out for want of a currency or a period: ${counted(pay.unusable, "posting")}.` : "";
  return (
    <Figure
      title="Advertised pay a year"
      note={`Each currency stands alone. Pay is converted to a year from its own period: ${periods}.${unusable}`}
      csv={() => pay.currencies.map(({ currency, all }) => ({ ...payCells(currency, all), base: rows.counted }))}
    >
      <table class="plain">
        <thead>
          <tr>
            {["Currency", "Lower quartile", "Median", "Upper quartile", "Postings", `Share (${n(rows.counted)})`].map(
              (head) => (
                <th scope="col" key={head}>
                  {head}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {pay.currencies.map(({ currency, all: { low, median, high, postings } }) => (
            <tr key={currency}>
              <th scope="row">{currency}</th>
              {[low, median, high].map((amount, i) => (
                <td key={i}>{i === 1 || postings >= SMALLEST_GROUP ? money(amount) : "–"}</td>
              ))}
              <td>{count(postings)}</td>
              <td>{percent(postings, rows.counted)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Figure>
  );
}

export function Pay({ market }: MarketProps) {
  const { currencies } = market.pay;
  const detailed = currencies.filter(
    ({ currency, skills }) => skills.length > 0 || market.occupations.some(({ pay }) => Object.hasOwn(pay, currency)),
  );
  const large = detailed.filter(({ all }) => all.postings >= 100).length;
  const [shown, more] = useFirst(detailed, Math.max(1, Math.min(3, large)), "Show more currencies");
  if (currencies.length === 0) return <Nothing>No posting states its pay with a currency and a period.</Nothing>;
  return (
    <>
      <Currencies market={market} />
      {shown.map((pay) => (
        <div key={pay.currency}>
          <ByOccupation market={market} pay={pay} />
          <BySkill market={market} pay={pay} />
        </div>
      ))}
      {more}
    </>
  );
}
