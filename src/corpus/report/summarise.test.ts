import { describe, expect, test } from "vitest";
import { seeded } from "../../learn/random.ts";
import { marketOf, record, records, threeYears } from "./records.fixture.ts";
import { summariseLabelled, summariseRecords } from "./summarise.ts";
import type { Market, SkillPostings } from "./summary.ts";
import { wordSample } from "./word-sample.ts";

const named = ({ skills }: Market, list: SkillPostings[] = []) =>
  list.map(([skill, count]) => `${skills[skill].id} ${count}`);

describe("what counts", () => {
  const foreign = { taxonomy: "own", id: "x", label: "X", confidence: 1, evidence: "stated" as const };
  const rows = [
    record({
      stated: ["sql", "sql"],
      implied: ["git"],
      needs: [
        ["sql", "preferred"],
        ["sql", "required"],
      ],
    }),
    record({
      stated: ["sql", "git"],
      needs: [
        ["sql", "preferred"],
        ["git", null],
      ],
    }),
    record({ skills: [foreign] }),
    record({ stated: ["sql"], duplicate_of: "1" }),
    record({ stated: ["sql"], text_length: 0, code: "2512" }),
    { id: "6", error: { code: "EMPTY_POSTING", message: "" } },
    { ...record(), skills: "sql" },
  ];

  test("stated skills of one taxonomy, over postings with a text that are no duplicates", async () => {
    const market = await marketOf(rows);
    expect(market.rows).toEqual({ counted: 3, duplicate: 1, noText: 1, failed: 1, unreadable: 1 });
    expect(market.skills).toEqual([
      { id: "sql", label: "sql", stated: 2, required: 1, preferred: 1, implied: 0 },
      { id: "git", label: "git", stated: 1, required: 0, preferred: 0, implied: 1 },
    ]);
    expect(market.occupations.at(-1)).toMatchObject({ code: "2512", postings: 0, titlesOnly: 1 });
    expect(market.warnings).toEqual(["UNREADABLE_ROWS", "NO_DATES"]);
    expect((await marketOf(rows, { taxonomy: "own" })).skills).toMatchObject([{ id: "x", stated: 1 }]);
  });

  test("wrong names fail", async () => {
    await expect(marketOf(rows, { taxonomy: "onw" })).rejects.toThrow(/chooses from metier, own/);
    await expect(marketOf(rows, { scheme: "isco" })).rejects.toThrow(/They have isco-08/);
    await expect(marketOf(rows, { label: "class" })).rejects.toMatchObject({ code: "UNKNOWN_COLUMN" });
    await expect(marketOf(rows, { taxnomy: "own" } as object)).rejects.toMatchObject({ code: "BAD_OPTION" });
  });
});

describe("occupations", () => {
  const rows = [
    ...records(20, { code: "2221", stated: ["care", "teamwork"] }),
    ...records(30, { code: "2512", stated: ["teamwork", "java"] }),
    ...records(2, { code: "25" }),
    record(),
  ];

  test("roll up through the hierarchy, with their skills", async () => {
    const market = await marketOf(rows);
    expect(market.occupations.map(({ parent, code, postings }) => `${parent}>${code} ${postings}`).join()).toBe(
      "null>2 52,2>25 32,25>251 30,251>2512 30,2>22 20,22>222 20,222>2221 20",
    );
    expect(market.codedAt).toEqual([1, 0, 2, 0, 50]);
    expect(named(market, market.occupations[0].skills)).toEqual(["teamwork 50", "java 30", "care 20"]);
    expect(named(market, market.occupations.at(-1)?.distinctive)).toEqual(["care 20"]);
  });

  test("broader groups are named in the language of the records", async () => {
    const german = await marketOf(rows, { labels: "de" });
    const { code, label } = german.occupations[3];
    const again = await marketOf([{ ...record(), occupations: { "isco-08": { code, label } } }]);
    expect(again.occupations[0].label).toBe(german.occupations[0].label);
    expect(again.occupations[0].label).not.toBe((await marketOf(rows)).occupations[0].label);
  });

  test("a classifier's codes are flat", async () => {
    const rows = [{ ...record(), occupations: { mine: { code: "25", label: "Ours" } } }];
    const market = await marketOf(rows, { scheme: "mine" });
    expect(market.occupations).toMatchObject([{ code: "25", label: "Ours", parent: null }]);
    expect(market.warnings).toContain("UNKNOWN_SCHEME");
  });
});

