import { useState } from "preact/hooks";
import type { ProjectSummary, Scheme } from "../../src/server/review.ts";
import { count, percent } from "../report/format.ts";
import { api, useAction, useLoad } from "./api.ts";
import { RemoveButton } from "./library-fields.tsx";
import { Heading, Problem } from "./parts.tsx";
import { ReviewFiles } from "./review-files.tsx";
import { ReviewLoop } from "./review-loop.tsx";
import { NewProject } from "./review-new.tsx";
import { ReviewStatus } from "./review-status.tsx";
import { goTo } from "./route.ts";
import { inFormTerms } from "./wording.ts";

const REVIEWER_KEY = "metier.reviewer.1";
const TABS = { label: "Label", progress: "Progress and agreement", files: "Files and export" };

const purposeOf = ({ task, taxonomy }: Scheme["settings"]) => (task === "spans" ? "Spans" : `Classes of ${taxonomy}`);

function Projects({ onCreated }: { onCreated: (name: string, notices: string[]) => void }) {
  const [changes, setChanges] = useState(0);
  const { value: projects, error } = useLoad((signal) => api<ProjectSummary[]>("projects", { signal }), [changes]);
  const removal = useAction();
  const remove = (name: string) =>
    removal.run(async () => {
      await api(`projects/${name}`, { method: "DELETE" });
      setChanges(changes + 1);
    });
  return (
    <>
      <Heading title="Review" lead="Turn postings into a checked corpus: metier proposes, and you say yes or no." />
      <Problem message={error ?? removal.error} />
      <div class="shelves">
        <section class="card stack" aria-label="Projects">
          <h2 class="caption">Projects</h2>
          <ul>
            {projects?.map(({ name, settings, progress, problem }) => (
              <li key={name} class="entry project">
                <div class="row">
                  <a href={`#/review/${name}`}>{name}</a>
                  {settings && <span class="badge">{purposeOf(settings)}</span>}
                  {progress?.done && <span class="badge">Done</span>}
                </div>
                <RemoveButton name={name} onRemove={() => remove(name)} />
                <p class="about">
                  {progress
                    ? `${percent(progress.accepted + progress.auto, progress.postings)} of ${count(progress.postings)} postings labelled`
                    : problem}
                </p>
              </li>
            ))}
          </ul>
          {projects?.length === 0 && <p class="soft">None yet. Start one from a file of postings.</p>}
        </section>
        <NewProject onCreated={onCreated} />
      </div>
    </>
  );
}

function SignIn({ onName }: { onName: (name: string) => void }) {
  const [name, setName] = useState("");
  return (
    <form
      class="card stack sign-in"
      onSubmit={(event) => {
        event.preventDefault();
        onName(name.trim());
      }}
    >
      <p>Your answers are kept under your name. Give the same one each time, and not a colleague's.</p>
      <label class="field">
        Your name
        <input
          value={name}
          maxLength={80}
          ref={(input) => input?.focus()}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <div class="row">
        <button type="submit" class="button primary" disabled={!name.trim()}>
          Start reviewing
        </button>
      </div>
    </form>
  );
}

function Project({ name, tab, notices }: { name: string; tab: string; notices: string[] }) {
  const route = `projects/${name}`;
  const { value: scheme, error } = useLoad((signal) => api<Scheme>(route, { signal }), []);
  const [reviewer, setReviewer] = useState<string>(localStorage[REVIEWER_KEY] ?? "");
  function signIn(next: string) {
    localStorage[REVIEWER_KEY] = next;
    setReviewer(next);
  }
  function view(scheme: Scheme) {
    if (tab === "progress") return <ReviewStatus route={route} scheme={scheme} />;
    if (tab === "files") return <ReviewFiles route={route} name={name} scheme={scheme} reviewer={reviewer} />;
    return reviewer ? <ReviewLoop route={route} scheme={scheme} reviewer={reviewer} /> : <SignIn onName={signIn} />;
  }
  return (
    <>
      <Heading title={name} lead={scheme && purposeOf(scheme.settings)}>
        {reviewer && (
          <button type="button" class="button small" onClick={() => signIn("")}>
            {reviewer} · change reviewer
          </button>
        )}
        <a class="button small" href="#/review">
          All projects
        </a>
      </Heading>
      <nav class="review-tabs" aria-label="Project">
        {Object.entries(TABS).map(([id, title]) => (
          <a key={id} href={`#/review/${name}/${id}`} aria-current={id === tab ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <Problem message={error} />
      {scheme && view(scheme)}
      {notices.length > 0 && (
        <ul class="soft small read-notes" aria-label="How the files were read">
          {notices.map((notice) => (
            <li key={notice}>{inFormTerms(notice)}</li>
          ))}
        </ul>
      )}
    </>
  );
}

export function Review({ path: [given, tab = "label"] }: { path: string[] }) {
  const [created, setCreated] = useState({ name: "", notices: [] as string[] });
  const name = new URLSearchParams(`name=${given ?? ""}`).get("name") as string;
  function open(name: string, notices: string[]) {
    setCreated({ name, notices });
    goTo("review", name);
  }
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u.test(name)) return <Projects onCreated={open} />;
  return <Project key={name} name={name} tab={tab} notices={created.name === name ? created.notices : []} />;
}
