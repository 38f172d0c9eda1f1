import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { collect, folderOf, readAll } from "./files.fixture.ts";
import { listInputs } from "./inputs.ts";
import { readRows } from "./read.ts";

const ROWS = [
  { title: "Bäcker", text: "Brot & Brötchen" },
  { title: "会计", text: " 熟悉财务软件 " },
];
const GRID = [["title", "text"], ...ROWS.map(Object.values)];

const workbook = (sheets: Record<string, unknown[][]>) =>
  writeWorkbook(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: "dd/mm/yyyy" })) as never,
  ).toBuffer();

const FORMATS: Record<string, () => string | Uint8Array | Promise<Uint8Array>> = {
  csv: () => GRID.map((cells) => `${cells.join(",")}\n`).join(""),
  tsv: () => GRID.map((cells) => `${cells.join("\t")}\n`).join(""),
  jsonl: () => ROWS.map((row) => JSON.stringify(row)).join("\n"),
  json: () => JSON.stringify({ data: ROWS }, null, 2),
  xml: () =>
    `<jobs>${ROWS.map((row) => `<job><title>${row.title}</title><text><![CDATA[${row.text}]]></text></job>`).join("")}</jobs>`,
  xlsx: () => workbook({ Jobs: GRID }),
  parquet: () =>
    new Uint8Array(
      parquetWriteBuffer({
        columnData: (["title", "text"] as const).map((name) => ({ name, data: ROWS.map((row) => row[name]) })),
        rowGroupSize: 1,
      }),
    ),
};

describe.each(Object.entries(FORMATS))("%s", (extension, make) => {
  test("is read by name, gzipped, and by content alone", async () => {
    const content = await make();
    expect((await readAll(`a.${extension.toUpperCase()}`, content)).rows).toEqual(
      ROWS.map((values, index) => ({ row: index + 1, values })),
    );
    expect((await readAll(`a.${extension}.gz`, gzipSync(content))).values).toEqual(ROWS);
    expect((await readAll("download", content)).values).toEqual(ROWS);
  });

  test("has no rows when empty", async () => {
    expect((await readAll(`a.${extension}`, "")).values).toEqual([]);
  });

  test("tells when it is cut off", async () => {
    const bytes = Buffer.from(await make());
    const cut = bytes.subarray(0, /xlsx|parquet/.test(extension) ? bytes.length >> 1 : bytes.indexOf("会计") + 3);
    const told = await readAll(`a.${extension}`, cut).then(
      ({ values }) => values.at(-1),
      ({ code }) => code,
    );
    expect(told).toMatch(/BROKEN_ROW|UNREADABLE_FILE/);
  });
});

describe("encodings", () => {
  test.each([
    ["windows-1252", "Bürokraft für 3.000 € im Monat – größtenteils zu Hause"],
    ["windows-1252", "Bäcker"],
    ["gbk", "负责公司的财务工作，熟悉会计软件"],
    ["big5", "急診臨床護理照護工作，需要輪班"],
    ["utf-16le", "会计 Bäcker"],
    ["utf-16be", "会计 Bäcker"],
    ["utf-8", "é"],
  ])("%s is recognised", async (encoding, text) => {
    for (const addBOM of [true, false]) {
      expect((await readAll("a.csv", iconv.encode(`title;text\nx;${text}\n`, encoding, { addBOM }))).values).toEqual([
        { title: "x", text },
      ]);
    }
  });

  test("a long ASCII start means UTF-8, and bytes that then don't fit are told", async () => {
    const csv = `title\n${"Cook\n".repeat(20_000)}Bäcker\n`;
    expect((await readAll("a.csv", csv)).values.at(-1)).toEqual({ title: "Bäcker" });
    const latin = iconv.encode(csv, "windows-1252");
    expect((await readAll("a.csv", latin)).notices).toContain("--encoding");
    expect((await readAll("a.csv", latin, { encoding: "cp1252" })).values.at(-1)).toEqual({ title: "Bäcker" });
  });

  test("an unknown one is a wrong call", async () => {
    await expect(readAll("a.csv", "title\n", { encoding: "klingon" })).rejects.toMatchObject({ code: "BAD_OPTION" });
  });
});

