import { useState } from "preact/hooks";
import type { Time, Trend, Warning } from "../../../src/corpus/report/summary.ts";
import { Choice, useFirst } from "../charts/controls.tsx";
import { type CsvRow, Figure, Nothing } from "../charts/figure.tsx";
import { drawnPeriods, Line, THINNEST } from "../charts/line.tsx";
import { count, percent, points, share, stretch } from "../format.ts";
import { type MarketProps, n, shareCells, skillCells, skillLabel, Warnings } from "./parts.tsx";

type Props = MarketProps & { time: Time };
type Direction = NonNullable<Trend["direction"]>;

/** The strongest first. */
export function moversOf({ trends }: Time, direction: Direction): Trend[] {
  const movers = trends.filter((trend) => trend.direction === direction);
  return direction === "rising" ? movers : movers.reverse();
}

const changeOf = (time: Time, { early, late }: Trend) => late / time.late.postings - early / time.early.postings;

const trendRows = ({ market, time }: Props, trend: Trend): CsvRow[] =>
  time.periods.map(({ name, postings: base }, i) => ({
    ...skillCells(market, trend.skill),
    [time.unit]: name,
    ...shareCells(trend.postings[i], base),
    early_share: share(trend.early, time.early.postings),
    early_base: time.early.postings,
    late_share: share(trend.late, time.late.postings),
    late_base: time.late.postings,
    change: share(changeOf(time, trend)),
    change_low: share(trend.interval[0]),
    change_high: share(trend.interval[1]),
  }));

const Change = ({ time, trend }: { time: Time; trend: Trend }) => (
  <>
    {percent(trend.early, time.early.postings)} to {percent(trend.late, time.late.postings)}:{" "}
    <strong class={trend.direction ?? undefined}>{points(changeOf(time, trend))}</strong> (
    {trend.interval.map(points).join("\u00a0to\u00a0")})
  </>
);

function Movers({ market, time, direction }: Props & { direction: Direction }) {
  const movers = moversOf(time, direction);
  const [shown, more] = useFirst(movers, 12);
  if (movers.length === 0) return <Nothing>No skill is {direction} by more than chance could explain.</Nothing>;
  return (
    <Figure
      long
      title={direction === "rising" ? "Rising skills" : "Falling skills"}
      note={`Share in ${stretch(time.early)} (${n(time.early.postings)}) and in ${stretch(time.late)} (${n(time.late.postings)}), with the change in points and its 95% interval. The strongest come first, and each chart has its own scale.`}
      csv={() => movers.flatMap((trend) => trendRows({ market, time }, trend))}
    >
      <div class="cards lines">
        {shown.map((trend) => (
          <article key={trend.skill}>
            <h4>{skillLabel(market, trend.skill)}</h4>
            <p>
              <Change time={time} trend={trend} />
            </p>
            <Line name={market.skills[trend.skill].label} time={time} postings={trend.postings} tone={direction} />
          </article>
        ))}
      </div>
      {more}
    </Figure>
  );
}

function OneSkill({ market, time }: Props) {
  const labelOf = ({ skill }: Trend) => market.skills[skill].label;
  const trends = time.trends.toSorted((a, b) => labelOf(a).localeCompare(labelOf(b), market.labels));
  const [skill, setSkill] = useState(0);
  const chosen = trends.findIndex((trend) => trend.skill === skill);
  const trend = trends[chosen];
  const bases = drawnPeriods(time).map((i) => time.periods[i].postings);
  const thin =
    bases.length < time.periods.length ? ` A ${time.unit} with under ${THINNEST} postings is not drawn.` : "";
  return (
    <Figure
      title={`Share over time: ${labelOf(trend)}`}
      note={`Share of each ${time.unit}'s postings, with its 95% interval; n\u00a0=\u00a0${count(Math.min(...bases))} to ${count(Math.max(...bases))}.${thin}`}
      csv={() => trendRows({ market, time }, trend)}
      controls={
        <Choice
          label="Skill"
          options={trends.map(labelOf)}
          chosen={chosen}
          onChoose={(place) => setSkill(trends[place].skill)}
        />
      }
    >
      <Line large name={labelOf(trend)} time={time} postings={trend.postings} tone={trend.direction ?? "steady"} />
      <p class="aside">
        From the early postings to the late ones, <Change time={time} trend={trend} />.{" "}
        {trend.direction ? `It is ${trend.direction}.` : "Among this many skills, chance could explain that."}
      </p>
    </Figure>
  );
}

const FALSE_TRENDS: Warning["code"][] = ["MIXED_VERSIONS", "SOURCE_MIX", "OCCUPATION_MIX", "SKILLS_PER_POSTING"];

/** These are told again wherever a trend is, since a page may be passed on alone. */
export const doubtsIn = (warnings: Warning[]): Warning[] => warnings.filter(({ code }) => FALSE_TRENDS.includes(code));

export function Trends({ market, warnings }: MarketProps & { warnings: Warning[] }) {
  const { time, dates } = market;
  if (!dates) return <Nothing>The postings have no dates, so there are no trends.</Nothing>;
  if (!time) return <Nothing>The dates cover one month only ({stretch(dates)}), so there are no trends.</Nothing>;
  return (
    <>
      <Warnings warnings={doubtsIn(warnings)} />
      <Movers market={market} time={time} direction="rising" />
      <Movers market={market} time={time} direction="falling" />
      <OneSkill market={market} time={time} />
    </>
  );
}
