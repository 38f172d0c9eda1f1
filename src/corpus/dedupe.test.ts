import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { PostingRow } from "../batch/postings.ts";
import { pick, seeded } from "../learn/random.ts";
import type { Posting } from "../record.ts";
import { type DedupeOptions, dedupe, findDuplicates } from "./dedupe.ts";

const ADS = {
  en: {
    title: "Warehouse Operative",
    noisy: ["URGENT: Warehouse Operative (Full Time)", "Warehouse operative - 37.5 hours", "New! Warehouse Operative"],
    other: "Forklift Driver",
    towns: ["Leeds", "Bristol", "Thirsk", "St Ives", "St Albans"],
    agency: ["Our client, a growing family firm, needs you.", "Northgate in London acts as an employment agency."],
    lines: (title: string, town: string) => [
      `We are looking for a ${title} to join our depot in ${town}.`,
      "You will unload deliveries, check them against their papers and put them away.",
      "You pick orders with a scanner & pack them so that nothing breaks on the road.",
      "We ask for a careful eye, good timekeeping and a willingness to work early shifts.",
      "In return you get paid training, free parking and a share of the yearly profit.",
      "Send us a few lines about yourself, and we will ring you within the week.",
    ],
  },
  de: {
    title: "Verkäufer",
    noisy: ["Verkäufer (m/w/d) in Teilzeit", "Dringend gesucht: Verkäufer*in", "Verkaeufer/-in 30 Std./Woche"],
    other: "Filialleiter",
    towns: ["Kassel", "München", "Zwiesel", "Bad Orb", "Bad Tölz"],
    agency: ["Für einen namhaften Kunden suchen wir Sie.", "Nordtor Personal aus Hamburg freut sich auf Ihre Post."],
    lines: (title: string, town: string) => [
      `Als ${title} verstärken Sie unsere Bäckerei in ${town}.`,
      "Sie beraten unsere Gäste, belegen Brötchen und halten die Theke in Ordnung.",
      "Am Abend rechnen Sie die Kasse ab und bestellen die Ware für den nächsten Tag.",
      "Sie sind freundlich, stehen gern früh auf und behalten auch bei Andrang die Ruhe.",
      "Wir bieten einen verlässlichen Dienstplan, Zuschläge und jeden Tag ein frisches Brot.",
      "Schicken Sie uns ein paar Zeilen, wir melden uns noch in derselben Woche.",
    ],
  },
  nl: {
    title: "Monteur",
    noisy: ["Monteur (m/v) 32-40 uur", "Per direct: monteur", "Vacature Monteur | Fulltime"],
    other: "Werkvoorbereider",
    towns: ["Zwolle", "Breda", "Epe", "Den Haag", "Den Helder"],
    agency: ["Voor een mooie opdrachtgever zoeken wij jou.", "Noordpoort uit Utrecht helpt je bij elke stap."],
    lines: (title: string, town: string) => [
      `Als ${title} werk je vanuit onze werkplaats in ${town}.`,
      "Je onderhoudt warmtepompen, zoekt storingen en legt de klant uit wat er mis was.",
      "Aan het eind van de dag vul je de bus aan en werk je de bonnen bij op je tablet.",
      "Je hebt een rijbewijs, twee rechterhanden en je blijft rustig als het tegenzit.",
      "Wij bieden goed gereedschap, een eigen bus en elk jaar een cursus naar keuze.",
      "Stuur ons een kort bericht, dan bellen we je nog deze week terug.",
    ],
  },
  zh: {
    title: "Java工程师",
    noisy: ["急招Java工程师", "JAVA 工程師（双休）", "Java工程师 15-25K"],
    other: "测试工程师",
    towns: ["成都", "杭州", "义乌", "上海市徐汇区", "上海市浦东新区"],
    agency: ["受知名客户委托，现招募以下人才。", "本职位由北门人力（北京）代为发布，不收取任何费用。"],
    lines: (title: string, town: string) => [
      `我们正在寻找一名${title}，工作地点：${town}。`,
      "负责仓储系统的设计与开发，参与需求讨论并编写技术文档。",
      "排查线上故障，持续改进接口的性能和稳定性。",
      "要求三年以上相关经验，熟悉常用数据库，善于与同事沟通。",
      "公司提供免费午餐、年度体检和带薪培训，每年调薪一次。",
      "有意者请发送简历，我们会在一周之内与您联系。",
    ],
  },
};