test("pairs are skills that go together, not skills that are everywhere", async () => {
  const market = await marketOf(records(100, (i) => ({ stated: i < 20 ? ["html", "all", "css"] : ["all"] })));
  expect(market.together.pairs).toEqual([{ skills: [1, 2], postings: 20 }]);
  expect(market.together.grid).toEqual([
    [100, 20, 20],
    [20, 20, 20],
    [20, 20, 20],
  ]);
});

test("pay is converted to a year, and currencies stay apart", async () => {
  const job = { code: "2512", stated: ["java"] };
  const market = await marketOf([
    record({ ...job, salary: { min: 10, max: 30, period: "hour" } }),
    record({ ...job, salary: { min: 100, period: "day" } }),
    record({ ...job, salary: { max: 1000, period: "week" } }),
    record({ ...job, salary: { min: 3000, max: 3000, period: "month" } }),
    record({ ...job, salary: { min: 90_000 } }),
    record({ ...job, salary: { min: 10_000, period: "month", payments: 14, currency: "CNY" } }),
    record({ ...job, salary: { min: 5000, period: null } }),
    record({ ...job, salary: { min: 5000, currency: null } }),
  ]);
  const euros = { postings: 5, low: 36_000, median: 41_600, high: 52_000 };
  expect(market.pay).toMatchObject({
    currencies: [
      { currency: "EUR", all: euros, skills: [{ skill: 0, ...euros }] },
      { currency: "CNY", all: { postings: 1, median: 140_000 }, skills: [] },
    ],
    unusable: 2,
  });
  expect(market.occupations[0].pay).toEqual({ EUR: euros });
});

test("education and experience", async () => {
  const { education, years, occupations } = await marketOf([
    ...[
      [3, 0],
      [6, 2.5],
      [7, 15],
    ].map(([education, years]) => record({ code: "2", requirements: { education, years, spoken: null } })),
    record({ code: "2" }),
  ]);
  expect([education.join(""), years.join("")]).toEqual(["000100110", "10100000001"]);
  expect(occupations[0]).toMatchObject({ education: { postings: 3, degree: 2 }, years: { postings: 3, median: 2.5 } });
});

describe("trends", () => {
  test("risers and fallers, in any order of the records", async () => {
    const market = await marketOf(threeYears());
    const { time, skills, warnings } = market;
    expect(
      time?.trends.map(({ skill, direction, postings }) => [
        skills[skill].id,
        direction,
        postings.reduce((a, b) => a + b),
      ]),
    ).toEqual([
      ["new", "rising", 180],
      ["even", null, 360],
      ["old", "falling", 180],
    ]);
    expect(time).toMatchObject({ unit: "quarter", early: { to: "2021-12", postings: 240 }, late: { from: "2023-01" } });
    expect(time?.trends[0]).toMatchObject({
      early: 12,
      late: 108,
      postings: [3, 3, 3, 3, 15, 15, 15, 15, 27, 27, 27, 27],
    });
    expect(warnings).toEqual([]);
    expect(await marketOf(threeYears().reverse())).toEqual(market);
  });

  test("noise is no trend, and no change of sources", async () => {
    const random = seeded(3);
    const pool = Array.from({ length: 200 }, (_, i) => `s${i}`);
    const { time, warnings } = await marketOf(
      records(1200, (i) => ({
        date: `202${i % 6}-01-01`,
        file: `${Math.floor(random() * 3)}.csv`,
        stated: pool.filter(() => random() < 0.05),
      })),
    );
    expect(time?.trends.filter(({ direction }) => direction)).toEqual([]);
    expect(warnings).toEqual([]);
  });

  const changed = (change: (row: ReturnType<typeof record>, isLate: boolean) => object) =>
    threeYears().map((row) => ({ ...row, ...change(row, (row.date ?? "") > "2023") }));
  const fileIf = (is: boolean) => ({ source: { file: is ? "b.csv" : "a.csv" } });

  test.each([
    ["NO_DATES", changed(() => ({ date: undefined }))],
    ["ONE_MONTH", changed(() => ({ date: "2024-03-01" }))],
    ["SOME_UNDATED", [...threeYears(), record()]],
    ["DUPLICATES_UNMARKED", changed(() => ({ duplicate_of: undefined }))],
    ["MIXED_VERSIONS", changed((_, isLate) => ({ version: String(isLate) }))],
    ["SOURCE_MIX", changed((_, isLate) => fileIf(isLate))],
    ["SOURCE_MIX", changed(({ date }) => fileIf(date === "2022-06-15"))],
    ["OCCUPATION_MIX", changed((_, isLate) => (isLate ? { occupations: record({ code: "5120" }).occupations } : {}))],
    [
      "SKILLS_PER_POSTING",
      changed(({ skills }, isLate) => ({
        skills: isLate ? [...skills, ...record({ stated: ["more"] }).skills] : skills,
      })),
    ],
  ])("%s is said, and the rest is given", async (code, rows) => {
    const { warnings, skills } = await marketOf(rows);
    expect(warnings).toEqual([code]);
    expect(skills[0]).toMatchObject({ id: "even", stated: 360 });
  });
});

