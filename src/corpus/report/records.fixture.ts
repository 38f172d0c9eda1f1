import type { Mention, PostingRecord, Salary } from "../../record.ts";
import { type SummaryOptions, summariseRecords } from "./summarise.ts";
import type { Market } from "./summary.ts";

type Sketch = Partial<PostingRecord> & {
  stated?: string[];
  implied?: string[];
  needs?: [skill: string, requirement: Mention["requirement"]][];
  code?: string;
  salary?: Partial<Salary>;
  file?: string;
};

const concept = (id: string) => ({ taxonomy: "metier", id, label: id });

/** A whole record from the little that a test cares about. */
export function record({
  stated = [],
  implied = [],
  needs = [],
  code,
  salary,
  file,
  ...rest
}: Sketch = {}): PostingRecord {
  const mention = { field: "text", start: 0, end: 1, kind: "skill", confidence: 0.9 } as const;
  return {
    id: "1",
    source: { file: file ?? "jobs.csv", row: 1 },
    duplicate_of: null,
    version: "v1",
    language: "en",
    title: "Job",
    text_length: 500,
    occupations: { "isco-08": code ? { code, label: code, confidence: 0.75, best: { code, confidence: 0.75 } } : null },
    mentions: needs.map(([id, requirement]) => ({ ...mention, text: id, requirement, concepts: [concept(id)] })),
    skills: [
      ...stated.map((id) => ({ ...concept(id), confidence: 1, evidence: "stated" as const })),
      ...implied.map((id) => ({ ...concept(id), confidence: 0.6, evidence: "implied" as const })),
    ],
    requirements: { years: null, education: null, spoken: null },
    offer: {
      salary: salary ? { min: null, max: null, currency: "EUR", period: "year", payments: null, ...salary } : null,
      workplace: null,
      employment: null,
      contract: null,
      seniority: null,
    },
    ...rest,
  };
}

export const records = (count: number, sketch: Sketch | ((i: number) => Sketch)): PostingRecord[] =>
  Array.from({ length: count }, (_, i) => record(typeof sketch === "function" ? sketch(i) : sketch));

export const lines = (rows: object[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

export async function marketOf(rows: object[], options?: SummaryOptions): Promise<Market & { warnings: string[] }> {
  const { market, warnings } = await summariseRecords(rows, options);
  return { ...(market as Market), warnings: warnings.map(({ code }) => code) };
}

/** Three years in which "new" rises from 5% to 45%, "old" falls as far, and "even" stays at a half. */
export const threeYears = (): PostingRecord[] =>
  [2021, 2022, 2023].flatMap((year, step) =>
    records(240, (i) => ({
      date: `${year}-${String((i % 12) + 1).padStart(2, "0")}-15`,
      code: i % 4 === 0 ? "2221" : "2512",
      stated: [i < 12 + 48 * step ? "new" : [], i < 108 - 48 * step ? "old" : [], i % 2 ? [] : "even"].flat(),
      implied: ["unsaid"],
      needs: [["even", i % 4 ? "required" : "preferred"]],
      salary: { min: 40_000 + 100 * i },
      requirements: { years: i % 5, education: i % 3 ? 6 : 3, spoken: null },
    })),
  );
