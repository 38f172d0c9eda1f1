import { useLayoutEffect, useRef } from "preact/hooks";
import type { AnalysisView, Code, Detail, Entry } from "../../../src/server/analyse/analysis.ts";
import { api, useAction, useLoad } from "../api.ts";
import { Problem } from "../parts.tsx";
import { chance, likeliest, Part, Skills, Terms } from "../posting/findings.tsx";
import { Legend, Marked } from "../posting/marked.tsx";
import { CodePicker } from "./code-picker.tsx";

type Props = { analysis: AnalysisView; entry: Entry; scheme: string; onChange: () => void; onClose: () => void };

/** One posting with its findings. Choosing a code saves it, and goes back to the table. */
export function PostingDialog({ analysis, entry, scheme, onChange, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const [base, row] = [`analyses/${analysis.id}`, `rows/${entry.place}`];
  const { value: detail, error } = useLoad((signal) => api<Detail>(`${base}/${row}`, { signal }), []);
  const codes = useLoad((signal) => api<Code[]>(`${base}/codes?${new URLSearchParams({ scheme })}`, { signal }), []);
  const { value: ranking = [] } = useLoad(
    async (signal) => detail && likeliest(detail.posting, scheme, analysis.settings, signal),
    [detail],
  );
  const saving = useAction();
  const correct = (code: string | null) =>
    saving.run(async () => {
      await api(`${base}/${row}`, { method: "PUT", body: { scheme, code } });
      onChange();
      dialog.current?.close();
    });

  const record = detail && "occupations" in detail.record ? detail.record : undefined;
  const [own, correction] = [record?.occupations[scheme], detail?.corrections[scheme]];
  return (
    <dialog ref={dialog} class="posting" aria-labelledby="posting-title" onClose={onClose}>
      <div class="split">
        <div>
          <Problem message={saving.error ?? error ?? codes.error ?? entry.error} />
          {!entry.error && (
            <Part title={`Occupation · ${scheme}`}>
              {correction && (
                <p>
                  <b>{correction.code}</b> {correction.label} <span class="badge">corrected</span>
                </p>
              )}
              <p class={correction ? "soft" : undefined}>
                {record &&
                  (own ? `metier says ${own.code} ${own.label} (${chance(own.confidence)})` : "metier gives no code")}
              </p>
              <CodePicker codes={codes.value ?? []} ranking={ranking} onPick={correct} />
              {correction && (
                <button type="button" class="plain" onClick={() => correct(null)}>
                  Undo the correction
                </button>
              )}
            </Part>
          )}
          {record && <Skills record={record} />}
          {record && <Terms record={record} />}
        </div>
        <article class="stack">
          <div class="row apart">
            <h2 id="posting-title">{entry.title ?? "No title"}</h2>
            <button type="button" class="button small" onClick={() => dialog.current?.close()}>
              Close <kbd>Esc</kbd>
            </button>
          </div>
          <p class="soft">
            {[`Id ${entry.id}`, entry.company, entry.location, record?.date].filter(Boolean).join(" · ")}
          </p>
          <Legend marks={detail?.shown.marks ?? []} />
          <p class="prose">{detail && <Marked {...detail.shown} />}</p>
        </article>
      </div>
    </dialog>
  );
}
