import type { Summary } from "../../../src/corpus/report/summary.ts";
import { count, listed, money, percent, stretch } from "../format.ts";
import { type MarketProps, n, tellingGroups, Warnings } from "./parts.tsx";
import { doubtsIn, moversOf } from "./trends.tsx";

const Facts = ({ facts }: { facts: [value: string, name: string][] }) => (
  <dl class="facts">
    {facts.map(([value, name]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

type Props = MarketProps & { isDoubtful: boolean };

function findingsOf({ market, isDoubtful }: Props): [topic: string, finding: string][] {
  const { rows, skills, time, pay, education } = market;
  const withShare = (label: string, postings: number) => `${label} (${percent(postings, rows.counted)})`;
  const groups = tellingGroups(market)
    .slice(0, 3)
    .map(({ label, postings }) => withShare(label, postings));
  const top = skills
    .filter(({ stated }) => stated > 0)
    .slice(0, 5)
    .map(({ label, stated }) => withShare(label, stated));
  const [rising, falling] = (["rising", "falling"] as const).map((direction) =>
    time
      ? moversOf(time, direction)
          .slice(0, 5)
          .map(
            ({ skill, early, late }) =>
              `${skills[skill].label} (${percent(early, time.early.postings)} to ${percent(late, time.late.postings)})`,
          )
      : [],
  );
  const medians = pay.currencies
    .filter(({ all }) => all.postings >= 20)
    .slice(0, 3)
    .map(({ currency, all }) => `${currency}\u00a0${money(all.median)} (${n(all.postings)})`);
  const [named, degree] = [education, education.slice(6)].map((levels) => levels.reduce((a, b) => a + b));
  const findings: [string, string][] = [
    ["Largest occupations", groups.join("; ")],
    ["Most stated skills", listed(top)],
    [isDoubtful ? "Seemingly rising" : "Rising", listed(rising)],
    [isDoubtful ? "Seemingly falling" : "Falling", listed(falling)],
    ["Median pay a year", listed(medians)],
    [
      "Education",
      named
        ? `${percent(degree, named)} of the postings that name a level ask for a bachelor's degree or more (${n(named)})`
        : "",
    ],
  ];
  return findings.filter(([, finding]) => finding);
}

function MarketOverview({ market, isDoubtful }: Props) {
  const { rows, codedAt, distinctSkills, pay, time } = market;
  const withPay = pay.currencies.reduce((sum, { all }) => sum + all.postings, 0);
  return (
    <>
      <Facts
        facts={[
          [count(rows.counted), "postings counted"],
          [count(distinctSkills), "different skills stated"],
          [percent(rows.counted - codedAt[0], rows.counted), "have an occupation code"],
          [percent(withPay, rows.counted), "state their pay"],
        ]}
      />
      <dl class="findings">
        {findingsOf({ market, isDoubtful }).map(([topic, finding]) => (
          <div key={topic}>
            <dt>{topic}</dt>
            <dd>{finding}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">
        Shares are of the postings that have a text and are no duplicates ({n(rows.counted)}).
        {time &&
          ` Changes compare ${stretch(time.early)} (${n(time.early.postings)}) with ${stretch(time.late)} (${n(time.late.postings)}).`}
      </p>
    </>
  );
}

export function Overview({ summary: { market, classes, warnings } }: { summary: Summary }) {
  const sizes = classes?.largest.map(({ postings }) => postings) ?? [];
  return (
    <section id="overview">
      {market && market.rows.counted > 0 && (
        <MarketOverview market={market} isDoubtful={doubtsIn(warnings).length > 0} />
      )}
      {!market && classes && (
        <Facts
          facts={[
            [count(classes.postings), "labelled postings"],
            [count(classes.count), "classes"],
            [percent(sizes[0] ?? 0, classes.postings), "are in the largest class"],
            [count(classes.count - sizes.filter((size) => size >= 10).length), "classes have under 10"],
          ]}
        />
      )}
      <Warnings warnings={warnings} />
    </section>
  );
}
