import { useState } from "preact/hooks";
import type { Scheme } from "../../src/server/review.ts";
import { counted } from "../report/format.ts";
import { api, download, upload, useAction } from "./api.ts";
import { SelectField, TextField } from "./library-fields.tsx";
import { DropZone, Problem } from "./parts.tsx";

type Props = { route: string; name: string; scheme: Scheme; reviewer: string };

const FORMATS = [
  ["jsonl", "JSON Lines"],
  ["xlsx", "Excel"],
  ["csv", "CSV"],
];
const SOURCES = [
  ["false", "All that are labelled"],
  ["true", "Only those that reviewers saw"],
];
const CONFIDENCES = [
  ["1", "Any"],
  ["2", "Confident or certain"],
  ["3", "Certain"],
];
const COUNTS = ["50", "100", "200", "500", "1000"].map((count) => [count]);

function Export({ route, name, scheme }: Props) {
  const [query, setQuery] = useState({ format: "jsonl", reviewedOnly: "false", minConfidence: "1" });
  const { run, busy, error } = useAction();
  const field = (key: keyof typeof query) => ({
    value: query[key],
    onValue: (value: string) => setQuery({ ...query, [key]: value }),
  });
  const isClasses = scheme.settings.task === "classes";
  const save = () => run(() => download(`${route}/export?${new URLSearchParams(query)}`, `${name}.${query.format}`));
  return (
    <section class="card stack" aria-label="Export">
      <h2 class="caption">Export the corpus</h2>
      <p>
        The labelled postings, as <code>metier train {isClasses ? "classifier" : "tagger"}</code> reads them. The
        trained model can then be added in the <a href="#/library">Library</a>.
      </p>
      {isClasses && <SelectField label="Format" options={FORMATS} {...field("format")} />}
      {isClasses && <SelectField label="Postings" options={SOURCES} {...field("reviewedOnly")} />}
      <SelectField label="Reviewers' confidence, where given" options={CONFIDENCES} {...field("minConfidence")} />
      <div class="row">
        <button type="button" class="button primary" disabled={busy} onClick={save}>
          Download the corpus
        </button>
      </div>
      <Problem message={error} />
    </section>
  );
}

function Handout({ route, name, scheme, reviewer: own }: Props) {
  const [reviewer, setReviewer] = useState(own);
  const [count, setCount] = useState("200");
  const [news, setNews] = useState("");
  const { run, busy, error } = useAction();
  const isSheet = scheme.settings.task === "classes";
  function act(action: () => Promise<string>) {
    setNews("");
    run(() => action().then(setNews));
  }
  async function handOut() {
    const file = `${name}-${reviewer}.${isSheet ? "xlsx" : "jsonl"}`;
    await download(`${route}/handout?${new URLSearchParams({ reviewer, count })}`, file);
    return `These questions are kept for ${reviewer} for two weeks.`;
  }
  async function release() {
    await api(`${route}/release`, { body: { reviewer, files: true } });
    return `The questions kept for ${reviewer} are free again.`;
  }
  async function takeBack(file: File) {
    const { answers, blank } = await upload<{ answers: number; blank: number }>(`${route}/handout`, file);
    return `Saved ${counted(answers, "answer")}.${blank ? ` ${counted(blank, "question")} had none, and went back.` : ""}`;
  }
  const isIdle = !busy && reviewer.trim();
  return (
    <section class="card stack" aria-label="Answer elsewhere">
      <h2 class="caption">Answer in {isSheet ? "Excel" : "doccano"}</h2>
      <p>
        {isSheet
          ? "In the answer column, write yes, no, ? or another class, and beside it a confidence from 1 to 3."
          : "Import the file into a sequence labelling project of doccano, correct it, and export it as JSONL."}
      </p>
      <div class="fields">
        <TextField label="For reviewer" value={reviewer} onValue={setReviewer} />
        <SelectField label="Questions" value={count} options={COUNTS} onValue={setCount} />
      </div>
      <div class="row">
        <button type="button" class="button primary" disabled={!isIdle} onClick={() => act(handOut)}>
          Download questions
        </button>
        <button type="button" class="button" disabled={!isIdle} onClick={() => act(release)}>
          Free this reviewer's questions
        </button>
      </div>
      <DropZone
        title="Drop the answered file here, or choose it"
        hint="If one row can't be read, nothing is saved"
        onFiles={([file]) => act(() => takeBack(file))}
      />
      <Problem message={error} />
      {(news || busy) && (
        <p class={news ? "success" : "soft"} role="status">
          {news || "Working…"}
        </p>
      )}
    </section>
  );
}

export const ReviewFiles = (props: Props) => (
  <div class="halves">
    <Export {...props} />
    <Handout {...props} />
  </div>
);
