import { z } from "zod";
import type { ErrorRecord, Posting, PostingRecord, Ranked } from "../record.ts";
import { LANGUAGES } from "../text/languages/index.ts";
import { CHOICES, NAME } from "./choices.ts";

const [text, number] = [z.string(), z.number()];
const given = text.nullish();
const figure = z.union([text, number.transform(String)]).nullish();

export const POSTING = z
  .object({
    id: figure.describe("Its place in the request, from 1, by default."),
    title: given,
    text: given.describe("HTML, Markdown or plain text."),
    lang: given.describe("Overrides detection."),
    date: given.describe("ISO 8601."),
    company: given,
    location: given,
    salary: figure,
    salaryMin: figure,
    salaryMax: figure,
    salaryCurrency: given,
    salaryPeriod: given,
    degree: given,
    experience: figure,
    jobType: given,
    workplace: given,
    seniority: given,
    skills: z.array(text).nullish(),
  } satisfies Record<keyof Posting, z.ZodType>)
  .describe("A title alone or a text alone is a posting. One that doesn't fit gets an error record.");

export const LABELS = z.enum(LANGUAGES).optional().describe("The language of concept labels; English by default.");

const COMMON = {
  postings: z.array(POSTING),
  labels: LABELS,
  language: z.enum(LANGUAGES).optional().describe("The language of all postings; detected by default."),
  method: z.enum(["lookup", "wecos"]).optional().describe("A paper's method in place of the default."),
};

export const EXTRACT_REQUEST = z.strictObject({
  ...COMMON,
  ...CHOICES,
  implied: z.boolean().optional().describe("False leaves out implied skills."),
  contacts: z.boolean().optional().describe("Adds e-mail addresses."),
});

export const RANK_REQUEST = z.strictObject({
  ...COMMON,
  taxonomy: NAME.optional().describe("isco-08 by default."),
  model: NAME.optional().describe("In place of a taxonomy: a classifier or skill set in the server's library."),
  top: z.int().min(1).max(1000).optional().describe("100 by default."),
  level: z.int().min(1).max(20).optional().describe("Ranks the groups this deep, 1 being the broadest."),
});

const FAULT = z.object({ code: text, message: text });
const ROW = { id: text, source: z.object({ file: text, row: z.int() }) };
const CONCEPT = { taxonomy: text, id: text, label: text };
const CODE = { code: text, label: text, confidence: number };
const oneOf = <const Values extends [string, ...string[]]>(...values: Values) => z.enum(values).nullable();

const RECORD = z.object({
  ...ROW,
  version: text,
  language: z.enum(LANGUAGES).nullable(),
  title: text.nullable(),
  text_length: z.int(),
  date: text.optional(),
  company: text.optional(),
  location: text.optional(),
  occupations: z.record(
    text,
    z
      .object({
        ...CODE,
        best: z.object({ code: text, confidence: number, crosswalks: z.record(text, z.array(text)).optional() }),
        level: z.object(CODE).optional(),
      })
      .nullable(),
  ),
  mentions: z.array(
    z.object({
      field: z.enum(["title", "text"]),
      start: z.int().describe("In UTF-16 units of the field as it was given, markup included."),
      end: z.int(),
      text,
      kind: text,
      confidence: number,
      requirement: oneOf("required", "preferred"),
      concepts: z.array(z.object(CONCEPT)),
    }),
  ),
  skills: z.array(z.object({ ...CONCEPT, confidence: number, evidence: z.enum(["stated", "implied"]) })),
  requirements: z.object({
    years: number.nullable(),
    education: number.nullable().describe("The least ISCED 2011 level."),
    spoken: z.array(text).nullable(),
  }),
  offer: z.object({
    salary: z
      .object({
        min: number.nullable(),
        max: number.nullable(),
        currency: text.nullable(),
        period: oneOf("hour", "day", "week", "month", "year"),
        payments: number.nullable(),
      })
      .nullable(),
    workplace: oneOf("onsite", "hybrid", "remote"),
    employment: oneOf("full-time", "part-time", "either"),
    contract: oneOf("permanent", "fixed-term", "freelance", "agency", "apprenticeship", "internship", "student"),
    seniority: oneOf("entry", "mid", "senior", "lead", "executive"),
  }),
  emails: z.array(text).optional(),
}) satisfies z.ZodType<PostingRecord>;

const FAILED = z.object({ ...ROW, error: FAULT }) satisfies z.ZodType<ErrorRecord>;
const RANKED = z.object({ id: text, label: text, score: number }) satisfies z.ZodType<Ranked>;

const recordsOf = (record: z.ZodType) =>
  z.object({ records: z.array(z.union([record, FAILED])).describe("One for each posting, in order.") });

export const EXTRACT_ANSWER = recordsOf(RECORD);
export const RANK_ANSWER = recordsOf(z.object({ ...ROW, ranking: z.array(RANKED) }));
export const REFUSAL = z.object({ error: FAULT });

export const HEALTH = z.object({
  status: z.literal("ok"),
  version: text,
  queue: z.int().describe("The postings that are waiting or being worked on."),
  limits: z.object({ body: z.int(), upload: z.int(), queue: z.int() }).describe("In bytes, bytes and postings."),
});
