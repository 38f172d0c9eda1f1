import { expect, test } from "vitest";
import { readAll } from "./files.fixture.ts";

const read = (page: string) => readAll("a.html", page, { itemType: "JobPosting" });
const script = (json: string) => `<script type="application/ld+json">${json}</script>`;
const JOB = { "@type": "JobPosting", title: "Cook", description: "Soup\nand bread" };

test.each([
  ["alone", JSON.stringify(JOB)],
  ["in a graph", JSON.stringify({ "@graph": [{ "@type": "WebSite" }, JOB] })],
  ["in a list", JSON.stringify([{ "@type": "ItemList", itemListElement: [{ item: JOB }] }])],
  ["with raw line breaks and comment marks", `//<![CDATA[\n${JSON.stringify(JOB).replace("\\n", "\n")}\n//]]>`],
])("JSON-LD is found %s", async (_, json) => {
  expect((await read(script('{"@type": "Organization"}') + script(json))).values).toEqual([JOB]);
});

test("microdata keeps the description's markup and each item's own properties", async () => {
  const { values } = await read(`<div itemscope itemtype="https://schema.org/JobPosting">
    <h1 itemprop="title"> Cook &amp; baker </h1><time itemprop="datePosted" datetime="2024-03-05">today</time>
    <p itemprop="hiringOrganization" itemscope><meta itemprop="name" content="Korn"><i itemprop="description">Old</i></p>
    <div itemprop="description"><ul><li>Soup</li></ul></div></div>`);
  expect(values).toEqual([
    {
      title: "Cook & baker",
      datePosted: "2024-03-05",
      hiringOrganization: { name: "Korn", description: "Old" },
      description: "<ul><li>Soup</li></ul>",
    },
  ]);
});

test.each([
  ["", "no schema.org JobPosting"],
  [script('{"@type": "JobPosting", '), "JSON-LD is broken"],
])("a page without a readable item is its own text (%#)", async (head, notice) => {
  const page = `<title>Jobs at Korn</title>${head}<h1>Cook</h1><p>Soup</p>`;
  expect(await read(page)).toMatchObject({
    values: [{ title: "Cook", text: page }],
    notices: expect.stringContaining(notice),
  });
});
