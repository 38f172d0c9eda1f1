import { useState } from "preact/hooks";
import type { ErrorRecord, Occupation, PostingRecord, Ranked } from "../../../src/record.ts";
import { api, useLoad } from "../api.ts";
import { type Choices, useChoices } from "../choices.ts";
import { Heading, Problem } from "../parts.tsx";
import { languageName, likeliest, Meter, Part, Skills, Terms } from "../posting/findings.tsx";
import { Legend } from "../posting/marked.tsx";
import { Editor } from "./editor.tsx";
import { EXAMPLES } from "./examples.ts";

type Draft = { title: string; text: string };

/** Milliseconds without a key before the server is asked. */
const PAUSE = 120;

/** It outlasts a visit to another page, and is stored nowhere. */
let lastDraft: Draft = { title: "", text: "" };

async function read(draft: Draft, choices: Choices, signal: AbortSignal) {
  if (!(draft.title + draft.text).trim()) return undefined;
  const body = { postings: [draft], ...choices };
  const [record] = (await api<{ records: (PostingRecord | ErrorRecord)[] }>("extract", { body, signal })).records;
  if ("error" in record) {
    if (record.error.code === "EMPTY_POSTING") return undefined;
    throw new Error(record.error.message);
  }
  const rankings = await Promise.all(
    Object.keys(record.occupations).map((name) => likeliest(draft, name, choices, signal)),
  );
  return { draft, record, rankings };
}

const Coding = ({ scheme, found, ranking }: { scheme: string; found: Occupation | null; ranking: Ranked[] }) => (
  <Part title={`Occupation · ${scheme}`}>
    {found ? (
      <p class="verdict">
        <span>
          <b>{found.code}</b> {found.label}
        </span>
        <Meter value={found.confidence} />
      </p>
    ) : (
      <p class="soft">No code is more likely than not.</p>
    )}
    <ol class="runners" aria-label="Runners-up">
      {ranking
        .filter(({ id }) => id !== found?.code)
        .slice(0, 3)
        .map(({ id, label, score }) => (
          <li key={id}>
            <span>
              {id} {label}
            </span>
            <Meter value={score} />
          </li>
        ))}
    </ol>
  </Part>
);

export function Try() {
  const [choices] = useChoices();
  const [draft, setDraft] = useState(lastDraft);
  lastDraft = draft;
  const { value: answer, error, loading } = useLoad((signal) => read(draft, choices, signal), [draft, choices], PAUSE);
  const mentions = answer?.record.mentions ?? [];
  const editing = (name: keyof Draft) => ({
    name,
    value: draft[name],
    found: { text: answer?.draft[name] ?? "", marks: mentions.filter(({ field }) => field === name) },
    onInput: (value: string) => setDraft((last) => ({ ...last, [name]: value })),
  });
  return (
    <>
      <Heading title="Try a posting" lead="Paste or type one in English, German, Dutch or Chinese. It isn't stored.">
        <span class="soft">Examples</span>
        {Object.entries(EXAMPLES).map(([name, example]) => (
          <button key={name} type="button" class="button small" onClick={() => setDraft(example)}>
            {name}
          </button>
        ))}
      </Heading>
      <Problem message={error} />
      <div class="split">
        <div class="card stack">
          <Editor label="Job title" placeholder="Such as “Accountant”" {...editing("title")} />
          <Editor label="Text" placeholder="Plain text, Markdown or HTML" {...editing("text")} />
          <div class="row apart">
            <Legend marks={mentions} />
            <span class="soft fine" role="status">
              {answer?.record.language && `Read as ${languageName(answer.record.language)}`}
            </span>
          </div>
        </div>
        <div class="card" aria-busy={loading}>
          {answer ? (
            <>
              {Object.entries(answer.record.occupations).map(([scheme, found], i) => (
                <Coding key={scheme} scheme={scheme} found={found} ranking={answer.rankings[i]} />
              ))}
              <Skills record={answer.record} />
              <Terms record={answer.record} />
            </>
          ) : (
            <p class="empty">The occupation, skills and requirements appear here as you type.</p>
          )}
        </div>
      </div>
    </>
  );
}
