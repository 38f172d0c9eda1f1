import { useState } from "preact/hooks";
import type { AnalysisView, Field, Settings } from "../../../src/server/analyse/analysis.ts";
import { api, useAction } from "../api.ts";
import { useChoices } from "../choices.ts";
import { Heading, Problem } from "../parts.tsx";
import { languageName } from "../posting/findings.tsx";
import { FIELD_NAMES, inAnalyseTerms } from "../wording.ts";
import { asOptions, Select } from "./select.tsx";

const FIELDS = Object.keys(FIELD_NAMES) as Field[];
const ENCODINGS = ["utf-8", "utf-16le", "windows-1252", "macintosh", "gb18030", "big5"];

const Check = ({ label, checked, onChange }: { label: string; checked: boolean; onChange: (on: boolean) => void }) => (
  <label class="row">
    <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
    {label}
  </label>
);

export function Columns({ analysis, onChange }: { analysis: AnalysisView; onChange: () => void }) {
  const { id, name, preview } = analysis;
  const [choices] = useChoices();
  const [settings, setSettings] = useState(analysis.settings);
  const [keeps, setKeeps] = useState(settings.keep?.length !== 0);
  const { run, busy, error } = useAction();
  const names = preview.columns.map((column) => column.name).filter(Boolean);

  const change = (part: Partial<Settings>) => setSettings((last) => ({ ...last, ...part }));
  const columnOf = (field: Field) => (field in settings.columns ? settings.columns[field] : preview.found[field]) ?? "";
  /** Another sheet or encoding has other columns. */
  function reread(part: Partial<Settings>) {
    const body = { ...settings, ...part, columns: {}, keep: undefined };
    setSettings(body);
    run(() => api(`analyses/${id}/preview`, { body }).then(onChange));
  }
  function start(event: Event) {
    event.preventDefault();
    const used = FIELDS.filter((field) => field !== "salary").map(columnOf);
    const isOwn = (column: string) => !used.includes(column) && !names.some((other) => other.startsWith(`${column}.`));
    // The reader guesses anew around a named column, so after any change all are named as they are shown.
    const isChanged = Object.keys(settings.columns).length > 0;
    const shown = FIELDS.filter((field) => field !== "salary" || field in settings.columns);
    const columns = Object.fromEntries(isChanged ? shown.map((field) => [field, columnOf(field) || null]) : []);
    const body = { ...settings, ...choices, columns, keep: keeps ? names.filter(isOwn) : [] };
    run(() => api(`analyses/${id}/run`, { body }).then(onChange));
  }
  const isReady = columnOf("title") || columnOf("text");

  return (
    <form class="stack" onSubmit={start}>
      <Heading title={name} lead="Confirm which column holds what. A title or a text is enough.">
        <button type="submit" class="button primary" disabled={busy || !isReady}>
          Start the analysis
        </button>
      </Heading>
      <Problem message={inAnalyseTerms(error ?? analysis.error)} />
      {preview.notices.map((notice) => (
        <p key={notice} class="notice">
          {inAnalyseTerms(notice)}
        </p>
      ))}
      <div class="split wide">
        <div class="card">
          {FIELDS.map((field) => (
            <div key={field} class="mapping">
              <Select
                label={FIELD_NAMES[field]}
                value={columnOf(field)}
                options={[["", field === "id" ? "Number the rows" : "No column"], ...asOptions(names)]}
                onChange={(column) => change({ columns: { ...settings.columns, [field]: column || null } })}
              />
              <ul>
                {preview.columns
                  .find((column) => column.name && column.name === columnOf(field))
                  ?.examples.map((example, i) => (
                    <li key={i}>{example}</li>
                  ))}
              </ul>
            </div>
          ))}
        </div>
        <div class="card stack">
          <h2 class="caption">Options</h2>
          <Check label="Carry the other columns into the download" checked={keeps} onChange={setKeeps} />
          <Check
            label="Mark reposts and copies"
            checked={!!settings.dedupe}
            onChange={(dedupe) => change({ dedupe })}
          />
          <Select
            label="Language of labels"
            value={settings.labels ?? "en"}
            options={asOptions(["en", "de", "nl", "zh"], languageName)}
            onChange={(labels) => change({ labels: labels as Settings["labels"] })}
          />
          <Select<"" | "dmy" | "mdy">
            label="Date order"
            value={settings.dateOrder}
            options={[
              ["", "Detect"],
              ["dmy", "Day, month, year"],
              ["mdy", "Month, day, year"],
            ]}
            onChange={(order) => change({ dateOrder: order || undefined })}
          />
          {/\.xls.$/i.test(name) ? (
            <label class="field">
              Sheet
              <input
                defaultValue={settings.sheet}
                placeholder="Its name or number"
                onChange={({ currentTarget }) => reread({ sheet: currentTarget.value || undefined })}
              />
            </label>
          ) : (
            <Select
              label="Encoding"
              value={settings.encoding}
              options={[["", "Detect"], ...asOptions(ENCODINGS)]}
              onChange={(encoding) => reread({ encoding: encoding || undefined })}
            />
          )}
        </div>
      </div>
    </form>
  );
}
