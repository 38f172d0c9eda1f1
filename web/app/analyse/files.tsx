import type { AnalysisView } from "../../../src/server/analyse/analysis.ts";
import { counted } from "../../report/format.ts";
import { api, upload, useAction, useLoad } from "../api.ts";
import { DropZone, Heading, Problem } from "../parts.tsx";
import { goTo } from "../route.ts";
import { inAnalyseTerms } from "../wording.ts";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function stateOf({ outcome, progress, error }: AnalysisView): string {
  if (outcome) return counted(outcome.rows, "posting");
  return progress ? "Running" : error ? "Failed" : "Columns to confirm";
}

export function Files() {
  const [adding, removing] = [useAction(), useAction()];
  const { value: analyses = [], error } = useLoad(
    (signal) => api<AnalysisView[]>("analyses", { signal }),
    [removing.busy],
  );
  const add = (files: File[]) =>
    adding.run(async () => {
      if (files.length > 1) throw new Error("Drop one file at a time.");
      goTo("analyse", (await upload<AnalysisView>("analyses", files[0])).id);
    });
  const remove = ({ id, name }: AnalysisView) =>
    confirm(`Delete ${name}, with its results and corrections?`) &&
    removing.run(() => api(`analyses/${id}`, { method: "DELETE" }));
  return (
    <>
      <Heading
        title="Analyse a file"
        lead="Code a file of postings, check the codes, and take home a workbook and charts."
      />
      <Problem message={inAnalyseTerms(adding.error ?? removing.error ?? error)} />
      <DropZone
        title={adding.busy ? "Reading the file…" : "Drop a file here, or choose one"}
        hint="Excel, CSV, JSON, JSON Lines, Parquet, XML, HTML or text, also gzipped"
        onFiles={add}
      />
      {analyses.length > 0 && (
        <div class="card scroller">
          <table class="listing">
            <thead>
              <tr>
                <th>Earlier files</th>
                <th>Added</th>
                <th>State</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {analyses.map((analysis) => (
                <tr key={analysis.id}>
                  <td>
                    <a href={`#/analyse/${analysis.id}`}>{analysis.name}</a>
                  </td>
                  <td>{WHEN.format(new Date(analysis.created))}</td>
                  <td>{stateOf(analysis)}</td>
                  <td class="last">
                    <button
                      type="button"
                      class="plain"
                      aria-label={`Delete ${analysis.name}`}
                      onClick={() => remove(analysis)}
                    >
                      Delete
                    </button>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </>
  );
}
