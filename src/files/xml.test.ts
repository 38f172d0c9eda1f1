import { escapeText } from "entities/escape";
import fc from "fast-check";
import { expect, test } from "vitest";
import { chunksOf, entriesOf, isHeader, QUICK, readAll } from "./files.fixture.ts";
import { readXml } from "./xml.ts";

const COOK = "<title>Cook</title><text>Soup and bread</text>";
const VALUES = { title: "Cook", text: "Soup and bread" };
const read = async (xml: string) => (await readAll("a.xml", xml)).values;

test.each([
  [
    "RSS",
    (rows: string) =>
      `<rss><channel><title>Jobs</title><description>${"New. ".repeat(50)}</description>${rows}</channel></rss>`,
    `<item>${COOK}</item>`,
  ],
  [
    "Atom",
    (rows: string) => `<feed xmlns="http://www.w3.org/2005/Atom"><title>Jobs</title>${rows}</feed>`,
    `<entry>${COOK}</entry>`,
  ],
  ["a board's feed", (rows: string) => `<source><title>Jobs</title>${rows}</source>`, `<job>${COOK}</job>`],
  ["an envelope", (rows: string) => `<reply><meta><n>2</n></meta><jobs>${rows}</jobs></reply>`, `<job>${COOK}</job>`],
  ["attributes", (rows: string) => `<rows>${rows}</rows>`, '<row title="Cook" text="Soup and bread"/>'],
  [
    "a dump",
    (rows: string) => `<table>${rows}</table>`,
    '<row><field name="title">Cook</field><field name="text">Soup and bread</field></row>',
  ],
])("%s gives a row for each record", async (_, wrap, row) => {
  expect(await read(wrap(row))).toEqual([VALUES]);
  expect(await read(wrap(row.repeat(3)))).toEqual([VALUES, VALUES, VALUES]);
});

test("a feed without items has no rows", async () => {
  expect(await read("<rss><channel><title>Jobs</title></channel></rss>")).toEqual([]);
});

test("lists, attributes and embedded HTML are kept", async () => {
  const job =
    '<job id="7"><title lang="en">Cook</title><text><p>a &lt; b<br>c</p>\r\n</text><skills><skill>Soup</skill><skill>Bread</skill></skills></job>';
  expect(await read(`<jobs>${job}</jobs>`)).toEqual([
    {
      id: "7",
      title: { lang: "en", "#text": "Cook" },
      text: "<p>a &lt; b<br>c</p>\n",
      skills: { skill: ["Soup", "Bread"] },
    },
  ]);
});

test.each([0, 1])("a record that is never closed fails the file (%i before it)", async (before) => {
  const job = `<job>${COOK}</job>`;
  await expect(read(`<jobs>${job.repeat(before)}<job>${COOK}${job}${job}</jobs>`)).rejects.toThrow(
    "<job> is never closed",
  );
});

test("deep nesting costs one row", async () => {
  const deep = `${"<a>".repeat(500)}x${"</a>".repeat(500)}`;
  expect(await read(`<jobs><job>${COOK}${deep}</job><job>${COOK}</job></jobs>`)).toEqual(["TOO_LARGE", VALUES]);
});

test("any records come back, however the text is cut into chunks", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ title: fc.string(), text: fc.string({ unit: "grapheme" }) }), { minLength: 2 }),
      fc.integer({ min: 1, max: 30 }),
      async (rows, size) => {
        const jobs = rows.map(
          ({ title, text }) => `<job><title>${escapeText(title)}</title><text><![CDATA[${text}]]></text></job>`,
        );
        expect(await entriesOf(readXml(chunksOf(`<jobs>${jobs.join("\n")}</jobs>`, size), { isHeader }))).toEqual(rows);
      },
    ),
    QUICK,
  ));
