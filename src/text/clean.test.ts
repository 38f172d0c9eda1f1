import { decodeHTML } from "entities";
import fc from "fast-check";
import { Parser } from "htmlparser2";
import { expect, test } from "vitest";
import { cleanText } from "./clean.ts";
import { parseText } from "./doc.ts";
import { highlight } from "./highlight.ts";

const escaped = (html) => html.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const HTML = "<h2>Profil</h2>\r\n<ul><li>Gr&uuml;&szlig;e &amp; <b>SQL</b></li><li>C++</li></ul>";

test.each([
  ["HTML", HTML, "Profil\nGrüße & SQL\nC++"],
  ["escaped HTML", escaped(HTML), "Profil\nGrüße & SQL\nC++"],
  ["escaped HTML with a real footer", `${escaped(HTML)}<p>More</p>`, "Profil\nGrüße & SQL\nC++\nMore"],
  ["scripts, styles and comments", "<p>a<script>if (a<b) x()</script><!-- no --><style>p{}</style> b</p>", "a b"],
  ["a tag that HTML shows as text", "<p>Know what a &lt;div&gt; is</p>", "Know what a <div> is"],
  ["wrapped HTML source", "<p>machine\n  learning</p>", "machine learning"],
  [
    "Markdown",
    "## Tasks\n\n* **Lead** a _small_ team\n* See [our page](https://example.com/a)\n---",
    "Tasks\n* Lead a small team\n* See our page",
  ],
  ["doubled escapes", "Projekt\\\\- und C\\\\+\\\\+", "Projekt- und C++"],
  [
    "plain text with brackets",
    "List<T> if a < b, <jobs@example.com>, R&D",
    "List<T> if a < b, <jobs@example.com>, R&D",
  ],
  [
    "gender stars and C#",
    "Entwickler*in und Berater*in, C# und snake_case",
    "Entwickler*in und Berater*in, C# und snake_case",
  ],
  ["only markup", "<p>&nbsp;</p>", ""],
])("reads %s", (_, source, text) => {
  expect(cleanText(source).text).toBe(text);
});

const piece = fc.constantFrom(
  "Python",
  "Größe",
  "&uuml;ber",
  "&amp;",
  "&#x1F680;",
  "🚀",
  "数据库",
  "Ｃ＋＋",
  " ",
  "\r\n",
  "&nbsp;",
  ". ",
  "<br>",
);
const { html } = fc.letrec((tie) => ({
  html: fc.array(fc.oneof({ maxDepth: 3 }, piece, tie("element")), { maxLength: 6 }).map((parts) => parts.join("")),
  element: fc
    .tuple(fc.constantFrom("b", "span", "div"), tie("html"))
    .map(([name, inner]) => `<${name} title="x">${inner}</${name}>`),
}));
const page = html.map((inner) => `<div>${inner}</div>`);
const visible = (markup) => decodeHTML(markup.replace(/<[^>]*>/g, "")).replace(/\s/g, "");

test("every token and sentence maps back to the markup that shows it", () => {
  const holds = (markup, twice) => {
    const source = twice ? escaped(markup) : markup;
    const doc = parseText(source);
    for (const span of [...doc.tokens, ...doc.sentences]) {
      const { start, end } = doc.toSource(span);
      const stretch = source.slice(start, end);
      expect(visible(twice ? decodeHTML(stretch) : stretch)).toBe(
        doc.text.slice(span.start, span.end).replace(/\s/g, ""),
      );
    }
  };
  fc.assert(fc.property(page, fc.boolean(), holds), { seed: 1, numRuns: 300 });
});

test("sentences hold all tokens of any string, in order", () => {
  const holds = (source) => {
    const { tokens, sentences, toSource } = parseText(source);
    expect(sentences.flatMap(({ from, to }) => tokens.slice(from, to))).toEqual(tokens);
    for (const { start, end } of tokens.map(toSource))
      expect(start >= 0 && start < end && end <= source.length).toBe(true);
  };
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."<>&;/pb *_\\[]().\n1-") })),
      holds,
    ),
    { seed: 1, numRuns: 500 },
  );
});

test("highlighting any spans adds well-formed marks and nothing else", () => {
  const holds = (source, picks) => {
    const { tokens, toSource } = parseText(source);
    fc.pre(tokens.length > 0);
    const mentions = picks.map((pair) => {
      const [first, last] = pair.map((i) => i % tokens.length).sort((a, b) => a - b);
      return { ...toSource({ start: tokens[first].start, end: tokens[last].end }), kind: "skill" };
    });
    const marked = highlight(source, mentions);
    expect(marked.replace(/<\/?mark[^>]*>/g, "")).toBe(source);
    expect(marked).toContain("<mark");
    const parser = new Parser({ onclosetag: (name, implied) => expect(implied && name !== "br").toBe(false) });
    parser.end(marked);
  };
  fc.assert(fc.property(page, fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 4 }), holds), {
    seed: 1,
  });
});

test("marks nest, close at tags, and keep to their field", () => {
  const mentions = [
    { field: "text", start: 3, end: 21, kind: "skill" },
    { field: "text", start: 14, end: 17, kind: "knowledge" },
    { field: "title", start: 0, end: 4, kind: "knowledge" },
  ];
  expect(highlight("<p>write <b>a SQL job</b></p>", mentions)).toBe(
    '<p><mark class="skill">write </mark><b><mark class="skill">a <mark class="knowledge">SQL</mark> job</mark></b></p>',
  );
});

test("plain text and labels stay text", () => {
  expect(highlight("a <blink> b", [{ start: 0, end: 1, kind: '"><x' }])).toBe(
    '<mark class="&#34;&#62;&#60;x">a</mark> &lt;blink> b',
  );
});
