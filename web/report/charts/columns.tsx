import { percent, width } from "../format.ts";

/** A distribution over a few ordered bins. */
export function Histogram({ bins, counts }: { bins: string[]; counts: number[] }) {
  const [all, most] = [counts.reduce((a, b) => a + b), Math.max(...counts)];
  return (
    <ol class="histogram">
      {bins.map((bin, i) => (
        <li key={bin}>
          <div>
            <i class="main" style={{ height: width(counts[i], most) }}>
              <span>{counts[i] > 0 && percent(counts[i], all)}</span>
            </i>
          </div>
          {bin}
        </li>
      ))}
    </ol>
  );
}

const NAMED_PERIODS = 12;

/** The parts of each period, as shares of it. */
export const Mix = ({ periods, parts }: { periods: { name: string; postings: number }[]; parts: number[][] }) => (
  <div class="mix">
    <ol>
      {periods.map(({ name, postings }, period) => (
        <li key={name} title={`${name}: n = ${postings}`}>
          {parts.map((part, i) => (
            <i key={i} class={`series-${i}`} style={{ height: width(part[period], postings) }} />
          ))}
        </li>
      ))}
    </ol>
    <p class={periods.length <= NAMED_PERIODS ? "each" : undefined}>
      {periods
        .filter((_, i) => periods.length <= NAMED_PERIODS || i === 0 || i === periods.length - 1)
        .map(({ name }) => (
          <span key={name}>{name}</span>
        ))}
    </p>
  </div>
);
