import { useState } from "preact/hooks";
import type { Summary } from "../../../src/corpus/report/summary.ts";
import type { AnalysisView, Outcome } from "../../../src/server/analyse/analysis.ts";
import { count, counted } from "../../report/format.ts";
import { Report } from "../../report/report.tsx";
import { api, download, useAction, useLoad } from "../api.ts";
import { Heading, Problem } from "../parts.tsx";
import { inAnalyseTerms } from "../wording.ts";
import { asOptions, Select } from "./select.tsx";
import { Table } from "./table.tsx";

/** The report's links to its sections would otherwise leave this page's address. */
function jumpToSection(event: MouseEvent): void {
  const target = (event.target as Element).closest("a[href^='#']")?.getAttribute("href");
  const section = target && document.getElementById(target.slice(1));
  if (!section) return;
  event.preventDefault();
  section.tabIndex = -1;
  section.scrollIntoView();
  section.focus({ preventScroll: true });
}

const reworded = (summary: Summary): Summary => ({
  ...summary,
  warnings: summary.warnings.map((warning) => ({ ...warning, message: inAnalyseTerms(warning.message) })),
});

function Charts({ id, query }: { id: string; query: URLSearchParams }) {
  const { value, error, loading } = useLoad(
    (signal) => api<Summary>(`analyses/${id}/summary?${query}`, { signal }),
    [`${query}`],
  );
  if (error) return <Problem message={error} />;
  return (
    <div class="card charts" onClickCapture={jumpToSection}>
      {value && !loading ? (
        <Report summary={reworded(value)} />
      ) : (
        <p class="empty" role="status">
          Counting…
        </p>
      )}
    </div>
  );
}

type Props = { analysis: AnalysisView; outcome: Outcome; tab?: string; onChange: () => void };

export function Results({ analysis, outcome, tab, onChange }: Props) {
  const { id, name, corrected } = analysis;
  const [scheme, setScheme] = useState(outcome.schemes.at(-1) ?? "isco-08");
  const [taxonomy, setTaxonomy] = useState(outcome.taxonomies[0]);
  const { run, busy, error } = useAction();
  const isCharts = tab === "charts";
  const save = (format: string) =>
    busy ||
    run(() =>
      download(`analyses/${id}/download?format=${format}`, `${name.replace(/\.\w+(\.gz)?$/, "")}-metier.${format}`),
    );
  const facts = [
    counted(outcome.rows, "posting"),
    outcome.failed > 0 && `${count(outcome.failed)} failed`,
    corrected > 0 && `${count(corrected)} corrected`,
  ];
  return (
    <>
      <Heading title={name} lead={facts.filter(Boolean).join(" · ")}>
        <span class="soft" role="status">
          {busy && "Writing the file…"}
        </span>
        <button type="button" class="button" aria-disabled={busy} onClick={() => save("csv")}>
          Download CSV
        </button>
        <button type="button" class="button primary" aria-disabled={busy} onClick={() => save("xlsx")}>
          Download Excel
        </button>
      </Heading>
      <Problem message={error} />
      {outcome.notices.length > 0 && (
        <details class="notice">
          <summary>{counted(outcome.notices.length, "note")} on reading the file</summary>
          {outcome.notices.map((notice) => (
            <p key={notice}>{inAnalyseTerms(notice)}</p>
          ))}
        </details>
      )}
      <div class="row apart">
        <nav class="tabs" aria-label="Views">
          <a href={`#/analyse/${id}`} aria-current={isCharts ? undefined : "page"}>
            Postings
          </a>
          <a href={`#/analyse/${id}/charts`} aria-current={isCharts ? "page" : undefined}>
            Charts
          </a>
        </nav>
        <div class="row">
          {outcome.schemes.length > 1 && (
            <Select
              label="Occupation scheme"
              value={scheme}
              options={asOptions(outcome.schemes)}
              onChange={setScheme}
            />
          )}
          {isCharts && outcome.taxonomies.length > 1 && (
            <Select
              label="Skill taxonomy"
              value={taxonomy}
              options={asOptions(outcome.taxonomies)}
              onChange={setTaxonomy}
            />
          )}
        </div>
      </div>
      {isCharts && <Charts id={id} query={new URLSearchParams({ scheme, taxonomy })} />}
      <div hidden={isCharts}>
        <Table analysis={analysis} languages={outcome.languages} scheme={scheme} onChange={onChange} />
      </div>
    </>
  );
}
