import { join } from "node:path";
import { expect, test } from "vitest";
import { collect, fileOf, folderOf } from "../files/files.fixture.ts";
import { type ReadOptions, readPostings } from "./postings.ts";
import { seenIds } from "./seen-ids.ts";

async function read(paths: string[], options: ReadOptions = {}) {
  const notices: string[] = [];
  const rows = await collect(readPostings(paths, { onNotice: (message) => notices.push(message), ...options }));
  const postings = rows.map((row) => ("posting" in row ? row.posting : row.error.code));
  return { rows, postings, notices: notices.join("\n") };
}

test("each row gives a posting or an error, in order", async () => {
  const file = fileOf("a.jsonl", '{"id": 7, "title": " Cook ", "lang": "en", "n": 1}\n\noops\n{"n": 3}\n');
  const { rows, notices } = await read([file], { keep: ["n"] });
  expect(rows).toEqual([
    { id: "7", source: { file, row: 1 }, posting: { id: "7", title: " Cook ", lang: "en" }, kept: { n: 1 } },
    { id: "2", source: { file, row: 2 }, error: { code: "BROKEN_ROW", message: expect.stringContaining("line 3") } },
    { id: "3", source: { file, row: 3 }, posting: {}, kept: { n: 3 } },
  ]);
  expect(notices).toBe(`${file}: id = "id", title = "title", no text, lang = "lang"`);
});

test("files with different headers go in one run", async () => {
  const folder = folderOf({
    "a.csv": "Stellentitel;n\nKoch;1\n",
    "b.json": '[{"functie": "Kok"}]',
    "c.txt": "We bake.",
    "d.csv": "%PDF-1",
  });
  const progress: number[] = [];
  const { rows, postings } = await read([folder], { keep: ["n"], onProgress: (fraction) => progress.push(fraction) });
  expect(postings).toEqual([{ title: "Koch" }, { title: "Kok" }, { text: "We bake." }, "UNKNOWN_FORMAT"]);
  expect(rows.map(({ id, source, kept }) => [id, source.row, kept?.n])).toEqual([
    ["1", 1, "1"],
    ["2", 1, null],
    ["3", 1, null],
    ["4", 1, undefined],
  ]);
  expect(progress).toEqual([...new Set(progress)].sort());
  await expect(readPostings([folder], { keep: ["m"] }).next()).rejects.toMatchObject({ code: "UNKNOWN_COLUMN" });
  await expect(read([join(folder, "d.csv")])).rejects.toMatchObject({ code: "UNKNOWN_FORMAT" });
});

test("a column that first appears far down is read", async () => {
  const lines = `${'{"title": "Cook", "salary": null}\n'.repeat(1500)}{"jobName": "厨师", "text": "做饭", "salary": {"min": 1}}`;
  expect((await read([fileOf("a.jsonl", lines)])).postings.at(-1)).toEqual({
    title: "厨师",
    text: "做饭",
    salaryMin: "1",
  });
});

test("a named column marks the header", async () => {
  const file = fileOf("a.csv", "Export\nWas\nKoch\n");
  expect((await read([file], { title: "was" })).postings).toEqual([{ title: "Koch" }]);
  await expect(read([file], { title: "Wer" })).rejects.toThrow(`${file}: it has no column "Wer"`);
});

test("dates follow their column, and unclear ones are told", async () => {
  const dates = async (cells: string[], options?: ReadOptions) => {
    const { postings, notices } = await read(
      [fileOf("a.csv", `title,date\n${cells.map((cell) => `Cook,${cell}\n`).join("")}`)],
      options,
    );
    return [...postings.map((posting) => (posting as { date?: string }).date), notices];
  };
  expect(await dates(["01/02/2024", "01/31/2024", "today"])).toEqual([
    "2024-01-02",
    "2024-01-31",
    undefined,
    expect.stringContaining('"today"'),
  ]);
  expect(await dates(["01/02/2024"])).toEqual([undefined, expect.stringContaining("--date-order")]);
  expect((await dates(["01/02/2024"], { dateOrder: "dmy" }))[0]).toBe("2024-02-01");
});

test("repeated ids are kept and told", async () => {
  const { rows, notices } = await read([fileOf("a.csv", "id,title\na,Cook\na,Nurse\na,Baker\n")]);
  expect(rows.map(({ id }) => id)).toEqual(["a", "a", "a"]);
  expect(notices).toMatch(/row 2 repeats the id "a".*\n2 rows repeat/);
  const isRepeat = seenIds();
  const ids = Array.from({ length: 10_000 }, (_, index) => String(index));
  expect([ids.some(isRepeat), ids.every(isRepeat)]).toEqual([false, true]);
});
