import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { addTaxonomy } from "../add-taxonomy.ts";
import { createExtractor } from "../extract.ts";
import type { Posting } from "../record.ts";
import { asking, month, posting, times } from "./discover/postings.fixture.ts";
import { type DiscoverOptions, discover } from "./discover.ts";
import { discoverFiles } from "./discover-files.ts";

const folder = mkdtempSync(join(tmpdir(), "metier-discover-"));
vi.stubEnv("METIER_HOME", folder);
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, content: Posting[] | string): string {
  const path = join(folder, name);
  writeFileSync(path, typeof content === "string" ? content : content.map((row) => JSON.stringify(row)).join("\n"));
  return path;
}

async function run(postings: Posting[], options: DiscoverOptions = {}) {
  const notices: string[] = [];
  const found = await discover(postings, { ...options, onNotice: (notice) => notices.push(notice) });
  const named = (term: string) => found.terms.find((other) => other.term === term);
  return { ...found, named, names: found.terms.map(({ term }) => term), notices: notices.join("\n") };
}

describe("against a taxonomy", () => {
  test("gives what the taxonomy lacks, with its spellings merged", async () => {
    const spellings = ["Zorblaxian", "Zorblaxian", "Zorblaxian", "Zorblaxian.js", "Zorblaixan", "Zorblaixan"];
    const { named, names, notices } = await run(spellings.map((tool, i) => asking(tool, { id: `p${i}` })));
    expect(names).not.toContain("Python");
    expect(names.filter((name) => name.startsWith("Zorb"))).toEqual(["Zorblaxian"]);
    expect(named("Zorblaxian")).toMatchObject({ postings: 6, employers: 6, growth: null, first_seen: null });
    expect(named("Zorblaxian")?.variants.sort()).toEqual(["Zorblaixan", "Zorblaxian.js"]);
    expect(named("Zorblaxian")?.examples[0]).toEqual({
      id: expect.stringMatching(/^p\d$/),
      text: expect.stringContaining("Python, Zorblaxian"),
    });
    expect(notices).toContain("no posting has a date");
  });

  test("only the named taxonomy counts, and a near concept is not enough", async () => {
    const taxonomy = { name: "own", concepts: ["SQL", "Python scripting", "welding"] };
    const { named } = await run(
      times(3, () => asking("Java")),
      { taxonomy },
    );
    expect(named("SQL")).toBeUndefined();
    expect(named("Python")?.nearest).toMatchObject({ taxonomy: "own", label: "Python scripting" });
  });

  test.each([
    ["de", "Sehr gute Kenntnisse in Python, Zorblax und SQL."],
    ["nl", "Je hebt ervaring met Python, Zorblax en SQL."],
    ["zh", "熟悉Python、Zorblax和SQL。"],
  ])("reads %s", async (lang, demand) => {
    expect((await run(times(3, () => posting(demand, { lang })))).names).toContain("Zorblax");
  });

  test("keeps out employers, places, perks and contacts", async () => {
    const postings = times(3, () => [
      asking("Zorblax"),
      asking("Quintrex", { company: "Quintrex GmbH" }),
      asking("Frobnix", { location: "Frobnix" }),
      asking("Regensburg"),
      posting("We offer:\nExperience with Python, Wimblo and SQL."),
      posting("Experience with Python, SQL and Glimmix: hr@jobs.test"),
    ]).flat();
    const { names } = await run(postings);
    expect(names.filter((name) => /Zorblax|Quintrex|Frobnix|Regensburg|Wimblo|Glimmix|@/.test(name))).toEqual([
      "Zorblax",
    ]);
  });

  test("copies and one employer's template make no trend", async () => {
    const copied = asking("Quintrex", { date: month(23) });
    const postings = [
      ...times(24, (i) => times(4, () => asking("Wimblo", { date: month(i) }))).flat(),
      ...times(16, (i) => asking("Zorblax", { date: month(18 + (i % 6)) })),
      ...times(30, (i) => asking("Frobnix", { date: month(21 + (i % 3)), company: "Bigcorp" })),
      ...times(30, () => copied),
    ];
    const { names, named, duplicates } = await run(postings, { sort: "growth" });
    expect(names[0]).toBe("Zorblax");
    expect(named("Zorblax")).toMatchObject({ first_seen: month(18), growth: { per: "year" } });
    expect(named("Zorblax")?.growth?.low).toBeGreaterThan(0);
    expect(named("Wimblo")?.growth?.low).toBeLessThan(0);
    expect(named("Frobnix")).toMatchObject({ postings: 30, employers: 1, growth: null });
    expect(named("Frobnix")?.score).toBeLessThan(named("Zorblax")?.score ?? 0);
    expect([duplicates, named("Quintrex")]).toEqual([29, undefined]);
  });

  test("says when all dates lie in one month", async () => {
    const { named, notices } = await run(
      times(4, (i) => asking("Zorblax", { date: `2024-03-1${i}` })),
      { sort: "growth" },
    );
    expect(named("Zorblax")).toMatchObject({ first_seen: "2024-03-10", growth: null });
    expect(notices).toContain("one month");
  });

  test("reports the listed skills that the tagger missed", async () => {
    const { missed } = await run(times(2, () => asking("Java", { skills: ["Python", "Welding", "Requirements"] })));
    expect(missed).toEqual([
      { term: "Requirements", postings: 2, missed: 2, missed_in_text: 2 },
      { term: "Welding", postings: 2, missed: 2, missed_in_text: 0 },
    ]);
  });
});

