import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toLines } from "../cli/command.fixture.ts";
import { fileOf } from "../files/files.fixture.ts";
import { readSpanFiles } from "./span-files.ts";
import { marked } from "./tagger.fixture.ts";

const read = (name, content, options) =>
  readSpanFiles([fileOf(name, typeof content === "string" ? content : toLines(content))], options);
const marksIn = async (...args) => (await read(...args)).map(marked);

describe("spans", () => {
  const text = "🚀 Rust and 𠮷 Go";

  test("ours count UTF-16 units, and an employer or a doc is the group", async () => {
    const examples = await read("a.jsonl", [
      { text, spans: [{ start: 3, end: 7, label: "tool" }], doc: 7, lang: "de" },
      { text, spans: [], doc: 8, employer: "Acme" },
    ]);
    expect(examples.map(marked)).toEqual([["tool: Rust"], []]);
    expect(examples).toMatchObject([{ group: "7", language: "de" }, { group: "Acme" }]);
  });

  test.each([
    { text, label: [[13, 15, "tool"]] },
    { data: text, label: [[13, 15, "tool"]] },
    { text, labels: [[13, 15, "tool"]] },
    { text, label: [], entities: [{ id: 1, start_offset: 13, end_offset: 15, label: "tool" }] },
  ])("doccano's count code points: %j", async (row) => {
    expect(await marksIn("a.jsonl", [row])).toEqual([["tool: Go"]]);
  });

  test("a table's cell may hold them", async () => {
    expect(await marksIn("a.csv", 'text,marks\nKnows Rust,"[[6, 10, ""tool""]]"\n', { label: "marks" })).toEqual([
      ["tool: Rust"],
    ]);
  });

  test.each([
    [{ text: "Rust", spans: [{ start: 0, end: 5, label: "a" }] }, "not within"],
    [{ text: "Rust", spans: [{ start: 2, end: 2, label: "a" }] }, "not within"],
    [{ text: "🚀", label: [[0, 2, "a"]] }, "not within"],
    [{ text: "Rust", spans: [{ start: 0, end: 4 }] }, 'no "label"'],
    [{ text: "Rust", spans: [{ start: 0, end: 4, label: "a" }, null] }, 'no "label"'],
    [{ text: "Rust" }, 'no list of "spans"'],
  ])("%j is refused by file and row", async (row, fault) => {
    await expect(read("bad.jsonl", [{ text: "Fine", spans: [] }, row])).rejects.toMatchObject({
      code: "BAD_TRAINING_DATA",
      message: expect.stringMatching(new RegExp(`bad.jsonl, row 2: .*${fault}`)),
    });
  });
});

describe("CoNLL", () => {
  test("nested labels come from two columns, and -DOCSTART- groups sentences", async () => {
    const examples = await read(
      "a.txt",
      "-DOCSTART- O O\n\nwrite\tB-S\tO\nC#\tI-S\tB-K\n\n#\tO\tO\n\n-DOCSTART- O O\nSQL\tO\tB-K\n",
    );
    expect(examples.map(marked)).toEqual([["S: write C#", "K: C#"], [], ["K: SQL"]]);
    expect(examples.map(({ group }) => group === examples[0].group)).toEqual([true, true, false]);
  });

  test("parts of speech and chunks are passed over, and Chinese gets no spaces", async () => {
    expect(await marksIn("a.conll", "uses VBZ B-VP O\r\nSAP NNP B-NP I-tool\r\n")).toEqual([["tool: SAP"]]);
    expect(await marksIn("a.bio", "会 O\n焊 B\n接 I\n")).toEqual([["skill: 焊接"]]);
  });

  test("every scheme gives the same spans", async () => {
    const chunks = fc.array(fc.tuple(fc.constantFrom("", "a", "b"), fc.integer({ min: 1, max: 3 })), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(chunks, fc.constantFrom("BIIB", "BIES", "BILU"), async (list, [first, inner, last, only]) => {
        const roles = (size) => (size === 1 ? [only] : [first, ...Array(size - 2).fill(inner), last]);
        const lines = list.flatMap(([label, size]) =>
          roles(size).map((role) => `w ${label ? `${role}-${label}` : "O"}`),
        );
        const wanted = list.filter(([label]) => label).map(([label, size]) => `${label}:${" w".repeat(size)}`);
        expect(await marksIn("a.conll", lines.join("\n"))).toEqual([wanted]);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("a bad tag is refused by line", async () => {
    await expect(read("a.conll", "a O\n\nb X-tool\n")).rejects.toThrow(/a.conll, line 3: "b X-tool"/);
  });
});

describe("no spans", () => {
  test("an ad's own list is matched in any case, by whole words, the longest first", async () => {
    const text = "<p>Big DATA analysis tools &amp; JavaScript, R&amp;D</p>";
    const skills = ["big data", "Data Analysis Tools", "Java", "R&D"];
    expect(await marksIn("a.jsonl", [{ text, skills }], { label: "skills" })).toEqual([
      ["skill: DATA analysis tools", "skill: R&amp;D"],
    ]);
    expect(await marksIn("a.csv", "description,tags\nSQL or Excel,excel; sql\nNothing,\n", { label: "tags" })).toEqual([
      ["skill: SQL", "skill: Excel"],
      [],
    ]);
  });

  test("a taxonomy's names are matched, inflected too", async () => {
    const taxonomy = {
      name: "own",
      concepts: [
        { id: "1", label: "forklift" },
        { id: "2", label: "forklift repair" },
      ],
    };
    expect(await marksIn("a.jsonl", [{ text: "Drive forklifts and do forklift repair" }], { taxonomy })).toEqual([
      ["skill: forklifts", "skill: forklift repair"],
    ]);
  });

  test.each([
    [{ label: "tags" }, /no column "tags" for --label/],
    [{ label: "skills", by: "country" }, /row 2: "country" is empty/],
    [{ label: "skills", taxonomy: "metier" }, /Give one of them/],
    [{ taxonomy: "isco-08" }, /lists occupations/],
    [{ lable: "skills" }, /"lable" is no option/],
  ])("%j is refused", async (options, message) => {
    const rows = [
      { text: "SQL", skills: ["SQL"], country: "UK" },
      { text: "SQL", skills: [] },
    ];
    await expect(read("a.jsonl", rows, options)).rejects.toThrow(message);
  });
});
