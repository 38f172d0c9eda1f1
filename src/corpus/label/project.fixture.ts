import { join } from "node:path";
import { onTestFinished } from "vitest";
import { folderOf } from "../../files/files.fixture.ts";
import { type CreateProjectOptions, createLabelProject } from "../label.ts";

const JOBS = [
  ["0110", "baker", "Bake bread and cakes before dawn."],
  ["0220", "nurse", "Care for patients on the ward."],
  ["0330", "welder", "Weld steel frames in the workshop."],
  ["0440", "accountant", "Keep the ledger and file tax returns."],
];

export const TAXONOMY = { name: "jobs", concepts: JOBS.map(([id, label]) => ({ id, label })) };

/** A posting's id begins with its class. */
export const postingsOf = (count: number) =>
  Array.from({ length: count }, (_, i) => {
    const [code, title, text] = JOBS[i % JOBS.length];
    return { id: `${code}-${i}`, title, text: `${text} Shift ${i}.` };
  });

export async function projectOf(postings, options: CreateProjectOptions = {}) {
  const folder = folderOf();
  const [path, taxonomy] = [join(folder, "corpus.db"), options.task === "spans" ? undefined : TAXONOMY];
  const project = await createLabelProject(path, postings, { taxonomy, stop: 0, ...options });
  onTestFinished(project.close);
  const reply = (reviewer, verdict, more = {}) => {
    const question = project.next(reviewer);
    if (!question) throw new Error(`no question for ${reviewer}`);
    project.answer(reviewer, { question: question.id, verdict, ...more });
    return question;
  };
  return { project, path, reply, file: (name: string) => join(folder, name) };
}
