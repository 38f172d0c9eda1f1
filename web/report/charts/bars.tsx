import type { ComponentChildren } from "preact";
import type { Quartiles } from "../../../src/corpus/report/summary.ts";
import { count, percent, ticks, width } from "../format.ts";

export type Row = { label: ComponentChildren; mark: ComponentChildren; values: string[] };

type TableProps = { heads: string[]; rows: Row[]; axis?: ComponentChildren };

/** A chart that is also a table: long labels wrap, it breaks between rows in print, and a screen reader can read it. */
const Rows = ({ heads: [first, ...heads], rows, axis }: TableProps) => (
  <table class="bars">
    <thead>
      <tr>
        <th scope="col">{first}</th>
        <td class="mark">{axis}</td>
        {heads.map((head, column) => (
          <th scope="col" class="value" key={column}>
            {head}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(({ label, mark, values }, row) => (
        <tr key={row}>
          <th scope="row">
            <div class="label">{label}</div>
          </th>
          <td class="mark">{mark}</td>
          {values.map((value, column) => (
            <td class="value" key={column}>
              {value}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

/** `parts` are stacked, in the tones of the chart unless the bar has its own. */
export type Bar = { label: ComponentChildren; parts: number[]; values: string[]; tones?: string[] };

type BarsProps = { heads: string[]; bars: Bar[]; tones?: string[]; full?: number };

export function Bars({ heads, bars, tones = ["main"], full }: BarsProps) {
  const longest = full ?? Math.max(...bars.map(({ parts }) => parts.reduce((a, b) => a + b)));
  const markOf = (bar: Bar) => (
    <div class="bar">
      {bar.parts.map(
        (part, i) => part > 0 && <i key={i} class={(bar.tones ?? tones)[i]} style={{ width: width(part, longest) }} />,
      )}
    </div>
  );
  return <Rows heads={heads} rows={bars.map((bar) => ({ ...bar, mark: markOf(bar) }))} />;
}

export type Part = { label: ComponentChildren; postings: number; muted?: boolean };

/** Postings, and their share of one base. */
export const Shares = ({ head, parts, base }: { head: string; parts: Part[]; base: number }) => (
  <Bars
    heads={[head, "Share", "Postings"]}
    bars={parts.map(({ label, postings, muted }) => ({
      label,
      parts: [postings],
      tones: muted ? ["muted"] : undefined,
      values: [percent(postings, base), count(postings)],
    }))}
  />
);

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

type RangesProps = {
  head: string;
  ranges: (Quartiles & { label: ComponentChildren })[];
  format: (value: number) => string;
  /** Drawn as a line through all rows. */
  overall?: number;
};

/** The middle half of each group, with its median. */
export function Ranges({ head, ranges, format, overall }: RangesProps) {
  const marks = ticks(Math.max(overall ?? 0, ...ranges.map(({ high }) => high)), 4);
  const at = (value: number) => width(value, marks[marks.length - 1]);
  const axis = (
    <div class="axis">
      {marks.map((mark) => (
        <span key={mark} style={{ left: at(mark) }}>
          {COMPACT.format(mark)}
        </span>
      ))}
    </div>
  );
  const rows = ranges.map(({ label, low, median, high, postings }) => ({
    label,
    values: [format(median), count(postings)],
    mark: (
      <div class="range" title={`${format(low)} to ${format(high)}`}>
        {overall !== undefined && <s style={{ left: at(overall) }} />}
        <i class="light" style={{ left: at(low), width: at(high - low) }} />
        <b style={{ left: at(median) }} />
      </div>
    ),
  }));
  return <Rows heads={[head, "Median", "n"]} rows={rows} axis={axis} />;
}
