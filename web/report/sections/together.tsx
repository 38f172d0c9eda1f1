import type { Pair } from "../../../src/corpus/report/summary.ts";
import { Bars } from "../charts/bars.tsx";
import { useFirst } from "../charts/controls.tsx";
import { Figure, Nothing } from "../charts/figure.tsx";
import { count, percent, share } from "../format.ts";
import { type MarketProps, n, shareCells, skillCells, skillLabel } from "./parts.tsx";

function Grid({ market }: MarketProps) {
  const { grid } = market.together;
  const others = grid.flatMap((row, a) => row.flatMap((both, b) => (a === b ? [] : [{ a, b, both, base: row[a] }])));
  const most = Math.max(...others.map(({ both, base }) => both / base)) || 1;
  function cell(part: number) {
    const depth = part / most;
    return { background: `rgb(31 90 140 / ${(depth * 0.95).toFixed(2)})`, color: depth > 0.65 ? "#fff" : undefined };
  }
  return (
    <Figure
      title="The most stated skills, side by side"
      note="Of the n postings that state the row's skill, the percentage that also state the column's. Columns are numbered as the rows are."
      csv={() =>
        others.map(({ a, b, both, base }) => ({
          ...skillCells(market, a),
          with_skill: market.skills[b].label,
          ...shareCells(both, base),
        }))
      }
    >
      <div class="scrolls">
        <table class="grid">
          <thead>
            <tr>
              <th scope="col">Skill</th>
              {grid.map((_, b) => (
                <th scope="col" key={b} title={market.skills[b].label}>
                  {b + 1}
                </th>
              ))}
              <th scope="col" class="value">
                n
              </th>
            </tr>
          </thead>
          <tbody>
            {grid.map((row, a) => (
              <tr key={a}>
                <th scope="row">
                  <span class="code">{a + 1} </span>
                  {skillLabel(market, a)}
                </th>
                {row.map((both, b) => (
                  <td key={b} style={a === b ? undefined : cell(both / row[a])}>
                    {a === b ? "·" : Math.round((100 * both) / row[a])}
                  </td>
                ))}
                <td class="value">{count(row[a])}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Figure>
  );
}

function Pairs({ market }: MarketProps) {
  const { together, skills, rows } = market;
  const [shown, more] = useFirst(together.pairs, 12);
  const liftOf = ({ skills: [a, b], postings }: Pair) =>
    (postings * rows.counted) / (skills[a].stated * skills[b].stated);
  if (shown.length === 0) return <Nothing>No two skills occur together more often than chance could explain.</Nothing>;
  return (
    <Figure
      title="The closest pairs"
      note={`Share of postings that state both skills, ${n(rows.counted)}, and how many times that is what chance would give. The pairs that are least often apart come first.`}
      csv={() =>
        together.pairs.map((pair) => ({
          ...skillCells(market, pair.skills[0]),
          with_skill: skills[pair.skills[1]].label,
          ...shareCells(pair.postings, rows.counted),
          lift: share(liftOf(pair)),
        }))
      }
    >
      <Bars
        heads={["Skills", "Share", "Postings", "× chance"]}
        bars={shown.map((pair) => ({
          label: (
            <>
              {skillLabel(market, pair.skills[0])} <span class="code">+</span> {skillLabel(market, pair.skills[1])}
            </>
          ),
          parts: [pair.postings],
          values: [percent(pair.postings, rows.counted), count(pair.postings), liftOf(pair).toFixed(1)],
        }))}
      />
      {more}
    </Figure>
  );
}

export const Together = ({ market }: MarketProps) => (
  <>
    <Pairs market={market} />
    {market.together.grid.length > 1 && <Grid market={market} />}
  </>
);