describe("a labelled corpus", () => {
  const corpus = [
    ...Array(12).fill({ label: "0110", text: "<p>Join our team. Wound care plans for the ward.</p>" }),
    ...Array(8).fill({ label: "it", title: "机器学习", text: "Join our team" }),
    { label: "", text: "None" },
  ];

  test("sizes, lengths and n-grams", async () => {
    const { classes, warnings } = await summariseLabelled(corpus);
    const [care, it] = classes?.largest ?? [];
    const terms = (lists: { term: string }[][]) => lists.map((list) => list.map(({ term }) => term));
    expect(care).toMatchObject({ name: "0110", postings: 12, length: { median: 9 } });
    expect(terms(care.distinctive)).toEqual([
      ["Wound", "care", "plans", "ward"],
      ["Wound care", "care plans"],
      ["Wound care plans"],
    ]);
    expect(terms(it.distinctive).flat()).toContain("机器学习");
    expect(it.frequent[0]).toContainEqual({ term: "team", postings: 8, elsewhere: 12 });
    expect(warnings).toMatchObject([{ code: "UNLABELLED" }]);
  });

  test("one employer's template ranks below the words of the trade", async () => {
    const template = "Acme has been the pride of the valley for ages.";
    const postings = Array.from({ length: 40 }, (_, i) =>
      i < 20
        ? { label: "a", title: i < 10 ? "Welder" : "", text: i > 4 ? template : "" }
        : { label: "b", title: "Cook" },
    );
    const [words] = (await summariseLabelled(postings)).classes?.largest[0].distinctive ?? [];
    expect(words.slice(0, 2)).toMatchObject([
      { term: "Welder", postings: 10 },
      { term: "Acme", postings: 15 },
    ]);
  });

  test("records with a kept class give terms from their mentions, and skills", async () => {
    const { market, classes } = await summariseRecords(
      ["welding", "tax law"].flatMap((skill, i) =>
        records(10, { kept: { class: i }, stated: [skill], needs: [[skill, null]] }),
      ),
      { label: "class" },
    );
    expect(classes?.largest[1].distinctive[1]).toEqual([{ term: "tax law", postings: 10, elsewhere: 0 }]);
    expect(named(market as Market, classes?.largest[0].skills)).toEqual(["welding 10"]);
  });

  test("only large classes are sampled", () => {
    const sample = wordSample(100);
    for (let i = 0; i < 5000; i++) sample.add(i % 500 === 0 ? 1 : 2, () => []);
    expect(sample.of(1)).toHaveLength(10);
    expect(sample.of(2).length).toSatisfy((size: number) => size > 50 && size <= 90);
  });
});