describe("from seeds", () => {
  const degrees = ["Bachelorstudium", "Masterstudium", "Hochschulstudium", "Diplomstudium"];
  const postings = times(4, () =>
    [...degrees, "Fahrrad"].map((word) =>
      posting(`Du hast ein ${word} in der Tasche.\nWir stellen Kaffee und Obst.`, { lang: "de" }),
    ),
  ).flat();

  test("finds terms that are used like the seeds and close to them", async () => {
    const { names, terms, notices } = await run(postings, { seeds: [...degrees.slice(0, 2), "Abitur"] });
    expect(names.sort()).toEqual(degrees.slice(2).sort());
    expect(terms[0]).toMatchObject({
      round: 1,
      postings: 4,
      patterns: expect.arrayContaining([expect.stringContaining("<")]),
    });
    expect(notices).toContain("1 of 3 seeds never occur in the postings (Abitur)");
  });

  test("closeness alone keeps a term in the same patterns out", async () => {
    const { terms } = await run(postings, { seeds: degrees.slice(0, 2), similarity: 0.99 });
    expect(terms).toEqual([]);
  });

  test("starts from Hearst's patterns where no seed occurs", async () => {
    const hearst = times(6, () => posting("Ein Abschluss wie Hochschulstudium oder ähnliches.", { lang: "de" }));
    const { named, notices } = await run(hearst, { seeds: degrees.slice(0, 2) });
    expect(notices).toContain("2 of 2 seeds never occur");
    expect(named("Hochschulstudium")?.patterns?.[0]).toContain("SUCH-AS");
  });
});

describe("files", () => {
  const input = saved(
    "few.jsonl",
    ["Zorblax", "Zorblax", "ZorblaxJS"].map((tool) => asking(tool)),
  );

  test.each(["csv", "xlsx"])("a .%s result goes into taxonomy add, and extract links to it", async (format) => {
    const [output, name] = [join(folder, `terms.${format}`), `new-${format}`];
    await discoverFiles([input], { output, threads: 1 });
    await addTaxonomy("csv", [output], { name });
    const extract = await createExtractor({ taxonomies: [name] });
    const { skills } = await extract({ text: "You know ZorblaxJS well." });
    expect(skills).toContainEqual(expect.objectContaining({ taxonomy: name, label: "Zorblax", evidence: "stated" }));
    const { terms } = await discoverFiles([input], {
      output: join(folder, "again.parquet"),
      taxonomy: name,
      threads: 1,
    });
    expect(terms.map(({ term }) => term)).not.toContain("Zorblax");
  });

  test("gives the same bytes on any number of threads", async () => {
    const many = saved(
      "many.jsonl",
      times(400, (i) => asking(["Zorblax", "Wimblo", "Frobnix"][i % 3], { date: month(i % 20) })),
    );
    const results: string[] = [];
    for (const threads of [1, 2]) {
      await discoverFiles([many], { output: join(folder, "terms.jsonl"), threads });
      results.push(readFileSync(join(folder, "terms.jsonl"), "utf8"));
    }
    expect(results[0]).toContain("Wimblo");
    expect(results[1]).toBe(results[0]);
  }, 120_000);

  test("reads seeds from a file, and goes on past a bad row", async () => {
    const broken = saved("broken.jsonl", `${readFileSync(input, "utf8")}\n{"title": `);
    const notices: string[] = [];
    const options = { seeds: saved("seeds.txt", "Python\r\n\r\nCobol\r\n"), output: join(folder, "grown.csv") };
    const found = await discoverFiles([broken], { ...options, onNotice: (notice) => notices.push(notice) });
    expect(found).toMatchObject({ rows: 4, failed: 1 });
    expect(notices.join()).toContain("1 of 2 seeds never occur in the postings (Cobol)");
  });

  test.each([{ tops: 3 }, { top: 0 }, { sort: "size" }, { seeds: [] }, { similarity: 0.5 }, { taxonomy: "isco-08" }])(
    "refuses %j",
    async (options) => {
      await expect(discover([], options as DiscoverOptions)).rejects.toMatchObject({ code: "BAD_OPTION" });
    },
  );
});
