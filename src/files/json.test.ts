import fc from "fast-check";
import { expect, test } from "vitest";
import { chunksOf, entriesOf, isHeader, QUICK, readAll } from "./files.fixture.ts";
import { readJson } from "./json.ts";
import { readJsonLines } from "./jsonl.ts";
import { MAX_ROW_LENGTH } from "./row.ts";

const COOK = { title: "Cook", text: "You make soup and bread.", tags: [{ name: "kitchen" }] };
const NURSE = { title: "Nurse", text: "You care for patients.", tags: [] };
const JOBS = [COOK, NURSE];
const json = JSON.stringify;
const read = async (text: string, name = "a.json") => (await readAll(name, text)).values;

test.each([
  ["an array", json(JOBS)],
  ["a reply", json({ count: 2, facets: [{ name: "x".repeat(500) }], result: { jobs: JOBS }, next: null })],
  ["a feed with its own title", json({ title: "Jobs", description: "New", items: JOBS })],
  [
    "a list of replies",
    json([
      { page: 1, data: [COOK] },
      { page: 2, data: [NURSE] },
    ]),
  ],
  ["a reply to a line", `${json({ data: [COOK] })}\n${json({ data: [NURSE] })}\n`],
  ["lists by category", json({ kitchen: [COOK], ward: [NURSE] })],
  ["one object after another", JOBS.map((job) => json(job, null, 2)).join("\n")],
  ["lines with commas", `${json(COOK)},\r\n\r\n${json(NURSE)}\r\n`],
  ["a callback", `// saved today\nshow(${json(JOBS)});`],
  ["a trailing comma", `[${json(COOK)},${json(NURSE)},]`],
  ["an escaped key", `{"\\u804c位":${json(JOBS)}}`],
  [
    "pandas' columns",
    json({ title: { 0: "Cook", 1: "Nurse" }, text: { 0: COOK.text, 1: NURSE.text }, tags: { 0: COOK.tags, 1: [] } }),
  ],
])("records are found in %s", async (_, text) => {
  expect(await read(text)).toEqual(JOBS);
});

test("records under their ids keep them", async () => {
  expect(await read(json({ a: COOK, b: NURSE }))).toEqual([
    { key: "a", ...COOK },
    { key: "b", ...NURSE },
  ]);
});

test("a record's own lists are not rows", async () => {
  const job = { title: "Cook", sections: [{ title: "Duties", text: "You make soup and bread." }] };
  expect(await read(json([job, job]))).toEqual([job, job]);
  expect(await read(json(job), "a.jsonl")).toEqual([job]);
  expect(await read(json({ status: "ok", job: COOK }))).toEqual([COOK]);
});

test("an array in a .jsonl file, an empty reply and a list of strings", async () => {
  expect(await read(json(JOBS, null, 2), "a.jsonl")).toEqual(JOBS);
  expect(await read('{"data": [], "total": 0}')).toEqual([]);
  expect(await read('["Cook", "Nurse"]')).toEqual([{ value: "Cook" }, { value: "Nurse" }]);
});

test("NaN is null, and long ids keep their digits", async () => {
  expect(
    await read('{"id": 1234567890123456789, "pay": NaN, "n": 0.12345678901234567, "text": "a: NaN"}', "a.jsonl"),
  ).toEqual([{ id: "1234567890123456789", pay: null, n: 0.12345678901234566, text: "a: NaN" }]);
});

test.each([
  ['{"title": oops}', "BROKEN_ROW"],
  ["42", "BROKEN_ROW"],
  ['{\n"title": "5" pans",\n"text": "x"\n}', "BROKEN_ROW"],
  [`{"a":${"[".repeat(5000)}${"]".repeat(5000)}}`, "TOO_LARGE"],
])("a bad record costs one row (%#)", async (bad, code) => {
  expect(await read(`[${json(COOK)},\n${bad},\n${json(NURSE)}]`)).toEqual([COOK, code, NURSE]);
  expect(await read(`${bad.replaceAll("\n", "")}\n${json(NURSE)}`, "a.jsonl")).toEqual([code, NURSE]);
});

test("an oversized record costs one row", async () => {
  const huge = json({ text: "a".repeat(MAX_ROW_LENGTH) });
  expect(await entriesOf(readJsonLines(chunksOf(`${huge}\n${json(COOK)}`, 65_536), {}))).toEqual(["TOO_LARGE", COOK]);
  expect(await entriesOf(readJson(chunksOf(`[${huge},${json(COOK)}]`, 65_536), {}))).toEqual(["TOO_LARGE", COOK]);
});

test("a second list is told", async () => {
  const { notices } = await readAll("a.json", json({ jobs: JOBS, more: [{ body: "x".repeat(20_000) }] }));
  expect(notices).toMatch(/under "jobs".*outside those rows/s);
});

const records = fc.array(
  fc.record({
    title: fc.string({ unit: "grapheme" }),
    text: fc.string(),
    extra: fc.integer(),
    list: fc.array(fc.string()),
  }),
  { minLength: 1 },
);

test("any records come back, however the text is cut into chunks", () =>
  fc.assert(
    fc.asyncProperty(
      records,
      fc.string(),
      fc.integer({ min: 1, max: 40 }),
      fc.nat(2),
      async (rows, key, size, indent) => {
        expect(await entriesOf(readJson(chunksOf(json({ [key]: rows }, null, indent), size), { isHeader }))).toEqual(
          rows,
        );
        expect(await entriesOf(readJsonLines(chunksOf(rows.map((row) => json(row)).join("\r\n"), size), {}))).toEqual(
          rows,
        );
      },
    ),
    QUICK,
  ));

test("a document cut anywhere gives its whole records, then an error", () =>
  fc.assert(
    fc.asyncProperty(records, fc.nat(), async (rows, cut) => {
      const text = json({ data: rows });
      const entries = await entriesOf(
        readJson(chunksOf(text.slice(0, 1 + (cut % (text.length - 1))), 16), { isHeader }),
      );
      expect(entries).toEqual([...rows.slice(0, entries.length - 1), "BROKEN_ROW"]);
    }),
    QUICK,
  ));
