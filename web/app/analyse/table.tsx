import { useState } from "preact/hooks";
import type { AnalysisView, Entry, Filter, Found } from "../../../src/server/analyse/analysis.ts";
import { count } from "../../report/format.ts";
import { api, useLoad } from "../api.ts";
import { Problem } from "../parts.tsx";
import { languageName, Meter } from "../posting/findings.tsx";
import { PostingDialog } from "./posting-dialog.tsx";
import { asOptions, Select } from "./select.tsx";

const [PAGE, SHOWN_SKILLS, PAUSE] = [50, 4, 60];

const KINDS: [Filter["only"], string][] = [
  ["", "All postings"],
  ["unsure", "Unsure codes"],
  ["uncoded", "Without a code"],
  ["corrected", "Corrected"],
  ["duplicates", "Reposts and copies"],
  ["failed", "Failed rows"],
];

function moveByArrows(event: KeyboardEvent): void {
  const row = (event.currentTarget as Element).closest("tr");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  next.querySelector("button")?.focus();
}

function Row({ entry, scheme, onOpen }: { entry: Entry; scheme: string; onOpen: () => void }) {
  const { id, title, company, location, skills, duplicate, error } = entry;
  const coded = entry.codes[scheme];
  return (
    <tr onClick={onOpen}>
      <td class="soft">{id}</td>
      <td>
        <button type="button" class="plain" onKeyDown={moveByArrows}>
          {title ?? "No title"}
        </button>
        <small>{[company, location, duplicate && `repeats ${duplicate}`].filter(Boolean).join(" · ")}</small>
      </td>
      {error ? (
        <td colSpan={3} class="failed">
          {error}
        </td>
      ) : (
        <>
          <td>
            <b>{coded?.code}</b> {coded?.label ?? <span class="soft">No code</span>}
          </td>
          <td>
            {coded?.corrected ? <span class="badge">corrected</span> : coded && <Meter value={coded.confidence} />}
          </td>
          <td class="soft">
            {skills.slice(0, SHOWN_SKILLS).join(", ")}
            {skills.length > SHOWN_SKILLS && ` +${skills.length - SHOWN_SKILLS}`}
          </td>
        </>
      )}
    </tr>
  );
}

type Props = { analysis: AnalysisView; languages: string[]; scheme: string; onChange: () => void };

/** The server filters and the page holds fifty rows, so a long file costs the browser nothing. */
export function Table({ analysis, languages, scheme, onChange }: Props) {
  const [filter, setFilter] = useState({ search: "", code: "", language: "", only: "", order: "file" });
  const [from, setFrom] = useState(0);
  const [open, setOpen] = useState<Entry>();
  const query = `${new URLSearchParams({ ...filter, scheme, from: `${from}`, count: `${PAGE}` })}`;
  const { value, error, loading } = useLoad(
    async (signal) => ({ ...(await api<Found>(`analyses/${analysis.id}/rows?${query}`, { signal })), shown: from }),
    [query, analysis],
    PAUSE,
  );
  // `shown` lags behind `from` until the next page has come.
  const { total = 0, entries = [], shown = 0 } = value ?? {};
  // A correction can take the last row of the last page out of the filter.
  if (!loading && from > 0 && from >= total) setFrom(Math.max(0, from - PAGE));

  const setter = (name: keyof typeof filter) => (chosen: string) => {
    setFilter((last) => ({ ...last, [name]: chosen }));
    setFrom(0);
  };
  const control = (name: keyof typeof filter) => ({ value: filter[name], onChange: setter(name) });
  const search = (name: keyof typeof filter, label: string, placeholder: string) => (
    <label class="field">
      {label}
      <input
        type="search"
        maxLength={200}
        placeholder={placeholder}
        value={filter[name]}
        onInput={({ currentTarget }) => setter(name)(currentTarget.value)}
      />
    </label>
  );
  const turn = (label: string, to: number) => {
    const isOff = to < 0 || to >= total;
    return (
      <button type="button" class="button small" aria-disabled={isOff} onClick={() => isOff || setFrom(to)}>
        {label}
      </button>
    );
  };
  return (
    <div class="stack">
      <div class="filters">
        {search("search", "Search", "Title, company, place or skill")}
        {search("code", "Occupation", "Start of a code, or a word")}
        <Select
          label="Language"
          options={[["", "Any"], ...asOptions(languages, languageName)]}
          {...control("language")}
        />
        <Select
          label="Show"
          options={KINDS.filter(([kind]) => kind !== "duplicates" || analysis.settings.dedupe)}
          {...control("only")}
        />
        <Select
          label="Order"
          options={[
            ["file", "As in the file"],
            ["confidence", "Least sure first"],
          ]}
          {...control("order")}
        />
      </div>
      <Problem message={error} />
      <div class="row apart">
        <p class="soft" role="status">
          {total > 0 &&
            `${count(shown + 1)}–${count(Math.min(total, shown + PAGE))} of ${count(total)} · open a posting to correct its code`}
        </p>
        <div class="row">
          {turn("Previous", from - PAGE)}
          {turn("Next", from + PAGE)}
        </div>
      </div>
      <div class="card scroller" aria-busy={loading}>
        <table class="listing postings">
          <thead>
            <tr>
              {["Id", "Posting", `Occupation (${scheme})`, "Confidence", "Skills"].map((head) => (
                <th key={head}>{head}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <Row key={entry.place} entry={entry} scheme={scheme} onOpen={() => setOpen(entry)} />
            ))}
          </tbody>
        </table>
        {total === 0 && <p class="empty">{value ? "No posting fits these filters." : "Loading…"}</p>}
      </div>
      {open && (
        <PostingDialog
          analysis={analysis}
          entry={open}
          scheme={scheme}
          onChange={onChange}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}
