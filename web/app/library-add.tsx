import { useState } from "preact/hooks";
import type { Added } from "../../src/server/library-chores.ts";
import { type Upload, useDraft } from "./library-draft.tsx";
import { NameField, nameFrom, SelectField } from "./library-fields.tsx";
import { DropZone } from "./parts.tsx";

type Props = { onAdded: (added: Added) => void };

const KINDS: Record<string, { title: string; files: string; publisher?: string }> = {
  csv: { title: "Your own list", files: "CSV or Excel with a label column; id, alt_labels and parent are optional" },
  esco: { title: "ESCO", files: "The CSV zip of each language", publisher: "the European Commission" },
  onet: { title: "O*NET", files: "The database's text zip", publisher: "the O*NET Center" },
  isco: { title: "ISCO-08 (the ILO's own titles)", files: "The structure and definitions, and the index if you like" },
  soc: { title: "SOC 2018", files: "The definitions or the structure, as xlsx" },
  kldb: { title: "KldB 2010", files: "The structure CSV, and the alphabetical index if you like" },
  cgco: { title: "CGCO 2022", files: "csco22.csv" },
};

export function AddTaxonomy({ onAdded }: Props) {
  const [kind, setKind] = useState("csv");
  const [of, setOf] = useState("skills");
  const [name, setName] = useState("");
  const [files, setFiles] = useState<File[]>([]);
  const { start, busy, status } = useDraft();
  const { publisher, files: hint } = KINDS[kind];
  const usualName = kind === "csv" ? nameFrom(files[0]?.name ?? "") : "";
  const add = (chosen: File[]) =>
    start<Added>(
      chosen.map((file) => ({ file })),
      "library/taxonomies",
      { kind, name: name || usualName || undefined, of: kind === "csv" ? of : undefined },
      (added) => {
        setFiles([]);
        setName("");
        onAdded(added);
      },
    );
  return (
    <section class="card stack" aria-label="Add a taxonomy">
      <h2 class="caption">Add a taxonomy</h2>
      <div class="fields">
        <SelectField
          label="Kind"
          value={kind}
          options={Object.entries(KINDS).map(([id, { title }]) => [id, title])}
          onValue={setKind}
        />
        {kind === "csv" && (
          <SelectField label="It lists" value={of} options={[["skills"], ["occupations"]]} onValue={setOf} />
        )}
        <NameField label="Name" value={name} placeholder={kind === "csv" ? usualName : kind} onValue={setName} />
      </div>
      <DropZone
        title={files.map((file) => file.name).join(", ") || "Drop the files here, or choose them"}
        hint={hint}
        multiple
        onFiles={setFiles}
      />
      <div class="row">
        <button type="button" class="button primary" disabled={busy || files.length === 0} onClick={() => add(files)}>
          Add taxonomy
        </button>
        {publisher && (
          <button type="button" class="button" disabled={busy} onClick={() => add([])}>
            Download from {publisher}
          </button>
        )}
        <span class="soft small">It replaces one with the same name.</span>
      </div>
      {status}
    </section>
  );
}

/** Leaves out checkpoints and whatever else lies in the folder. */
function modelFiles(files: File[]): Upload[] {
  return files.flatMap((file) => {
    const part = file.webkitRelativePath.split("/").slice(1, -1).join("/");
    return /^(|base|encoder)$/.test(part) && /\.(json|safetensors|md)$/.test(file.name) ? [{ file, part }] : [];
  });
}

export function AddModel({ onAdded }: Props) {
  const [name, setName] = useState("");
  const [files, setFiles] = useState<File[]>([]);
  const { start, busy, status } = useDraft();
  const folder = files[0]?.webkitRelativePath.split("/")[0] ?? "";
  const add = () =>
    start<Added>(modelFiles(files), "library/models", { name: name || nameFrom(folder) }, (added) => {
      setFiles([]);
      setName("");
      onAdded(added);
    });
  return (
    <section class="card stack" aria-label="Add a trained model">
      <h2 class="caption">Add a trained model</h2>
      <NameField label="Name" value={name} placeholder={nameFrom(folder)} onValue={setName} />
      <label class="drop">
        <strong>{folder || "Choose a model's folder"}</strong>
        <span>A tagger, a classifier or a skill set, as metier train wrote it</span>
        <input
          type="file"
          class="unseen"
          ref={(input) => input?.setAttribute("webkitdirectory", "")}
          onChange={({ currentTarget }) => {
            setFiles([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
      </label>
      <div class="row">
        <button type="button" class="button primary" disabled={busy || files.length === 0} onClick={add}>
          Add model
        </button>
      </div>
      {status}
    </section>
  );
}
