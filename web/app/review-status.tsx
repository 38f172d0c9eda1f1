import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { Agreement, LabelProgress, LabelStatus, State } from "../../src/corpus/label/types.ts";
import type { AutoAccepted } from "../../src/corpus/label.ts";
import type { Scheme } from "../../src/server/review.ts";
import { count, counted, percent, width } from "../report/format.ts";
import { api, useAction, useLoad } from "./api.ts";
import { SelectField } from "./library-fields.tsx";
import { Problem } from "./parts.tsx";
import { ClassName } from "./review-posting.tsx";

const STATES: [State, string][] = [
  ["accepted", "accepted by reviewers"],
  ["auto", "accepted unseen"],
  ["unclear", "can't tell"],
  ["exhausted", "every proposal rejected"],
  ["disputed", "tied, for one more reviewer"],
  ["waiting", "waiting for the next round"],
  ["open", "open"],
];
const PRECISIONS = [0.99, 0.98, 0.95, 0.9, 0.8].map((share) => [`${share}`, `${100 * share}% right`]);

const kappa = (value: number | null): string => value?.toFixed(2) ?? "–";

export const ProgressBar = ({ progress }: { progress: LabelProgress }) => (
  <div
    class="states"
    role="img"
    aria-label={`${percent(progress.accepted + progress.auto, progress.postings)} labelled`}
  >
    {STATES.map(([state]) => (
      <i key={state} class={`state-${state}`} style={{ width: width(progress[state], progress.postings) }} />
    ))}
  </div>
);

function Table({ head, rows }: { head: string[]; rows: ComponentChild[][] }) {
  return (
    <table class="listing">
      <thead>
        <tr>
          {head.map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, i) => (
              <td key={head[i]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Kappas({ agreement: { items, fleiss, cohen, yesNo }, overlap }: { agreement: Agreement; overlap: number }) {
  const unit = yesNo ? "question" : "token";
  if (items === 0) {
    return (
      <p class="soft">
        {overlap > 0
          ? "It shows once two reviewers have answered the same questions."
          : "No postings of this project are set to be seen by several reviewers."}
      </p>
    );
  }
  return (
    <>
      <p>
        <strong class="figure">{kappa(fleiss)}</strong> Fleiss' kappa on {counted(items, unit)}
        {yesNo && `; ${kappa(yesNo.fleiss)} on yes or no alone`}
      </p>
      <Table
        head={["Reviewers", `Shared ${unit}s`, "Cohen's kappa"]}
        rows={cohen.map((pair) => [pair.reviewers.join(" and "), count(pair.items), kappa(pair.kappa)])}
      />
      <p class="soft small">1 is full agreement, and 0 what chance gives. A dash means that all answers were alike.</p>
    </>
  );
}

function Unseen({ route, status, onChange }: { route: string; status: LabelStatus; onChange: () => void }) {
  const [precision, setPrecision] = useState("0.95");
  const body = { precision: Number(precision) };
  const offer = useLoad(
    (signal) => api<AutoAccepted>(`${route}/unseen`, { body: { ...body, dryRun: true }, signal }),
    [precision, status],
  );
  const { run, busy, error } = useAction();
  const change = (call: Parameters<typeof api>[1]) => run(() => api(`${route}/unseen`, call).then(onChange));
  const sure = offer.error ? undefined : offer.value;
  return (
    <section class="card stack" aria-label="Accept unseen">
      <h2 class="caption">Accept unseen</h2>
      <p>The surest proposals can be accepted without a look. The export marks them as such.</p>
      <SelectField label="At least" value={precision} options={PRECISIONS} onValue={setPrecision} />
      <p class="soft">
        {offer.error}
        {sure &&
          (sure.precision === null
            ? "No open posting is that sure yet."
            : `${counted(sure.postings, "posting")}, of which an estimated ${percent(sure.precision)} are right.`)}
      </p>
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={busy || offer.loading || !sure?.postings}
          onClick={() => change({ body })}
        >
          Accept {sure?.postings ? count(sure.postings) : ""} unseen
        </button>
        {status.auto > 0 && (
          <button type="button" class="button" disabled={busy} onClick={() => change({ method: "DELETE" })}>
            Reopen the {count(status.auto)} accepted unseen
          </button>
        )}
      </div>
      <Problem message={error} />
    </section>
  );
}

export function ReviewStatus({ route, scheme: { settings } }: { route: string; scheme: Scheme }) {
  const [changes, setChanges] = useState(0);
  const { value: status, error } = useLoad((signal) => api<LabelStatus>(`${route}/status`, { signal }), [changes]);
  if (!status) return error ? <Problem message={error} /> : <p class="soft">Counting…</p>;
  const { postings, agreement, reviewers } = status;
  const isClasses = settings.task === "classes";
  return (
    <>
      <Problem message={error} />
      <section class="card stack" aria-label="Progress">
        <p>
          <strong class="figure">{percent(status.accepted + status.auto, postings)}</strong> of{" "}
          {counted(postings, "posting")} labelled, with {counted(status.answers, "answer")}
          {isClasses && `, in round ${status.round}`}.{" "}
          {status.done
            ? "The project is done."
            : settings.stop > 0 && `It ends when under ${100 * settings.stop}% are left.`}
        </p>
        <ProgressBar progress={status} />
        <ul class="state-key">
          {STATES.filter(([state]) => status[state] > 0).map(([state, text]) => (
            <li key={state}>
              <i class={`state-${state}`} /> {count(status[state])} {text}
            </li>
          ))}
        </ul>
      </section>
      <div class="halves">
        <section class="card stack" aria-label="Agreement">
          <h2 class="caption">Agreement</h2>
          <Kappas agreement={agreement} overlap={settings.overlap} />
        </section>
        {isClasses && <Unseen route={route} status={status} onChange={() => setChanges(changes + 1)} />}
        {agreement.confused.length > 0 && (
          <section class="card stack" aria-label="Most confused pairs">
            <h2 class="caption">Most confused pairs</h2>
            <Table
              head={["One said", "Another said", isClasses ? "Questions" : "Tokens"]}
              rows={agreement.confused.map((pair) => [
                ...pair.classes.map((own) => <ClassName key={own.id} of={own} />),
                count(pair.count),
              ])}
            />
          </section>
        )}
        {reviewers.length > 0 && (
          <section class="card stack" aria-label="Reviewers">
            <h2 class="caption">Reviewers</h2>
            <Table head={["Name", "Answers"]} rows={reviewers.map(({ name, answers }) => [name, count(answers)])} />
          </section>
        )}
      </div>
    </>
  );
}
