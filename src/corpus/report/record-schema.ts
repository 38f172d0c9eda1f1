import { z } from "zod";
import type { Values } from "../../files/row.ts";
import type { RecordRow } from "./record.ts";

const [text, number] = [z.string().nullish(), z.number().nullish()];
const concept = { taxonomy: z.string(), id: z.string() };

/** What a report reads of a record. */
const RECORD = z.object({
  source: z.object({ file: text }).nullish(),
  version: text,
  duplicate_of: z.union([z.string(), z.number()]).nullish(),
  language: text,
  title: text,
  text_length: z.number(),
  date: text,
  occupations: z
    .record(z.string(), z.object({ code: z.string(), label: text, confidence: number }).nullable())
    .nullish(),
  mentions: z.array(z.object({ text, requirement: text, concepts: z.array(z.object(concept)).nullish() })).nullish(),
  skills: z.array(z.object({ ...concept, label: text, confidence: number, evidence: z.enum(["stated", "implied"]) })),
  requirements: z.object({ years: number, education: number }).nullish(),
  offer: z
    .object({
      salary: z.object({ min: number, max: number, currency: text, period: text, payments: number }).nullish(),
    })
    .nullish(),
});

export type ReportRecord = z.infer<typeof RECORD>;

/** `place` names the row in a fault. */
export function recordRow(values: Values, place: () => string): RecordRow {
  if (typeof (values?.error as Values | undefined)?.code === "string") return { kind: "failed" };
  const { data, error } = RECORD.safeParse(values);
  if (data) return { kind: "record", record: data, values };
  const [{ path, message }] = error.issues;
  return { kind: "unreadable", fault: `${place()} is no record of extract (${path.join(".") || "row"}: ${message})` };
}
