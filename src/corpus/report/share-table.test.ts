import fc from "fast-check";
import { expect, test } from "vitest";
import { QUICK } from "../../files/files.fixture.ts";
import { record } from "./records.fixture.ts";
import { tabulateShares } from "./share-table.ts";

const tableOf = async (rows: object[], ...by: string[]) =>
  [...(await tabulateShares(rows, { by })).shares].map((row) => Object.values(row).slice(0, -1).join(" "));

test("the table equals a count by hand", async () => {
  const skills = fc.subarray(["a", "b", "c"]);
  const sketch = fc.record({
    stated: skills,
    implied: skills,
    text_length: fc.constantFrom(0, 9, 99),
    duplicate_of: fc.constantFrom(null, null, "1"),
    date: fc.constantFrom("2023-12-31", "2024-01-01", undefined),
    kept: fc.record({ region: fc.constantFrom("north", "__proto__", null) }),
  });
  const property = fc.asyncProperty(fc.array(sketch, { maxLength: 30 }), async (sketches) => {
    const counted = sketches.filter(({ text_length, duplicate_of }) => text_length && !duplicate_of);
    const groupOf = ({ date, kept }: (typeof counted)[number]) => `${date?.slice(0, 4) ?? ""} ${kept.region ?? ""}`;
    const expected = counted.flatMap((own) =>
      own.stated.map((skill) => {
        const group = counted.filter((other) => groupOf(other) === groupOf(own));
        const postings = group.filter(({ stated }) => stated.includes(skill)).length;
        return `${groupOf(own)} ${skill} ${postings} ${group.length} ${Number((postings / group.length).toPrecision(6))}`;
      }),
    );
    expect((await tableOf(sketches.map(record), "year", "region")).sort()).toEqual([...new Set(expected)].sort());
  });
  await fc.assert(property, QUICK);
});

test("a level groups codes, and leaves a shallower code empty", async () => {
  const rows = ["2512", "2", "0110", "252", undefined].map((code) => record({ code, stated: ["a"] }));
  expect(await tableOf(rows, "isco-08:2")).toEqual(["01 a 1 1 1", "25 a 2 2 1", " a 2 2 1"]);
});

test("any field, in the order of its values", async () => {
  const rows = [10, 2].map((years) =>
    record({
      stated: ["a"],
      date: "2024-05-02",
      requirements: { years, education: null, spoken: ["de", "en"] },
      kept: { "a.b": { c: 1 } },
    }),
  );
  expect(
    await tableOf(rows, "quarter", "years", "requirements.spoken", "offer.salary.min", "file", "a.b", "company"),
  ).toEqual(['2024-Q2 2 de|en  jobs.csv {"c":1}  a 1 1 1', '2024-Q2 10 de|en  jobs.csv {"c":1}  a 1 1 1']);
});

test("missing dates are said, unless a kept column gives the year", async () => {
  const warningsOf = async (row: object, by: string) =>
    (await tabulateShares([row], { by: [by] })).warnings.map(({ code }) => code);
  expect(await warningsOf(record({ stated: ["a"] }), "year")).toEqual(["NO_DATES"]);
  expect(await warningsOf(record({ stated: ["a"] }), "language")).toEqual([]);
  expect(await warningsOf(record({ stated: ["a"], kept: { year: 2020 } }), "year")).toEqual([]);
});

test.each([
  [["regoin"], /No record has the field "regoin".*Choose from region, isco-08/],
  [["isco-08:5"], /from 1 to 4/],
  [["mine:1"], /levels of "mine" are not known/],
  [["year", "year"], /two columns "year"/],
  [["share"], /kept\.share/],
  [[""], /needs names/],
])("--by %s fails", async (by, message) => {
  const row = { ...record({ kept: { region: "x" } }), occupations: { "isco-08": null, mine: { code: "1" } } };
  await expect(tableOf([row], ...by)).rejects.toThrow(message);
});
