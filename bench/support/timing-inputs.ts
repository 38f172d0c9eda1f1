import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { escapeText } from "entities/escape";
import writeWorkbook from "write-excel-file/node";
import { openOutput } from "../../src/files/write.ts";
import type { PostingRecord } from "../../src/record.ts";
import { metier, type Setup, writeLines } from "../harness.ts";
import { useOf } from "./processes.ts";
import type { ShortPosting } from "./short-postings.ts";

type Maker = (path: string, postings: ShortPosting[]) => unknown;

const FIELDS = ["id", "title", "text", "company", "date"] as const;

const cellsOf = (posting: ShortPosting): string[] => FIELDS.map((field) => posting[field]);
const withoutControls = (text: string): string => text.replace(/[^\P{Cc}\t\n]/gu, " ");
const element = (name: string, text: string): string => `<${name}>${escapeText(withoutControls(text))}</${name}>`;
const job = (posting: ShortPosting): string => FIELDS.map((field) => element(field, posting[field])).join("");

function page({ id, title, text, date }: ShortPosting): string {
  const item = { "@type": "JobPosting", identifier: id, title, description: text, datePosted: date };
  const script = `<script type="application/ld+json">${JSON.stringify(item).replaceAll("<", "\\u003c")}</script>`;
  return `<!doctype html><html><head>${script}</head><body>${element("h1", title)}${element("p", text)}</body></html>`;
}

const table: Maker = async (path, postings) => {
  const columns = FIELDS.map((name) => ({ name, type: "text" as const }));
  const output = await openOutput(path, { table: { columns, rows: (posting: ShortPosting) => [cellsOf(posting)] } });
  for (const posting of postings) await output.write(posting);
  await output.finish();
};

const folder =
  (extension: string, content: (posting: ShortPosting) => string): Maker =>
  (path, postings) => {
    mkdirSync(path);
    for (const posting of postings) writeFileSync(join(path, posting.id + extension), content(posting));
  };

const MAKERS = {
  "postings.jsonl": writeLines,
  "postings.jsonl.gz": writeLines,
  "postings.json": (path, postings) => writeFileSync(path, JSON.stringify(postings)),
  "postings.csv": table,
  // With shared strings, as Excel saves it.
  "postings.xlsx": (path, postings) => writeWorkbook([[...FIELDS], ...postings.map(cellsOf)]).toFile(path),
  "postings.parquet": table,
  "postings.xml": (path, postings) =>
    writeFileSync(
      path,
      `<?xml version="1.0"?><jobs>${postings.map((one) => `<job>${job(one)}</job>`).join("")}</jobs>`,
    ),
  pages: folder(".html", page),
  texts: folder(".txt", ({ title, text }) => `${title}. ${text}`),
  "concepts.jsonl": (path, postings) =>
    writeLines(
      path,
      postings.map(({ id, title, text }) => ({ id, label: `${title} ${text.slice(-8)}`, description: text })),
    ),
} satisfies Record<string, Maker>;

export type InputName = keyof typeof MAKERS | "records.jsonl" | "labelled.jsonl";

/** Each posting with what `extract` found in it as its labels. */
async function writeLabelled(path: string, postings: ShortPosting[], records: string): Promise<void> {
  const rows: object[] = [];
  for await (const line of (await open(records)).readLines()) {
    const { mentions, skills, occupations }: PostingRecord = JSON.parse(line);
    const spans = mentions.filter(({ field, kind }) => field === "text" && (kind === "skill" || kind === "knowledge"));
    rows.push({
      ...postings[rows.length],
      spans: spans.map(({ start, end, kind }) => ({ start, end, label: kind })),
      skills: skills.map(({ label }) => label),
      code: occupations["isco-08"]?.code.slice(0, 2) ?? "none",
    });
  }
  writeLines(path, rows);
}

/** The same postings in every form, each made when it is first asked for. */
export function inputsOf(setup: Setup, place: string, postings: ShortPosting[]) {
  mkdirSync(place);
  async function input(name: InputName): Promise<string> {
    const path = join(place, name);
    if (existsSync(path)) return path;
    if (name === "records.jsonl") await useOf(setup, metier("extract", await input("postings.jsonl"), "-o", path));
    else if (name === "labelled.jsonl") await writeLabelled(path, postings, await input("records.jsonl"));
    else await MAKERS[name](path, postings);
    return path;
  }
  return input;
}
