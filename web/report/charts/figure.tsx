import type { ComponentChildren } from "preact";
import { csvHeader, csvText } from "../../../src/files/csv-writer.ts";
import type { Cell } from "../../../src/files/table.ts";

export type CsvRow = Record<string, Cell>;

type Props = {
  title: string;
  /** What is counted, and its n. */
  note: ComponentChildren;
  /** The numbers behind the chart, also those that it has no room for. */
  csv: () => CsvRow[];
  controls?: ComponentChildren;
  /** Lets it run over several printed pages. */
  long?: boolean;
  children: ComponentChildren;
};

function saveCsv(title: string, rows: CsvRow[]): void {
  const chunks = [csvHeader(Object.keys(rows[0] ?? {}), "csv"), csvText(rows.map(Object.values), "csv")];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(chunks, { type: "text/csv" }));
  link.download = `${title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-")
    .slice(0, 80)}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const Figure = ({ title, note, csv, controls, long, children }: Props) => (
  <figure class={long ? "long" : undefined}>
    <figcaption>
      <h3>{title}</h3>
      <button type="button" class="csv" aria-label={`Save as CSV: ${title}`} onClick={() => saveCsv(title, csv())}>
        CSV
      </button>
      <p>{note}</p>
    </figcaption>
    {controls && <div class="controls">{controls}</div>}
    {children}
  </figure>
);

/** Says why there is no chart. */
export const Nothing = ({ children }: { children: ComponentChildren }) => <p class="nothing">{children}</p>;

export const Legend = ({ items }: { items: [tone: string, name: string][] }) => (
  <ul class="legend">
    {items.map(([tone, name]) => (
      <li key={tone}>
        <i class={tone} />
        {name}
      </li>
    ))}
  </ul>
);
