import { SMALLEST_GROUP } from "../../../src/corpus/report/summary.ts";
import { Bars, Shares } from "../charts/bars.tsx";
import { Label, useFirst } from "../charts/controls.tsx";
import { Figure, Nothing } from "../charts/figure.tsx";
import { count, percent, share } from "../format.ts";
import { type MarketProps, n, occupationCells, occupationLabel, shareCells, tellingGroups } from "./parts.tsx";

export const LEVELS = [
  "No schooling",
  "Primary",
  "Lower secondary",
  "Upper secondary",
  "Post-secondary",
  "Short-cycle tertiary",
  "Bachelor's",
  "Master's",
  "Doctorate",
];

const YEARS: [name: string, from: number, before: number][] = [
  ["Under 1 year", 0, 1],
  ["1 year", 1, 2],
  ["2 years", 2, 3],
  ["3 or 4 years", 3, 5],
  ["5 to 9 years", 5, 10],
  ["10 years or more", 10, 11],
];

type Band = { name: string; code?: string; postings: number };

function Bands({ title, head, bands, all }: { title: string; head: string; bands: Band[]; all: number }) {
  const base = bands.reduce((sum, { postings }) => sum + postings, 0);
  if (base === 0) return <Nothing>No posting names the {title.toLowerCase()}.</Nothing>;
  return (
    <Figure
      title={title}
      note={`Share of the postings that name it, ${n(base)}; that is ${percent(base, all)} of all.`}
      csv={() =>
        bands.map(({ name, code, postings }) => ({
          ...(code && { isced: code }),
          least: name,
          ...shareCells(postings, base),
        }))
      }
    >
      <Shares
        head={head}
        base={base}
        parts={bands.map(({ name, code, postings }) => ({ label: <Label text={name} code={code} />, postings }))}
      />
    </Figure>
  );
}

function ByOccupation({ market }: MarketProps) {
  const isEnough = (postings = 0) => postings >= SMALLEST_GROUP;
  const [shown, more] = useFirst(
    tellingGroups(market).filter(({ education, years }) => isEnough(education.postings) || isEnough(years?.postings)),
    12,
  );
  if (shown.length === 0) return null;
  return (
    <Figure
      title="Education and experience by occupation"
      note="Of the n postings that name a level, the share that ask for a bachelor's degree or more; of the n that name years of experience, the median."
      csv={() =>
        market.occupations.map(({ education: { degree, postings }, years, ...group }) => ({
          ...occupationCells(group),
          degree_postings: degree,
          degree_base: postings,
          degree_share: share(degree, postings),
          years_median: years?.median ?? null,
          years_base: years?.postings ?? 0,
        }))
      }
    >
      <Bars
        heads={["Occupation", "Degree", "n", "Years", "n"]}
        full={1}
        bars={shown.map(({ education: { degree, postings }, years, ...group }) => ({
          label: occupationLabel(market, group),
          parts: [isEnough(postings) ? degree / postings : 0],
          values: [
            isEnough(postings) ? percent(degree, postings) : "–",
            count(postings),
            years && isEnough(years.postings) ? years.median.toFixed(1) : "–",
            count(years?.postings ?? 0),
          ],
        }))}
      />
      {more}
    </Figure>
  );
}

export function Demands({ market }: MarketProps) {
  const { education, years, rows } = market;
  const levels = LEVELS.map((name, level) => ({ name, code: String(level), postings: education[level] }));
  const bands = YEARS.map(([name, from, before]) => ({
    name,
    postings: years.slice(from, before).reduce((a, b) => a + b),
  }));
  return (
    <>
      <div class="two">
        <Bands
          title="Education required"
          head="ISCED level"
          bands={levels.filter(({ postings }) => postings > 0)}
          all={rows.counted}
        />
        <Bands title="Experience required" head="At least" bands={bands} all={rows.counted} />
      </div>
      <ByOccupation market={market} />
    </>
  );
}