/** For each posting, its original's id (the row number by default), null, or its error's code. */
async function originals(postings: Posting[], options?: DedupeOptions<Posting>) {
  const records = await findDuplicates(postings, options);
  return records.map((record) => ("error" in record ? record.error.code : record.duplicate_of));
}

const same = async (a: Posting, b: Posting) => {
  const [forth, back] = [await originals([a, b]), await originals([b, a])];
  expect(back).toEqual(forth);
  return forth[1] === "1";
};

describe.each(Object.entries(ADS))("in %s", (_, { title, noisy, other, towns, agency, lines }) => {
  const body = lines(title, towns[0]);
  const text = body.join("\n");
  const copies = {
    "an agency's copy": [agency[0], text, agency[1]].join("\n"),
    "a cut-off copy": `${text.slice(0, 0.45 * text.length)}…`,
    HTML: `<ul>${body.map((line) => `<li class="row">${line.replace("&", "&amp;")}</li>`).join("")}</ul>`,
    "escaped HTML": body.map((line) => `&lt;p&gt;${line}&lt;/p&gt;`).join(""),
    Markdown: body.map((line) => `* [**${line}**](https://example.com/jobs)`).join("\n"),
    "lost line breaks": body.join(""),
  };

  it.each(Object.entries(copies))("finds %s, with titles or without", async (_, copy) => {
    expect(await same({ title, text }, { title, text: copy })).toBe(true);
    expect(await same({ text }, { text: copy })).toBe(true);
    expect(await same({ title, text }, { text: copy })).toBe(true);
  });

  it("finds an edited repost, and a copy under an agency's name", async () => {
    expect(await same({ title, text }, { title, text: body.toSpliced(3, 1).join("\n") })).toBe(true);
    const copy = { title, text: copies["an agency's copy"], company: "Northgate" };
    expect(await same({ title, text, company: "Acme" }, copy)).toBe(true);
  });

  it.each(noisy)("takes %s for the same title", async (written) => {
    expect(await same({ title, text }, { title: written, text })).toBe(true);
    expect(await same({ title }, { title: written })).toBe(true);
  });

  it("keeps one template for another title apart", async () => {
    expect(await same({ title, text }, { title: other, text })).toBe(false);
    expect(await same({ text }, { text: lines(other, towns[0]).join("\n") })).toBe(false);
    expect(await same({ text: `${title}\n${text}` }, { text: `${other}\n${text}` })).toBe(false);
  });

  it.each<[string, (town: string) => Posting]>([
    ["location", (town) => ({ title, text, location: town })],
    ["title", (town) => ({ title: `${title} - ${town}`, text })],
    ["text", (town) => ({ title, text: lines(title, town).join("\n") })],
  ])("keeps one template apart by the place in its %s", async (_, postingIn) => {
    const postings = towns.map(postingIn);
    expect(await originals([...postings, postings[2]])).toEqual([null, null, null, null, null, "3"]);
  });

  it("compares a place in the title with the location", async () => {
    const posting = { title: `${title} (${towns[0]})`, text };
    expect(await same(posting, { title, text, location: towns[0] })).toBe(true);
    expect(await same(posting, { title, text, location: towns[1] })).toBe(false);
  });
});

const { title, lines } = ADS.en;
const body = lines(title, "Leeds");
const ad = { title, text: body.join("\n") };
const onDay = (day: number) => ({ ...ad, date: new Date(Date.UTC(2024, 0, 1 + day)).toISOString().slice(0, 10) });

