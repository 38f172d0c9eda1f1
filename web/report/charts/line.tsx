import { intervalOf } from "../../../src/corpus/report/statistics.ts";
import type { Time } from "../../../src/corpus/report/summary.ts";
import { count, percent, ticks } from "../format.ts";

type Props = { name: string; time: Time; postings: number[]; tone: string; large?: boolean };

/** A share of fewer postings than this is mostly noise. */
export const THINNEST = 20;

/** The places of the periods that are drawn. */
export function drawnPeriods({ periods }: Time): number[] {
  const all = [...periods.keys()];
  const filled = all.filter((i) => periods[i].postings >= THINNEST);
  return filled.length >= 2 ? filled : all;
}

/** A skill's share over time, with its 95% interval. The line is dotted over a gap in the dates. */
export function Line({ name, time, postings, tone, large }: Props) {
  const [wide, high, left, right, top, bottom] = large ? [860, 250, 44, 30, 10, 26] : [210, 104, 34, 6, 7, 19];
  const spots = drawnPeriods(time).map((i) => {
    const { name, step, postings: base } = time.periods[i];
    return { name, step, base, share: postings[i] / base, interval: intervalOf([postings[i], base]) };
  });
  const [first, last] = [spots[0], spots[spots.length - 1]];
  const marks = ticks(Math.max(...spots.map(({ interval }) => interval[1])), large ? 6 : 4);
  const x = (step: number) => left + ((step - first.step) / (last.step - first.step)) * (wide - left - right);
  const y = (share: number) => high - bottom - (share / marks[marks.length - 1]) * (high - top - bottom);
  const at = (step: number, share: number) => `${x(step).toFixed(1)},${y(share).toFixed(1)}`;
  const starts = [...spots.keys()].filter((i) => spots[i - 1]?.step !== spots[i].step - 1);
  const runs = starts.map((start, i) => spots.slice(start, starts[i + 1]));
  const alone = new Set(runs.filter((run) => run.length === 1).flat());
  const named = large ? spots.slice(0, 1) : [first, last];
  for (const spot of large ? spots : []) if (x(spot.step) - x(named[named.length - 1].step) > 80) named.push(spot);
  const story = `${name}: ${percent(first.share)} in ${first.name}, ${percent(last.share)} in ${last.name}`;
  return (
    <svg class={`line ${tone}`} viewBox={`0 0 ${wide} ${high}`} role="img" aria-label={story}>
      {marks.map((mark) => (
        <g key={mark}>
          <line x1={left} x2={wide - right} y1={y(mark)} y2={y(mark)} />
          <text x={left - 5} y={y(mark) + 3.5} text-anchor="end">{`${Number((100 * mark).toPrecision(3))}%`}</text>
        </g>
      ))}
      {named.map((spot) => (
        <text
          key={spot.name}
          x={x(spot.step)}
          y={high - 5}
          text-anchor={large ? "middle" : spot === first ? "start" : "end"}
        >
          {spot.name}
        </text>
      ))}
      {runs.length > 1 && <polyline class="gap" points={spots.map(({ step, share }) => at(step, share)).join(" ")} />}
      {runs.map((run) => {
        const [lower, upper] = [0, 1].map((side) => run.map(({ step, interval }) => at(step, interval[side])));
        return (
          <g key={run[0].name}>
            <polygon class={run.length === 1 ? "alone" : undefined} points={[...upper, ...lower.reverse()].join(" ")} />
            <polyline points={run.map(({ step, share }) => at(step, share)).join(" ")} />
          </g>
        );
      })}
      {spots
        .filter((spot) => large || alone.has(spot) || spot === last)
        .map(({ name, step, share, base }) => (
          <circle key={name} cx={x(step)} cy={y(share)} r={large ? 3 : 2.4}>
            <title>{`${name}: ${percent(share)} of ${count(base)}`}</title>
          </circle>
        ))}
    </svg>
  );
}
