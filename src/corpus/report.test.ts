import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { extractTable } from "../batch/table.ts";
import { fileOf, folderOf } from "../files/files.fixture.ts";
import { openOutput } from "../files/write.ts";
import { lines, record } from "./report/records.fixture.ts";
import { reportFiles, summariseFiles } from "./report.ts";

const FAILED = { id: "0", source: { file: "jobs.csv", row: 1 }, error: { code: "EMPTY_POSTING", message: "Empty" } };
const wordy = record({ stated: ["sql"], needs: Array(50).fill(["sql", "required"]), kept: { region: "=1+1" } });

test("reads JSON Lines, gzip and JSON, each file once, and goes on after a broken line", async () => {
  const folder = folderOf({
    "a.jsonl": `${lines([FAILED, wordy])}{"id": "cut`,
    "b.jsonl.gz": gzipSync(lines([wordy])),
    "c.json": JSON.stringify([wordy, wordy]),
  });
  const { market, warnings } = await summariseFiles([folder, join(folder, "c.json")]);
  expect(market?.rows).toMatchObject({ counted: 4, failed: 1, unreadable: 1 });
  expect(warnings[0].message).toMatch(/a\.jsonl, row 3/);
});

test("the table is formula-safe, and its warnings are told", async () => {
  const folder = folderOf({ "in.jsonl": lines([wordy, { ...wordy, version: "v2", skills: [] }]) });
  const [output, notices] = [join(folder, "table.csv"), [] as string[]];
  await reportFiles([join(folder, "in.jsonl")], { by: ["region"], output, onNotice: (text) => notices.push(text) });
  expect(readFileSync(output, "utf8")).toBe(
    `\ufeffregion,skill,postings,base,share,skill_id\n"'=1+1",sql,1,2,0.5,sql\n`,
  );
  expect(notices).toEqual([expect.stringMatching(/mixed versions/)]);
});

test("postings with a label column are a labelled corpus", async () => {
  const path = fileOf("corpus.csv", "title,text,code,kind\nNurse,Cares for the sick,0110,a\nCook,Makes soup,0110,b\n");
  const sizes = async (label?: string) =>
    (await summariseFiles([path], { label })).classes?.largest.map(({ name, postings }) => [name, postings]);
  expect(await sizes()).toEqual([["0110", 2]]);
  expect(await sizes("kind")).toEqual([
    ["a", 1],
    ["b", 1],
  ]);
  await expect(sizes("knid")).rejects.toThrow(/knid.*--label/);
});

test.each(["csv", "xlsx", "parquet"])("extract's table as %s is told from its records", async (extension) => {
  const path = join(folderOf(), `jobs.${extension}`);
  const output = await openOutput(path, { table: extractTable({ schemes: ["isco-08"] }) });
  await output.write(wordy);
  await output.finish();
  await expect(summariseFiles([path])).rejects.toThrow(/a table of extract.*records\.jsonl/);
});

test.each([
  [lines([{ title: "Nurse", text: "Cares", skills: ["care"] }]), /no records of extract/],
  [lines([{ id: "1", source: {}, duplicate_of: null }]), /no records of extract/],
  ["{broken\n", /row 1/],
  ["", /has no rows/],
])("a file that holds no records fails, and leaves nothing", async (content, message) => {
  const folder = folderOf({ "in.jsonl": content });
  await expect(reportFiles([folder], { output: join(folder, "out.json") })).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual(["in.jsonl"]);
});

test("wrong calls fail", async () => {
  const path = fileOf("in.json", lines([wordy]));
  const codeOf = (options: object) => reportFiles([path], options).catch(({ code }) => code);
  expect(await codeOf({ output: `${path}.csv` })).toBe("BAD_OPTION");
  expect(await codeOf({ output: `${path}.html`, by: ["year"] })).toBe("UNKNOWN_FORMAT");
  expect(await codeOf({ output: `${path}.csv`, by: ["year"], heading: "Jobs" })).toBe("BAD_OPTION");
  expect(await codeOf({ output: path })).toBe("OUTPUT_IS_INPUT");
});