describe("places and employers", () => {
  it.each([
    ["Berlin", "10115 Berlin, BE, DE", true],
    ["München", "Munich, Bavaria, Germany", true],
    ["DE-Hamburg", "Hamburg", true],
    ["Leeds", "Elm Hospital, Leeds", true],
    ["Leeds, York", "York, Leeds", true],
    ["深圳市", "深圳-福田区", true],
    ["深圳-南山区", "深圳-福田区", false],
    ["York", "New York", false],
    ["Portland, OR", "Portland, ME", false],
    ["US, NY, Albany", "US, NY, Buffalo", false],
    ["Groningen", "Haren, Groningen, Netherlands", false],
    ["Frankfurt am Main", "Frankfurt (Oder)", false],
  ])("%s and %s are one place: %s", async (a, b, expected) => {
    expect(await same({ ...ad, location: a }, { ...ad, location: b })).toBe(expected);
  });

  it.each([
    ["Sales Manager Region Nord", "Sales Manager Region Süd"],
    ["Nurse Band 5", "Nurse Band 6"],
    ["C++ Developer", "C# Developer"],
  ])("tells %s from %s", async (a, b) => {
    expect(await same({ ...ad, title: a }, { ...ad, title: b })).toBe(false);
  });

  it("lets no posting that lacks a title or a place join different jobs", async () => {
    const places = [ad, { ...ad, location: "Leeds" }, { ...ad, location: "York" }];
    expect(await originals(places)).toEqual([null, "1", null]);
    expect(await originals([{ text: ad.text }, ad, { ...ad, title: "Packer" }])).toEqual([null, "1", null]);
  });

  it("takes a bare title or a stock phrase for a copy only within one employer", async () => {
    for (const text of [undefined, "See our website."]) {
      const postings = ["Acme Ltd", "Brook plc", "ACME"].map((company) => ({ title, text, company }));
      expect(await originals(postings)).toEqual([null, null, "1"]);
    }
    expect(await same(ad, { title })).toBe(false);
  });

  it("is not misled by a board's footer under short postings", async () => {
    const [a, b] = [ADS.de, ADS.nl].map((other) => other.lines("", "").slice(1, 3).join(" "));
    expect(await same({ title, text: `${a}\n${ad.text}` }, { title, text: `${b}\n${ad.text}` })).toBe(false);
  });
});

describe("dates", () => {
  it("takes the earliest for the original, and an undated row last", async () => {
    expect(await originals([ad, onDay(9), onDay(2), onDay(2)])).toEqual(["3", "3", null, "3"]);
  });

  it("counts the window from the original, along a chain too", async () => {
    const chain = [0, 60, 61, 100, 122].map(onDay);
    expect(await originals([...chain, ad])).toEqual([null, "1", null, "3", null, "1"]);
    expect(await originals(chain, { window: Infinity })).toEqual([null, "1", "1", "1", "1"]);
    expect(await originals([0, 0, 1].map(onDay), { window: 0 })).toEqual([null, "1", null]);
  });

  it("follows a posting that is reposted for years", async () => {
    const days = Array.from({ length: 200 }, (_, i) => 40 * i);
    expect(await originals(days.map(onDay))).toEqual(days.map((_, i) => (i % 2 ? String(i) : null)));
  });

  it("prefers earlier files, and gives them no records", async () => {
    expect(await findDuplicates([onDay(0)], { against: [{ title: "Cook" }, ad] })).toEqual([
      { id: "1", source: { file: "postings", row: 1 }, duplicate_of: "2", original: { file: "against", row: 2 } },
    ]);
    const against = [{ ...onDay(0), id: "old" }];
    expect(await originals([30, 70, 80].map(onDay), { against })).toEqual(["old", null, "2"]);
  });
});

