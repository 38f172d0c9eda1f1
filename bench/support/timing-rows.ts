import type { LibraryCall } from "./library-calls.ts";
import type { InputName } from "./timing-inputs.ts";
import { fromDraft, inBatches, type Requests, resultOf, upload } from "./timing-requests.ts";

export const WAYS = ["library", "command", "http"] as const;
export type Way = (typeof WAYS)[number];

/** `output` is a path that is free, and `name` a name that is. */
export type Places = { input: string; output: string; name: string };

export type Row = {
  name: string;
  input: InputName;
  /** The end of the output's name; `.jsonl` by default. */
  extension?: string;
  library: (places: Places) => [LibraryCall, object?];
  command: (places: Places) => string[];
  /** The command's input, where it is another. */
  commandInput?: InputName;
  http?: Requests;
  /** It learns from many postings, so one alone makes no sense, and the long one gets short ones beside it. */
  learns?: true;
  /** The ways that a whole run has no time for on the largest size. */
  capped?: Way[];
};

const ALL = [...WAYS];
const BUT_COMMAND: Way[] = ["library", "http"];
const ONE_THREAD = ["--threads", "1"];
/** `dedupe` sets every posting aside, and so only reads and writes. */
const NO_WORK = ["--min-length", "100000000"];

const extract = (name: string, taxonomies: string[], capped: Way[]): Row => ({
  name,
  input: "postings.jsonl",
  library: () => ["extract", { taxonomies }],
  command: ({ input, output }) => [
    ...["extract", input, "-o", output, ...ONE_THREAD],
    ...taxonomies.flatMap((taxonomy) => ["--taxonomy", taxonomy]),
  ],
  http: inBatches("extract", { taxonomies }),
  capped,
});

const rank = (name: string, taxonomy: string, capped: Way[]): Row => ({
  name,
  input: "postings.jsonl",
  library: () => ["rank", { taxonomy }],
  command: ({ input, output }) => ["rank", input, "-o", output, "--taxonomy", taxonomy, ...ONE_THREAD],
  http: inBatches("rank", { taxonomy }),
  capped,
});

const flagsOf = (options: object): string[] =>
  Object.entries(options).flatMap(([key, value]) => [`--${key}`, `${value}`]);

const train = (kind: "tagger" | "skillset" | "classifier", options: object): Row => ({
  name: `train ${kind} ${flagsOf(options).join(" ")}`,
  input: "labelled.jsonl",
  extension: "",
  library: () => [kind, options],
  command: ({ input, output }) => ["train", kind, input, "-o", output, ...flagsOf(options)],
  learns: true,
  capped: ALL,
});

const reader = (format: string, input: InputName): Row => ({
  name: `read ${format}`,
  input,
  library: () => ["read"],
  command: ({ input, output }) => ["dedupe", input, "-o", output, ...NO_WORK],
  http: input.includes(".") ? upload : undefined,
});

const writer = (format: string, extension: string): Row => ({
  name: `write ${format}`,
  input: "records.jsonl",
  commandInput: "postings.jsonl",
  extension: `.${extension}`,
  library: () => ["write"],
  command: ({ input, output }) => ["dedupe", input, "-o", output, "--keep", "title", "--keep", "text", ...NO_WORK],
  http: extension === "parquet" ? undefined : resultOf(`download?format=${extension}`),
});

export const ROWS: Row[] = [
  extract("extract", [], BUT_COMMAND),
  extract("extract, ESCO", ["esco-skills"], ALL),
  rank("rank, ISCO-08", "isco-08", BUT_COMMAND),
  rank("rank, ESCO", "esco-skills", ALL),
  {
    name: "dedupe",
    input: "postings.jsonl",
    library: () => ["dedupe"],
    command: ({ input, output }) => ["dedupe", input, "-o", output],
  },
  {
    name: "discover",
    input: "postings.jsonl",
    library: () => ["discover"],
    command: ({ input, output }) => ["discover", input, "-o", output, ...ONE_THREAD],
    capped: ALL,
  },
  {
    name: "report",
    input: "records.jsonl",
    extension: ".html",
    library: () => ["report"],
    command: ({ input, output }) => ["report", input, "-o", output],
    http: resultOf("summary"),
  },
  {
    name: "evaluate --predictions",
    input: "labelled.jsonl",
    library: ({ input }) => ["evaluate", { predictions: input.replace(/labelled.jsonl$/, "records.jsonl") }],
    command: ({ input }) => ["evaluate", input, "--predictions", input.replace(/labelled.jsonl$/, "records.jsonl")],
  },
  {
    name: "tune",
    input: "labelled.jsonl",
    library: () => ["tune"],
    command: ({ input }) => ["tune", input],
    learns: true,
    capped: ALL,
  },
  train("tagger", { epochs: 1 }),
  train("skillset", { epochs: 1 }),
  train("classifier", { method: "svm" }),
  {
    name: "label create",
    input: "postings.jsonl",
    extension: ".project",
    library: () => ["label"],
    command: ({ input, output }) => ["label", "create", input, "-o", output],
    http: fromDraft("projects"),
    capped: ALL,
  },
  {
    name: "taxonomy add csv",
    input: "concepts.jsonl",
    library: ({ name }) => ["taxonomy", { name }],
    command: ({ input, name }) => ["taxonomy", "add", "csv", input, "--name", name],
    http: fromDraft("library/taxonomies", { kind: "csv" }),
  },
  reader("JSON Lines", "postings.jsonl"),
  reader("JSON Lines, gzipped", "postings.jsonl.gz"),
  reader("JSON", "postings.json"),
  reader("CSV", "postings.csv"),
  reader("xlsx", "postings.xlsx"),
  reader("Parquet", "postings.parquet"),
  reader("XML", "postings.xml"),
  reader("HTML files", "pages"),
  reader("text files", "texts"),
  writer("JSON Lines", "jsonl"),
  writer("CSV", "csv"),
  writer("xlsx", "xlsx"),
  writer("Parquet", "parquet"),
];
