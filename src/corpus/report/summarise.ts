import { checkChoice, checkOptions } from "../../options.ts";
import type { Posting, Source } from "../../record.ts";
import { type Doc, parseFields } from "../../text/doc.ts";
import { LANGUAGES } from "../../text/languages/index.ts";
import { classTally } from "./classes.ts";
import { admit, emptyCoverage } from "./coverage.ts";
import { openField } from "./fields.ts";
import { LABEL_OPTIONS, type LabelOptions } from "./labels.ts";
import { summariseMarket } from "./market.ts";
import { addPosting, addTitleOnly, emptyPostings } from "./postings.ts";
import { type RecordRow, type Records, type ReportRecord, recordRows } from "./record.ts";
import { renumberSkills } from "./renumber.ts";
import { unknownScheme } from "./scheme.ts";
import { SUMMARY_FORMAT, type Summary } from "./summary.ts";

export type SummaryOptions = LabelOptions & {
  /** The occupation scheme, or the name of a trained classifier; `isco-08` by default. */
  scheme?: string;
  /** The kept column or field that holds each posting's class. It adds the views of a labelled corpus. */
  label?: string;
};

export const SUMMARY_OPTIONS = [...LABEL_OPTIONS, "scheme", "label"] as const;

const wordsIn = ({ title, mentions }: ReportRecord): Doc[] =>
  parseFields([title ?? "", ...new Set(mentions?.map(({ text }) => text ?? ""))]);

export async function summariseRows(rows: AsyncIterable<RecordRow>, options: SummaryOptions): Promise<Summary> {
  const { taxonomy, scheme, label, labels } = options;
  checkChoice("labels", labels, LANGUAGES);
  const [coverage, postings] = [emptyCoverage(), emptyPostings(taxonomy, scheme ?? "isco-08")];
  const labelled = label && { field: await openField(label, "--label"), tally: classTally(label, "mentions") };
  for await (const row of rows) {
    const verdict = admit(coverage, row);
    if (row.kind !== "record") continue;
    const { record, values } = row;
    if (verdict === "noText") addTitleOnly(postings, record);
    if (verdict !== "counted") continue;
    addPosting(postings, record);
    if (labelled)
      labelled.tally.add(labelled.field.read(values), record.source?.file ?? "unknown", () => wordsIn(record));
  }
  if (labelled) labelled.field.check();
  if (scheme && coverage.rows.counted > 0 && !postings.schemes.has(scheme))
    throw unknownScheme(scheme, postings.schemes);
  const { market, warnings } = await summariseMarket(postings, coverage, labels);
  const { classes = null, warnings: more = [] } = labelled ? labelled.tally.summarise(postings.skills) : {};
  renumberSkills(market, classes);
  return { format: SUMMARY_FORMAT, warnings: [...warnings, ...more], market, classes };
}

/** Counts all that a report shows from records of `extract`, in one pass. The summary is plain JSON. */
export async function summariseRecords(records: Records, options: SummaryOptions = {}): Promise<Summary> {
  checkOptions(options, SUMMARY_OPTIONS);
  return summariseRows(recordRows(records), options);
}

export type LabelledPosting = Pick<Posting, "title" | "text"> & { label: string | null; source?: Source };

/** Class sizes, lengths, terms and n-grams of labelled postings. `field` is what the report calls the label. */
export async function summariseLabelled(
  postings: Iterable<LabelledPosting> | AsyncIterable<LabelledPosting>,
  field = "label",
): Promise<Summary> {
  const tally = classTally(field, "text");
  for await (const { title, text, label, source } of postings) {
    tally.add(label || null, source?.file ?? "unknown", () => parseFields([title ?? "", text ?? ""]));
  }
  return { format: SUMMARY_FORMAT, market: null, ...tally.summarise() };
}
