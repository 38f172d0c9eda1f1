import { useEffect, useState } from "preact/hooks";
import type { AnalysisView } from "../../../src/server/analyse/analysis.ts";
import { count, counted } from "../../report/format.ts";
import { api, useAction, useLoad } from "../api.ts";
import { Heading, Problem } from "../parts.tsx";
import { Columns } from "./columns.tsx";
import { Files } from "./files.tsx";
import { Results } from "./results.tsx";

/** Milliseconds between looks at a run. */
const POLL = 400;

const timeLeft = (seconds: number): string =>
  seconds < 90 ? counted(Math.ceil(seconds), "second") : counted(Math.round(seconds / 60), "minute");

function Running({ analysis, onChange }: { analysis: AnalysisView; onChange: () => void }) {
  const { rows = 0, failed = 0, fraction = 0, seconds = 0 } = analysis.progress ?? {};
  const { run, error } = useAction();
  const isKnown = rows > 0 && fraction > 0;
  const facts = [
    counted(rows, "posting"),
    `${count(rows / seconds)} a second`,
    failed > 0 && `${count(failed)} failed`,
    isKnown && `about ${timeLeft((seconds * (1 - fraction)) / fraction)} left`,
  ];
  const cancel = () => api(`analyses/${analysis.id}/cancel`, { method: "POST" }).then(onChange);
  return (
    <>
      <Heading title={analysis.name} lead="You can leave this page. The work goes on while metier runs." />
      <Problem message={error} />
      <div class="card stack">
        {isKnown ? (
          <progress aria-label="Progress" value={fraction} />
        ) : (
          <progress key="unknown" aria-label="Progress" />
        )}
        <div class="row apart">
          <p class="tally">{rows > 0 ? facts.filter(Boolean).join(" · ") : "Reading the file…"}</p>
          <button type="button" class="button" onClick={() => run(cancel)}>
            Cancel
          </button>
        </div>
      </div>
    </>
  );
}

function OneFile({ id, tab }: { id: string; tab?: string }) {
  const [looks, setLooks] = useState(0);
  const refresh = () => setLooks((last) => last + 1);
  const loaded = useLoad((signal) => api<AnalysisView>(`analyses/${id}`, { signal }), [looks]);
  const { value: analysis, error } = loaded;
  useEffect(() => {
    const timer = analysis?.progress && !loaded.loading ? setTimeout(refresh, POLL) : undefined;
    return () => clearTimeout(timer);
  }, [loaded]);
  return (
    <>
      <a class="back" href="#/analyse">
        ‹ All files
      </a>
      <Problem message={error} />
      {analysis?.outcome ? (
        <Results analysis={analysis} outcome={analysis.outcome} tab={tab} onChange={refresh} />
      ) : analysis?.progress ? (
        <Running analysis={analysis} onChange={refresh} />
      ) : (
        analysis && <Columns key={JSON.stringify(analysis.preview)} analysis={analysis} onChange={refresh} />
      )}
    </>
  );
}

export const Analyse = ({ path: [id, tab] }: { path: string[] }) =>
  id ? <OneFile key={id} id={id} tab={tab} /> : <Files />;
