import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCsv } from "./csv.ts";
import { csvRecords } from "./csv-records.ts";
import { chunksOf, collect, entriesOf, isHeader, QUICK, readAll } from "./files.fixture.ts";
import { MAX_ROW_LENGTH } from "./row.ts";

const COOK = { title: "Cook", text: "Soup, bread" };
const NURSE = { title: "Nurse", text: "Care" };
const read = async (csv: string) => (await readAll("a.csv", csv)).values;

test.each([
  ["semicolons", "title;text\nCook;Soup, bread\nNurse;Care"],
  ["bars", "title|text\nCook|Soup, bread\nNurse|Care\n"],
  ["mixed line ends", 'title,text\r\nCook,"Soup, bread"\r\nNurse,Care\n'],
  ["doubled returns", "title;text\r\r\nCook;Soup, bread\r\r\nNurse;Care\r\r\n"],
  ["old Mac line ends", 'title,text\rCook,"Soup, bread"\rNurse,Care\r'],
  ["spaces after commas", 'title, text\nCook, "Soup, bread"\nNurse, Care\n'],
  ["spaces before unquoted cells", 'title, text\nCook,"Soup, bread"\nNurse, Care\n'],
  ["Excel's hint", "sep=;\ntitle;text\nCook;Soup, bread\nNurse;Care\n"],
  ["a title and blank rows", "Jobs, March 2024;\n;\n\ntitle;text\nCook;Soup, bread\n  \n;\nNurse;Care\n;\n"],
  ["a title that is a known name", "Description\ntitle;text\nCook;Soup, bread\nNurse;Care\n"],
  ["joined files", "March\ntitle;text\nCook;Soup, bread\nMarch\n\ufefftext;title\nCare;Nurse\n"],
  ["spare separators", "title;text\nCook;Soup, bread;;\nNurse;Care;\n"],
])("%s change nothing", async (_, csv) => {
  expect(await read(csv)).toEqual([COOK, NURSE]);
});

describe("headers", () => {
  test("repeated and missing names are told apart", async () => {
    expect(await read(",title,ref,ref\n0,Cook,a,b\n")).toEqual([
      { column_1: "0", title: "Cook", ref: "a", ref_2: "b" },
    ]);
  });

  test("a file without one loses no row", async () => {
    expect(await read("1,Cook\n2,Nurse\n")).toHaveLength(2);
    expect(await read("Cook\nNurse, senior\nBaker\n")).toEqual(
      ["Cook", "Nurse, senior", "Baker"].map((column_1) => ({ column_1 })),
    );
    expect((await readAll("a.txt", "SQL\nJava\n", { format: "csv", header: false })).values).toHaveLength(2);
  });

  test("commas in a single column are text", async () => {
    expect(await read("title\nCook, senior\nNurse, junior\n")).toEqual([
      { title: "Cook, senior" },
      { title: "Nurse, junior" },
    ]);
  });

  test("a known name in the data is no header", async () => {
    expect(await read("a,b,c\nCook,Ulm,text\nNurse,Bonn,text\n")).toHaveLength(2);
  });
});

describe("broken rows", () => {
  test.each([
    ["no later quote", 'Cook,"Soup\nNurse,Care\n'],
    ["a later quoted cell", 'Cook,"Soup\nNurse,"Care"\n'],
    ["every cell quoted", '"Cook","Soup\n"Nurse","Care"\n'],
    ["more lines of its text", 'Cook,"Soup\nand bread\n\nand more\nNurse,Care\n'],
    ["an unquoted separator", "Cook,Soup, bread\nNurse,Care\n"],
  ])("cost one row, with %s", async (_, rows) => {
    expect(await read(`title,text\n${rows}`)).toEqual(["BROKEN_ROW", NURSE]);
  });

  test("are named by file, row and line", async () => {
    const { rows } = await readAll("a.csv", 'title,text\n\nCook,"a\nb"\nNurse,"Care');
    expect(rows[1].error?.message).toMatch(/a\.csv, row 2: a quote on line 5 is never closed; .*cut off/);
  });

  test("quotes inside text are text", async () => {
    expect(await read('title,text\n"Best" cook,5" pans\nCook,"a "good" one"\n"Top" nurse,Care\n')).toEqual([
      { title: '"Best" cook', text: '5" pans' },
      { title: "Cook", text: 'a "good" one' },
      { title: '"Top" nurse', text: "Care" },
    ]);
  });

  test("short rows and quotes that close by chance are told", async () => {
    expect((await readAll("a.csv", "id,title,text\n1,Cook\n2,Nurse,Care\n")).notices).toContain(
      "line 2 has fewer cells",
    );
    expect((await readAll("a.csv", 'id,title,text\n1,Cook,"Soup\n2,Fitter,pipes of 5"\n')).notices).toContain(
      "stray quote",
    );
  });

  test("a huge cell is read, and one over the limit is an error", async () => {
    const csv = `title,text\nCook,"${"ab\n".repeat(2_000_000)}"\nBaker,${"a".repeat(MAX_ROW_LENGTH)}\nNurse,Care\n`;
    const [huge, ...rest] = await entriesOf(readCsv(chunksOf(csv, 65_536), { isHeader }));
    expect(huge).toHaveProperty("text.length", 6_000_000);
    expect(rest).toEqual(["TOO_LARGE", NURSE]);
  });
});

const noise = fc.string({ unit: fc.constantFrom(...'ab ,;\t"\n\r中') });

test("any table survives writing and reading", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ title: noise.map((text) => `x${text}`), text: noise.map((text) => `${text}x`) })),
      fc.constantFrom(",", ";", "\t"),
      fc.constantFrom("\n", "\r\n"),
      fc.integer({ min: 1, max: 50 }),
      async (rows, delimiter, newline, size) => {
        const quote = (cell: string) => (/[,;\t"\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
        const csv = [["title", "text"], ...rows.map(({ title, text }) => [title, text])]
          .map((cells) => cells.map(quote).join(delimiter))
          .join(newline);
        expect(await entriesOf(readCsv(chunksOf(csv, size), { isHeader }))).toEqual(rows);
      },
    ),
    QUICK,
  ));

test("every character of any text lands in exactly one record", () =>
  fc.assert(
    fc.asyncProperty(fc.array(noise, { size: "medium" }), async (parts) => {
      const text = parts.join("");
      const records = await collect(csvRecords(chunksOf(text, 7), { delimiter: ",", newline: "\n" }));
      expect(records.map(({ raw }) => raw).join("")).toBe(text);
    }),
    QUICK,
  ));
