import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { importCsv } from "./csv.ts";
import { csv, type Files, fileOf, workbook } from "./publishers.fixture.ts";

const read = async (content: Files[string], name = "list.csv") => (await importCsv([fileOf(name, content)]))[0];
const pairs = async (content: Files[string], name?: string) =>
  (await read(content, name)).concepts.map(({ id, names }) => `${id}=${names.und.join("|")}`);

const FULL = [
  ["ID", "Label", "Alt labels", "description", "parent", "owner"],
  ["0110", "Büro", "office|desk work", "Filing, mostly", "", "Ann"],
  ["0111", "C#", "", "", "0110", "Bo"],
];

test.each([
  ["my skills.csv", csv(FULL)],
  ["my skills.csv.gz", gzipSync(csv([["Our skills"], ...FULL], ";"))],
  ["my skills.xlsx", workbook([[["Notes"]], FULL])],
])("reads every column of %s", async (name, content) => {
  expect(await read(content, name)).toMatchObject({
    name: "my-skills",
    of: "skills",
    concepts: [
      { id: "0110", names: { und: ["Büro", "office", "desk work"] }, descriptions: { und: "Filing, mostly" } },
      { id: "0111", names: { und: ["C#"] }, parents: ["0110"] },
    ],
  });
});

test.each([
  ["list.csv", "C\nC++\nC#"],
  ["list.txt", "C\r\n\r\nC++\r\nC#\r\n"],
  ["list", "C\nC++\nC#\n"],
  ["list.csv", "Our list\n\nlabel\nC\nC++\nC#\n"],
  ["list.csv", "sep=;\nC\nC++\nC#\n"],
  ["list.csv", "C;\nC++;\nC#;\n"],
  ["list.csv", "term,score,postings\nC,0.9,4\nC++,0.8,3\nC#,0.7,2\n"],
  ["list.jsonl", '{"term":"C","score":1}\n{"term":"C++","score":1}\n{"term":"C#","score":1}\n'],
  ["list.xlsx", workbook([[["C"], ["C++"], ["C#"]]])],
])("reads bare list %# (%s)", async (name, content) => {
  expect(await pairs(content, name)).toEqual(["c=C", "c++=C++", "c#=C#"]);
});

test("a bare list keeps its commas, and labels that look like headers", async () => {
  expect(await pairs("Go\nplan, do\nR\nSQL\nTitle\nCode\n")).toHaveLength(6);
  expect(await pairs("label\nplan, do\ncheck, act\n")).toEqual(["plan,-do=plan, do", "check,-act=check, act"]);
});

test("without a header, columns come in the documented order, with a notice", async () => {
  const notices: string[] = [];
  const path = fileOf("list.csv", "py,Python,CPython\ngo,Go,Golang\n");
  const [{ concepts }] = await importCsv([path], { languages: ["en"], onNotice: (text) => notices.push(text) });
  expect(concepts[0]).toEqual({ id: "py", names: { en: ["Python", "CPython"] } });
  expect(notices.join()).toMatch(/taken as id, label, alt_labels/);
});

test.each([
  ["id,label\n1,Go\n1,R\n", /list\.csv, row 2: duplicate id "1", also at .*row 1/],
  ["id,label,parent\n1,Go,\n2,R,9\n", /row 2: the parent "9"/],
  ["id,label,parent\n1,Go,2\n2,R,1\n", /row 1: .*cycle/],
  ["id,label\n1,Go\n2,\n", /row 2: it has no label/],
  ['id,label\n1,Go\n2,"R', /row 2: .*cut off/],
  ["id,wording\n1,Go\n", /no "label" column/],
  ["Cook, head\nCook, short order\n", /no "label" column/],
  ["<!doctype html><title>Sign in</title><p>Please sign in", /a page, not a list/],
  ["id,label\n", /no concepts/],
  ["", /no concepts/],
])("%j is refused", (content, message) => expect(read(content)).rejects.toThrow(message));

test("any list comes back as it was written", async () => {
  const word = fc.string({ unit: fc.constantFrom(...'abXYü数9+#.,;"'), minLength: 1, maxLength: 8 });
  const label = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" "));
  const lists = fc.array(fc.uniqueArray(label, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(lists, fc.constantFrom(",", ";", "\t"), async (list, delimiter) => {
      const rows = list.map(([label, ...others], i) => [`0${i}`, label, others.join("|"), i > 0 ? `0${i - 1}` : ""]);
      const { concepts } = await read(csv([["id", "label", "alt_labels", "parent"], ...rows], delimiter));
      expect(concepts).toEqual(
        list.map((und, i) => ({ id: `0${i}`, names: { und }, parents: i > 0 ? [`0${i - 1}`] : undefined })),
      );
    }),
    { seed: 1, numRuns: 100 },
  );
});
