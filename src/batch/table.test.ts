import { expect, test } from "vitest";
import { fileOf } from "../files/files.fixture.ts";
import type { Table } from "../files/table.ts";
import type { PostingRecord } from "../record.ts";
import { refuseOverfullSheet } from "./sheet-limit.ts";
import { dedupeTable, extractTable, rankTable } from "./table.ts";

const source = { file: "a.csv", row: 1 };
const sap = { taxonomy: "metier", id: "sap", label: "SAP" };
const RECORD: PostingRecord = {
  id: "7",
  source,
  version: "v",
  language: "de",
  title: "Offizier",
  text_length: 9,
  kept: { title: "Offizier (m/w/d)", tags: ["a"] },
  duplicate_of: "3",
  occupations: {
    "isco-08": { code: "011", label: "Officers", confidence: 0.8, best: { code: "0110", confidence: 0.4 } },
    kldb: null,
  },
  mentions: [
    {
      field: "text",
      start: 0,
      end: 3,
      text: "SAP",
      kind: "knowledge",
      confidence: 1,
      requirement: "preferred",
      concepts: [sap],
    },
  ],
  skills: [
    { ...sap, confidence: 0.9, evidence: "stated" },
    { taxonomy: "own", id: "1", label: "Leading", confidence: 0.6, evidence: "implied" },
  ],
  requirements: { years: 3, education: null, spoken: ["de", "en"] },
  offer: {
    salary: { min: 1, max: null, currency: "EUR", period: "year", payments: null },
    workplace: null,
    employment: null,
    contract: null,
    seniority: null,
  },
};
const FAILED = { id: "8", source, error: { code: "BROKEN_ROW", message: "why" } };
const schemes = ["isco-08", "kldb"];

/** Each row's cells that are not empty, by column. */
const rowsOf = <T>({ columns, rows }: Table<T>, record: T) =>
  rows(record).map((cells) =>
    Object.fromEntries(columns.map(({ name }, index) => [name, cells[index]]).filter(([, cell]) => cell !== null)),
  );

test("a wide table has one row for each posting", () => {
  const table = extractTable({ schemes, taxonomies: ["metier", "own"], keep: ["title", "tags"], dedupe: true });
  expect(rowsOf(table, RECORD)).toMatchObject([
    {
      id: "7",
      title: "Offizier",
      isco_08_best_code: "0110",
      skills: "SAP",
      own_implied_skills: "Leading",
      spoken: "de|en",
      salary_min: 1,
      duplicate_of: "3",
      input_title: "Offizier (m/w/d)",
      tags: '["a"]',
    },
  ]);
  expect(table.columns.map(({ name }) => name)).toContain("kldb_code");
  expect(rowsOf(table, FAILED)).toEqual([{ id: "8", ...source, error_code: "BROKEN_ROW", error_message: "why" }]);
});

test("a long table has one for each skill, and keeps postings with none", () => {
  const table = extractTable({ schemes, long: true });
  expect(rowsOf(table, RECORD)).toMatchObject([
    { id: "7", skill_id: "sap", skill_requirement: "preferred" },
    { id: "7", skill_taxonomy: "own", skill_evidence: "implied" },
  ]);
  expect([rowsOf(table, { ...RECORD, skills: [] }).length, rowsOf(table, FAILED).length]).toEqual([1, 1]);
});

test("rankings and duplicates", () => {
  const ranking = [{ id: "0110", label: "Officers", score: 0.5 }];
  expect(rowsOf(rankTable(), { id: "7", ranking })).toEqual([
    { id: "7", rank: 1, concept_id: "0110", label: "Officers", score: 0.5 },
  ]);
  expect(rowsOf(rankTable(), FAILED)).toMatchObject([{ error_code: "BROKEN_ROW" }]);
  expect(rowsOf(dedupeTable(), { id: "7", source, duplicate_of: "3" })).toEqual([
    { id: "7", ...source, duplicate_of: "3" },
  ]);
});

test("more rows than a sheet holds are refused", async () => {
  const inputs = [fileOf("a.csv", `title\n${"Cook\n".repeat(1024)}`)];
  await expect(refuseOverfullSheet("out.xlsx", inputs, {}, 1024)).rejects.toMatchObject({ code: "TOO_LARGE" });
  await refuseOverfullSheet("out.xlsx", inputs, {}, 1023);
  await refuseOverfullSheet("out.csv", inputs, {}, 1024);
});
