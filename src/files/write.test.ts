import { execFileSync } from "node:child_process";
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { parquetMetadata } from "hyparquet";
import { describe, expect, test } from "vitest";
import { collect, fileOf, folderOf, outcomes, QUICK, readAll } from "./files.fixture.ts";
import { readRows } from "./read.ts";
import type { Cell, Table } from "./table.ts";
import { openOutput, refuseInputAsOutput } from "./write.ts";
import { xlsxEncoder } from "./xlsx-writer.ts";

type Item = { text: string; count?: number; share?: number; day?: string };

const table: Table<Item> = {
  columns: [
    { name: "text", type: "text" },
    { name: "count", type: "integer" },
    { name: "share", type: "number" },
    { name: "day", type: "date" },
  ],
  rows: ({ text, count, share, day }) => [[text, count, share, day].map((cell): Cell => cell ?? null)],
};
const ITEM = { text: "0110", count: 3, share: -0.5, day: "2024-03-05" };

async function write(path: string, items: (Item | string)[], onNotice?: (message: string) => void) {
  const output = await openOutput(path, { table, onNotice });
  for (const item of items) await output.write(item);
  await output.finish();
  return path;
}
const written = (name: string, items: (Item | string)[]) => write(join(folderOf(), name), items);
const readBack = async (path: string) => outcomes(await collect(readRows(path)));

describe.each(["jsonl", "json", "jsonl.gz", "csv", "tsv.gz", "xlsx", "parquet"])("%s", (extension) => {
  test("takes records and serialised lines", async () => {
    const row = /sv/.test(extension) ? { ...ITEM, count: "3", share: "-0.5" } : ITEM;
    const path = await written(`a.${extension}`, [ITEM, JSON.stringify(ITEM), `${JSON.stringify(ITEM)}\n`]);
    expect(await readBack(path)).toEqual([row, row, row]);
  });

  test("may have no rows", async () => {
    expect(await readBack(await written(`a.${extension}`, []))).toEqual([]);
  });

  test("keeps any text", async () => {
    const texts = fc
      .sample(fc.string({ unit: fc.constantFrom(...'a,;"<&\n\r\t\x1b ü中😀', "_x0041_") }), QUICK)
      .map((text) => `x${text}`);
    expect(
      await readBack(
        await written(
          `a.${extension}`,
          texts.map((text) => ({ text })),
        ),
      ),
    ).toMatchObject(texts.map((text) => ({ text })));
  });
});

test("formulas stay text, and CSV has a byte-order mark", async () => {
  const items = ["=1+1", "+49 30", "- cook\n- bake", "@home", "-5"].map((text) => ({ text }));
  expect(readFileSync(await written("a.csv", items), "utf8")).toBe(
    `\ufefftext,count,share,day\n"'=1+1",,,\n"'+49 30",,,\n"'- cook\n- bake",,,\n"'@home",,,\n-5,,,\n`,
  );
  expect(await readBack(await written("a.xlsx", items))).toMatchObject(items);
});

test("Parquet is written in groups", async () => {
  const items = Array.from({ length: 100 }, (_, count) => ({ text: "a".repeat(100_000), count }));
  const path = await written("a.parquet", items);
  expect(parquetMetadata(new Uint8Array(readFileSync(path)).buffer).row_groups).toHaveLength(2);
  expect((await readBack(path)).at(-1)).toEqual({ ...items[99], share: null, day: null });
});

test("Excel's limits are told", async () => {
  const notices: string[] = [];
  const chunks: Buffer[] = [];
  const encoder = xlsxEncoder(
    [table.columns[0]],
    (chunk) => chunks.push(Buffer.from(chunk)),
    (text) => notices.push(text),
    2,
  );
  for (const text of ["a".repeat(40_000), "b", "c"]) encoder.add([text]);
  encoder.end();
  expect(notices.join()).toMatch(/32,767.*sheet 2/);
  expect((await readAll("a.xlsx", Buffer.concat(chunks), { sheet: "2" })).values).toEqual([{ text: "c" }]);
});

describe("the target", () => {
  test("is replaced by a finished run alone", async () => {
    const folder = folderOf({ "a.jsonl": "old" });
    const path = join(folder, "a.jsonl");
    chmodSync(path, 0o600);
    const output = await openOutput(path);
    await output.write({ a: 1 });
    output.abort();
    expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["a.jsonl"], "old"]);
    expect(await readBack(await write(path, [ITEM]))).toEqual([ITEM]);
    expect([readdirSync(folder), statSync(path).mode & 0o777]).toEqual([["a.jsonl"], 0o600]);
  });

  test("may be a link, which stays one", async () => {
    const link = join(folderOf(), "link.jsonl");
    symlinkSync("real.jsonl", link);
    expect(await readBack(await write(link, [ITEM]))).toEqual([ITEM]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });

  test("may be a named pipe", async () => {
    const pipe = join(folderOf(), "pipe");
    execFileSync("mkfifo", [pipe]);
    const [text] = await Promise.all([readFile(pipe, "utf8"), write(pipe, [ITEM])]);
    expect([JSON.parse(text), statSync(pipe).isFIFO()]).toEqual([ITEM, true]);
  });

  test.each([
    ["a.docx", "UNKNOWN_FORMAT"],
    ["a.xlsx.gz", "UNKNOWN_FORMAT"],
    ["missing/a.csv", "UNWRITABLE_FILE"],
    [".", "UNWRITABLE_FILE"],
  ])("%s is refused at once", async (name, code) => {
    await expect(openOutput(join(folderOf(), name), { table })).rejects.toMatchObject({ code });
  });

  test("is never an input, under any name", async () => {
    const input = fileOf("a.csv", "title");
    symlinkSync(input, `${input}.soft`);
    linkSync(input, `${input}.hard`);
    for (const output of [input, `${input}.soft`, `${input}.hard`]) {
      await expect(refuseInputAsOutput(output, [input])).rejects.toMatchObject({ code: "OUTPUT_IS_INPUT" });
    }
    await refuseInputAsOutput(`${input}.new`, [input]);
  });
});
