import { intervalOf } from "../../../src/corpus/report/statistics.ts";
import { SMALLEST_GROUP } from "../../../src/corpus/report/summary.ts";
import { Bars, Shares } from "../charts/bars.tsx";
import { useFirst } from "../charts/controls.tsx";
import { Figure, Legend, Nothing } from "../charts/figure.tsx";
import { count, percent, share } from "../format.ts";
import { type MarketProps, n, shareCells, skillCells, skillLabel } from "./parts.tsx";

const placed = ({ market }: MarketProps) => market.skills.map((skill, place) => ({ ...skill, place }));

function TopSkills({ market }: MarketProps) {
  const base = market.rows.counted;
  const skills = placed({ market }).filter(({ stated }) => stated > 0);
  const [shown, more] = useFirst(skills, 20);
  return (
    <Figure
      title="Most stated skills"
      note={`Share of postings that state the skill, ${n(base)}. Skills are those of the taxonomy “${market.taxonomy}”.`}
      csv={() => skills.map(({ place, stated }) => ({ ...skillCells(market, place), ...shareCells(stated, base) }))}
    >
      <Shares
        head="Skill"
        base={base}
        parts={shown.map(({ place, stated }) => ({ label: skillLabel(market, place), postings: stated }))}
      />
      {more}
    </Figure>
  );
}

const NEEDS: [string, string][] = [
  ["main", "Required"],
  ["accent", "Preferred"],
  ["muted", "Not said"],
];

function Needs({ market, title, skills }: MarketProps & { title: string; skills: ReturnType<typeof placed> }) {
  const [shown, more] = useFirst(skills, 12);
  return (
    <Figure
      title={title}
      note="Share of the n postings that state the skill."
      csv={() =>
        skills.map(({ place, stated, required, preferred }) => ({
          ...skillCells(market, place),
          stated,
          required,
          preferred,
          not_said: stated - required - preferred,
        }))
      }
    >
      <Legend items={NEEDS} />
      <Bars
        heads={["Skill", "Req.", "Pref.", "n"]}
        tones={NEEDS.map(([tone]) => tone)}
        bars={shown.map(({ place, stated, required, preferred }) => ({
          label: skillLabel(market, place),
          parts: [required, preferred, stated - required - preferred].map((part) => part / stated),
          values: [percent(required, stated), percent(preferred, stated), count(stated)],
        }))}
      />
      {more}
    </Figure>
  );
}

function RequiredOrPreferred({ market }: MarketProps) {
  const skills = placed({ market }).filter(({ stated }) => stated > 0);
  if (!skills.some(({ required, preferred }) => required + preferred > 0)) {
    return <Nothing>No posting says whether a skill is required or preferred.</Nothing>;
  }
  // The lower bound keeps the luck of small counts from leading the list.
  const sureShare = ({ preferred, stated }: (typeof skills)[number]) => intervalOf([preferred, stated])[0];
  const optional = skills
    .filter(({ stated, preferred }) => stated >= 20 && preferred >= SMALLEST_GROUP)
    .sort((a, b) => sureShare(b) - sureShare(a));
  return (
    <>
      <Needs market={market} title="Required against preferred" skills={skills} />
      {optional.length > 0 && (
        <Needs market={market} title="Skills that are most often only preferred" skills={optional} />
      )}
    </>
  );
}

function StatedOrImplied({ market }: MarketProps) {
  const base = market.rows.counted;
  const skills = placed({ market }).sort((a, b) => b.stated + b.implied - a.stated - a.implied);
  const [shown, more] = useFirst(skills, 15);
  if (!skills.some(({ implied }) => implied > 0)) {
    return <Nothing>The records hold no implied skills, so there is nothing to set against the stated ones.</Nothing>;
  }
  return (
    <Figure
      title="Stated against implied"
      note={`Share of postings, ${n(base)}. An implied skill is a model's estimate of what a job calls for without saying so; it counts in no other chart.`}
      csv={() =>
        skills.map(({ place, stated, implied }) => ({
          ...skillCells(market, place),
          stated,
          implied,
          base,
          stated_share: share(stated, base),
          implied_share: share(implied, base),
        }))
      }
    >
      <Legend
        items={[
          ["main", "Stated"],
          ["light", "Implied"],
        ]}
      />
      <Bars
        heads={["Skill", "Stated", "Implied"]}
        tones={["main", "light"]}
        bars={shown.map(({ place, stated, implied }) => ({
          label: skillLabel(market, place),
          parts: [stated, implied],
          values: [percent(stated, base), percent(implied, base)],
        }))}
      />
      {more}
    </Figure>
  );
}

export const Skills = ({ market }: MarketProps) => (
  <>
    <TopSkills market={market} />
    <RequiredOrPreferred market={market} />
    <StatedOrImplied market={market} />
  </>
);