describe("rows", () => {
  it("passes errors and kept cells through, reading once, whatever the ids", async () => {
    const [kept, error] = [
      { size: 5n, seen: new Date(0) },
      { code: "BROKEN_ROW", message: "cut off" },
    ];
    const label = (row: number) => ({ id: "7", source: { file: "-", row } });
    async function* rows(): AsyncGenerator<PostingRow> {
      yield { ...label(1), posting: { title: "Cook" } };
      yield { ...label(2), error, kept };
      yield { ...label(3), posting: ad, kept };
      yield { ...label(4), posting: ad };
    }
    const records = [];
    for await (const record of dedupe(rows())) records.push(record);
    expect(records).toStrictEqual([
      { ...label(1), duplicate_of: null },
      { ...label(2), error, kept },
      { ...label(3), duplicate_of: null, kept },
      { ...label(4), duplicate_of: "7", original: label(3).source },
    ]);
  });

  it("drops stubs by their visible length, and never takes one for an original", async () => {
    const stub = { title, text: `<p class="${"x".repeat(200)}">${ad.text.slice(0, 119)}</p>` };
    expect(await originals([stub, { title }, ad], { minLength: 120 })).toEqual(["TOO_SHORT", "TOO_SHORT", null]);
  });

  it("fails bad postings alone", async () => {
    const postings = [{}, { text: "<p> </p>" }, { text: 5 }, { ...ad, date: "May" }, ad] as Posting[];
    expect(await originals(postings)).toEqual(["EMPTY_POSTING", "EMPTY_POSTING", "BAD_POSTING", "BAD_POSTING", null]);
    expect(await originals([])).toEqual([]);
  });

  it("keeps postings apart that have no letters", async () => {
    expect(await originals([{ title: "???" }, { text: "12345" }, { text: "67890" }])).toEqual([null, null, null]);
  });

  it.each([
    { window: -1 },
    { window: Number.NaN },
    { window: "9" },
    { minLength: 1.5 },
    { against: "a.csv" },
    { days: 9 },
  ])("refuses %o at once", (options) => {
    expect(() => dedupe([], options as DedupeOptions)).toThrow(expect.objectContaining({ code: "BAD_OPTION" }));
  });
});

it.each<[string, (name: string) => Posting]>([
  ["title", (name) => ({ ...ad, title: `${name} Operative` })],
  ["location", (name) => ({ ...ad, location: name })],
  ["text", (name) => ({ title, text: lines(title, name).join("\n") })],
])("finds copies among thousands from one template that differ in the %s", async (_, postingFor) => {
  const random = seeded(1);
  const name = () => `Q${Array.from({ length: 8 }, () => pick([..."bcdfgklmprtvz"], random)).join("")}`;
  const postings = Array.from({ length: 2000 }, () => postingFor(name()));
  const copies = postings.map((posting) => ({ ...posting, text: `${posting.text?.slice(0, 300)}…` }));
  const expected = [...postings.map(() => null), ...postings.map((_, i) => String(i + 1))];
  expect(await originals([...postings, ...copies])).toEqual(expected);
});

it("groups any mix of copies as comparing all pairs would", async () => {
  const jobs = Object.values(ADS).flatMap(({ title, other, towns, lines, agency }) =>
    [title, other].flatMap((title) =>
      towns.slice(0, 2).map((location) => ({ title, location, text: lines(title, location).join("\n"), agency })),
    ),
  );
  const row = fc.record({ job: fc.nat(jobs.length - 1), day: fc.nat(200), isWrapped: fc.boolean() });
  const property = fc.asyncProperty(fc.array(row, { maxLength: 40, size: "max" }), async (rows) => {
    const expected: (string | null)[] = rows.map(() => null);
    const open = new Map<number, number>();
    for (const [i, { job, day }] of [...rows.entries()].sort((a, b) => a[1].day - b[1].day)) {
      const original = open.get(job);
      if (original !== undefined && day - rows[original].day <= 60) expected[i] = String(original + 1);
      else open.set(job, i);
    }
    const postings = rows.map(({ job, day, isWrapped }) => {
      const { agency, text, ...fields } = jobs[job];
      return { ...onDay(day), ...fields, text: isWrapped ? [agency[0], text, agency[1]].join("\n") : text };
    });
    expect(await originals(postings)).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