describe("workbooks", () => {
  const sheets = {
    Notes: [["Exported today"], ["by"], ["someone"], ["else"], ["entirely"]],
    Jobs: [["March"], [null], [null, "title", "code", "day"], [null, "Cook", "0110", new Date("2024-03-05")]],
  };

  test("the sheet and the header are found by their names", async () => {
    const { values, notices } = await readAll("a.xlsx", await workbook(sheets));
    expect(values).toEqual([{ column_1: "", title: "Cook", code: "0110", day: "2024-03-05" }]);
    expect(notices).toContain('not "Notes"');
  });

  test("a sheet is chosen by name or number", async () => {
    const content = await workbook(sheets);
    for (const sheet of ["notes", "1"]) expect((await readAll("a.xlsx", content, { sheet })).values).toHaveLength(5);
    await expect(readAll("a.xlsx", content, { sheet: "April" })).rejects.toThrow('"Notes", "Jobs"');
  });
});

test("Parquet gives the values that JSON would", async () => {
  const columnData = [
    { name: "id", data: [7n, 2n ** 60n] },
    { name: "at", data: [new Date("2024-03-05"), null] },
  ];
  expect((await readAll("a.parquet", new Uint8Array(parquetWriteBuffer({ columnData })))).values).toEqual([
    { id: 7, at: "2024-03-05" },
    { id: "1152921504606846976", at: null },
  ]);
});

test.each([
  "Baker wanted\n\nWe bake bread, rolls and cakes.\n",
  "Description\nWe bake bread, and rolls\nWe start early, at four\n",
  "Hello, world\nGoodbye, world\n",
  "<p>We bake.</p>\n<p>You too?</p>",
  "[Remote] Baker",
])("plain text is one row: %j", async (text) => {
  expect((await readAll("a.txt", text)).values).toEqual([{ text }]);
});

test.each([
  ["a.xls", Buffer.from("d0cf11e0a1b11ae1", "hex"), "UNKNOWN_FORMAT", ".xlsx"],
  ["a.pdf", "%PDF-1.7", "UNKNOWN_FORMAT", "PDF"],
  ["a.zip", zipSync({ "a.csv": Buffer.from("title") }), "UNKNOWN_FORMAT", "unpack"],
  ["a.csv", createHash("shake256", { outputLength: 4000 }).digest(), "UNKNOWN_FORMAT", "not text"],
  ["a.json", "Access denied", "UNREADABLE_FILE", "not JSON"],
  ["a.csv.gz", gzipSync("title\nCook\n").subarray(0, 20), "UNREADABLE_FILE", "cut off"],
])("%s is refused in one line", async (name, content, code, advice) => {
  const error = await readAll(name, content).catch((error) => error);
  expect(error.code).toBe(code);
  expect(error.message).toMatch(new RegExp(`^[^\n]*${name}: [^\n]*${advice}[^\n]*$`));
});

test("a missing file is named", async () => {
  const path = `${folderOf()}/none.csv`;
  const error = { code: "FILE_NOT_FOUND", message: expect.stringContaining(path) };
  await expect(collect(readRows(path))).rejects.toMatchObject(error);
  await expect(listInputs(["-", path])).rejects.toMatchObject(error);
});

test("folders give their readable files in natural order", async () => {
  const names = ["p10.html", "p2.html", "p2_files/x.html", "sub/a.csv.gz", ".hidden.csv", "~$a.xlsx", "logo.png"];
  const folder = folderOf(Object.fromEntries(names.map((name) => [name, ""])));
  const notices: string[] = [];
  expect(await listInputs([folder], (text) => notices.push(text))).toEqual(
    ["p2.html", "p10.html", "sub/a.csv.gz"].map((name) => `${folder}/${name}`),
  );
  expect(notices.join()).toContain("logo.png");
  await expect(listInputs([folderOf()])).rejects.toMatchObject({ code: "FILE_NOT_FOUND" });
});
