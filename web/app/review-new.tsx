import { useState } from "preact/hooks";
import type { Library } from "../../src/server/library.ts";
import { api, useLoad } from "./api.ts";
import { useDraft } from "./library-draft.tsx";
import { NameField, nameFrom, SelectField, TextField } from "./library-fields.tsx";
import { DropZone } from "./parts.tsx";

const TASKS = [
  ["classes", "A class for each posting"],
  ["spans", "Spans in the text"],
];
const LEVELS = [["", "The finest classes"], ...[1, 2, 3, 4].map((level) => [`${level}`, `Level ${level}`])];
const OVERLAPS = [0, 0.05, 0.1, 0.2, 0.5, 1].map((share) => [
  `${share}`,
  share ? `${100 * share}% of postings` : "None",
]);
const REVIEWERS = [2, 3, 4, 5].map((count) => [`${count}`, `${count} reviewers`]);

const USUAL = {
  name: "",
  task: "classes",
  taxonomy: "isco-08",
  level: "",
  model: "",
  kinds: "",
  overlap: "0",
  reviewers: "2",
  title: "",
  text: "",
};

function requestOf({ name, task, taxonomy, level, model, kinds, overlap, reviewers, title, text }: typeof USUAL) {
  const listed = kinds.split(/[,，]/).flatMap((kind) => kind.trim() || []);
  return {
    name,
    task,
    ...(task === "classes"
      ? { taxonomy, level: Number(level) || undefined }
      : { model: model || undefined, kinds: listed.length > 0 ? listed : undefined }),
    overlap: Number(overlap),
    reviewers: Number(reviewers),
    title: title.trim() || undefined,
    text: text.trim() || undefined,
  };
}

export function NewProject({ onCreated }: { onCreated: (name: string, notices: string[]) => void }) {
  const { value: library } = useLoad((signal) => api<Library>("library", { signal }), []);
  const [files, setFiles] = useState<File[]>([]);
  const [form, setForm] = useState(USUAL);
  const { start, busy, status } = useDraft();
  const field = (key: keyof typeof USUAL) => ({
    value: form[key],
    onValue: (value: string) => setForm((last) => ({ ...last, [key]: value })),
  });
  const name = form.name || (files[0] && (nameFrom(files[0].name) || "project"));
  const create = () =>
    start<{ notices: string[] }>(
      files.map((file) => ({ file })),
      "projects",
      requestOf({ ...form, name }),
      ({ notices }) => onCreated(name, notices),
    );
  const schemes = library?.taxonomies.filter(({ of }) => of === "occupations").map(({ name }) => [name]);
  const taggers = library?.models.filter(({ kind }) => kind === "tagger").map(({ name }) => [name]) ?? [];
  return (
    <section class="card stack" aria-label="New project">
      <h2 class="caption">New project</h2>
      <DropZone
        title={files.map((file) => file.name).join(", ") || "Drop a file of postings, or choose one"}
        hint="Excel, CSV, JSON, XML or Parquet. A project file of metier label opens as it is."
        multiple
        onFiles={setFiles}
      />
      <div class="fields pairs">
        <NameField label="Project name" placeholder={name} {...field("name")} />
        <SelectField label="What to label" options={TASKS} {...field("task")} />
        {form.task === "classes" ? (
          <>
            <SelectField label="Taxonomy" options={schemes ?? [[USUAL.taxonomy]]} {...field("taxonomy")} />
            <SelectField label="Depth" options={LEVELS} {...field("level")} />
          </>
        ) : (
          <>
            <SelectField label="Proposed by" options={[["", "The built-in tagger"], ...taggers]} {...field("model")} />
            <TextField label="Kinds of span, with commas" placeholder="The tagger's own" {...field("kinds")} />
          </>
        )}
        <TextField label="Title column" placeholder="Found by its name" {...field("title")} />
        <TextField label="Text column" placeholder="Found by its name" {...field("text")} />
        <SelectField label="Seen by several, for agreement" options={OVERLAPS} {...field("overlap")} />
        {form.overlap !== "0" && <SelectField label="Each of them by" options={REVIEWERS} {...field("reviewers")} />}
      </div>
      <div class="row">
        <button type="button" class="button primary" disabled={busy || files.length === 0} onClick={create}>
          Create project
        </button>
        <span class="soft small">
          For classes of your own, add them as occupations in the <a href="#/library">Library</a>.
        </span>
      </div>
      {status}
    </section>
  );
}
