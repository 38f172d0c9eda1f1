import type { Count, Time } from "../../../src/corpus/report/summary.ts";
import { Shares } from "../charts/bars.tsx";
import { Histogram, Mix } from "../charts/columns.tsx";
import { Label, useFirst } from "../charts/controls.tsx";
import { Figure, Legend } from "../charts/figure.tsx";
import { fileName, share } from "../format.ts";
import { type MarketProps, n, shareCells } from "./parts.tsx";

const LANGUAGES = new Map([
  ["en", "English"],
  ["de", "German"],
  ["nl", "Dutch"],
  ["zh", "Chinese"],
  ["unknown", "Not recognised"],
]);

type CountsProps = {
  title: string;
  head: string;
  note?: string;
  counts: (Count & { muted?: boolean })[];
  base: number;
  nameOf?: (name: string) => string;
};

function Counts({ title, head, note = "", counts, base, nameOf = (name) => name }: CountsProps) {
  const [shown, more] = useFirst(counts, 8);
  if (base === 0) return null;
  return (
    <Figure
      title={title}
      note={`${n(base)}. ${note}`}
      csv={() => counts.map(({ name, postings }) => ({ [head.toLowerCase()]: name, ...shareCells(postings, base) }))}
    >
      <Shares
        head={head}
        base={base}
        parts={shown.map((count) => ({ ...count, label: <Label text={nameOf(count.name)} /> }))}
      />
      {more}
    </Figure>
  );
}

function Confidence({ of, tenths }: { of: string; tenths: number[] }) {
  const base = tenths.reduce((a, b) => a + b);
  if (base === 0) return null;
  const first = Math.min(
    5,
    tenths.findIndex((count) => count > 0),
  );
  return (
    <Figure
      title={`Confidence of ${of}`}
      note={`Share of ${of} from each confidence up to the next, ${n(base)}.`}
      csv={() =>
        tenths.map((count, i) => ({
          confidence_from: i / 10,
          confidence_to: (i + 1) / 10,
          count,
          base,
          share: share(count, base),
        }))
      }
    >
      <Histogram bins={tenths.map((_, i) => (i / 10).toFixed(1)).slice(first)} counts={tenths.slice(first)} />
    </Figure>
  );
}

const Sources = ({ time: { sources, periods, unit } }: { time: Time }) => (
  <Figure
    title="Source files over time"
    note={`Share of each ${unit} that has postings, ${n(periods.reduce((sum, { postings }) => sum + postings, 0))} in all. A change in this mix can look like a trend.`}
    csv={() =>
      sources.flatMap(({ name, postings }) =>
        periods.map((period, i) => ({ file: name, [unit]: period.name, ...shareCells(postings[i], period.postings) })),
      )
    }
  >
    <Legend items={sources.map(({ name }, i) => [`series-${i}`, fileName(name)])} />
    <Mix periods={periods} parts={sources.map(({ postings }) => postings)} />
  </Figure>
);

export function Quality({ market }: MarketProps) {
  const { rows, codedAt, confidence, time, files, versions } = market;
  const base = rows.counted;
  const leftOut = [
    { name: "Duplicates", postings: rows.duplicate },
    { name: "Without a text", postings: rows.noText },
    { name: "Failed or set aside", postings: rows.failed },
    ...(rows.unreadable > 0 ? [{ name: "Unreadable", postings: rows.unreadable }] : []),
  ];
  const levels = codedAt.map((postings, level) => ({
    name: level ? `Level ${level}` : "No code",
    postings,
    muted: !level,
  }));
  return (
    <>
      <div class="two">
        <Counts
          title="Rows read"
          head="Row"
          note={market.duplicatesMarked ? "Only the counted ones are in the charts." : "Duplicates were not marked."}
          base={Object.values(rows).reduce((a, b) => a + b)}
          counts={[{ name: "Counted", postings: base }, ...leftOut.map((count) => ({ ...count, muted: true }))]}
        />
        <Counts
          title="Depth of occupation codes"
          head="Code"
          note="A code is as deep as the coder is sure."
          base={base}
          counts={levels.reverse()}
        />
        <Counts
          title="Languages"
          head="Language"
          base={base}
          counts={market.languages}
          nameOf={(name) => LANGUAGES.get(name) ?? name}
        />
        <Counts
          title="What postings give"
          head="Field"
          note="The rest are silent, or were not understood."
          base={base}
          counts={[
            { name: "A skill", postings: market.withSkills },
            { name: "A date", postings: market.dates?.postings ?? 0 },
            { name: "Pay", postings: market.pay.periods.reduce((sum, { postings }) => sum + postings, 0) },
            { name: "Education", postings: market.education.reduce((a, b) => a + b) },
            { name: "Experience", postings: market.years.reduce((a, b) => a + b) },
          ]}
        />
        <Confidence of="occupation codes" tenths={confidence.occupations} />
        <Confidence of="stated skills" tenths={confidence.skills} />
        <Counts title="Source files" head="File" base={base} counts={files} nameOf={fileName} />
        <Counts
          title="Versions of the records"
          head="Version"
          note="A version stands for models, taxonomies and options."
          base={base}
          counts={versions}
        />
      </div>
      {time && time.sources.length > 1 && <Sources time={time} />}
    </>
  );
}
