import { dirname, join } from "node:path";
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
  /** Where a whole run has no time for every way on the largest size: the command alone, or that on a tenth. */
  saving?: "command" | "tenth";
};

const ONE_THREAD = ["--threads", "1"];
/** `dedupe` sets every posting aside, and so only reads and writes. */
const NO_WORK = ["--min-length", "100000000"];

export const recordsBeside = (input: string): string => join(dirname(input), "records.jsonl");

const extract = (name: string, taxonomies: string[], saving: Row["saving"]): Row => ({
  name,
  input: "postings.jsonl",
  library: () => ["extract", { taxonomies }],
  command: ({ input, output }) => [
    ...["extract", input, "-o", output, ...ONE_THREAD],
    ...taxonomies.flatMap((taxonomy) => ["--taxonomy", taxonomy]),
  ],
  http: inBatches("extract", { taxonomies }),
  saving,
});

const rank = (name: string, taxonomy: string): Row => ({
  name,
  input: "postings.jsonl",
  library: () => ["rank", { taxonomy }],
  command: ({ input, output }) => ["rank", input, "-o", output, "--taxonomy", taxonomy, ...ONE_THREAD],
  http: inBatches("rank", { taxonomy }),
  saving: "tenth",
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
  saving: "tenth",
});

const reader = (format: string, input: InputName): Row => ({
  name: `read ${format}`,
  input,
  library: () => ["read"],
  command: ({ input, output }) => ["dedupe", input, "-o", output, ...NO_WORK],
  ...(input.includes(".") ? { http: upload } : { saving: "tenth" }),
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
  extract("extract", [], "command"),
  extract("extract, ESCO", ["esco-skills"], "tenth"),
  rank("rank, ISCO-08", "isco-08"),
  rank("rank, ESCO", "esco-skills"),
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
    saving: "tenth",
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
    library: ({ input }) => ["evaluate", { predictions: recordsBeside(input) }],
    command: ({ input }) => ["evaluate", input, "--predictions", recordsBeside(input)],
    saving: "tenth",
  },
  {
    name: "tune --thresholds 0.8",
    input: "labelled.jsonl",
    library: () => ["tune", { thresholds: [0.8] }],
    command: ({ input }) => ["tune", input, "--thresholds", "0.8"],
    learns: true,
    saving: "tenth",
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
    saving: "tenth",
  },
  {
    name: "taxonomy add csv",
    input: "concepts.jsonl",
    library: ({ name }) => ["taxonomy", { name }],
    command: ({ input, name }) => ["taxonomy", "add", "csv", input, "--name", name],
    http: fromDraft("library/taxonomies", { kind: "csv" }),
    saving: "command",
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
