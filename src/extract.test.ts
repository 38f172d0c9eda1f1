import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createExtractor, createRanker, highlight } from "./index.ts";
import { LONGEST_FIELD } from "./posting.ts";

const extract = await createExtractor();
const stated = ({ skills }) => skills.filter(({ evidence }) => evidence === "stated").map(({ id }) => id);
const skillsIn = async (text) => stated(await extract({ text }));
const textsOf = ({ mentions }) => mentions.map(({ text }) => text);
const codeOf = async (posting) => (await extract(posting)).occupations["isco-08"]?.code ?? null;

test("a record has every key, with null for what the posting doesn't say", async () => {
  const record = await extract({ title: "Bricklayer (m/f/d), Leeds", date: "2026-01-05" });
  expect(record).toMatchObject({
    version: expect.stringMatching(/^[\da-f]{8}$/),
    language: "en",
    title: "Bricklayer",
    text_length: 0,
    date: "2026-01-05",
    occupations: { "isco-08": { code: "7112", best: { code: "7112" } } },
    mentions: [],
    requirements: { years: null, education: null, spoken: null },
    offer: { salary: null, workplace: null, employment: null, contract: null, seniority: null },
  });
  expect(record).not.toHaveProperty("emails");
  expect(record).not.toHaveProperty("company");
});

test.each([
  ["en", "You have experience in project management and a good knowledge of SQL."],
  ["de", "Du hast Erfahrung im Projektmanagement und gute SQL-Kenntnisse."],
  ["nl", "Je hebt ervaring met projectmanagement en een goede kennis van SQL."],
  ["zh", "具有项目管理经验，熟悉ＳＱＬ。"],
  ["zh", "具有項目管理經驗，熟悉SQL。"],
])("the same concepts come from %s: %s", async (language, text) => {
  const record = await extract({ text });
  expect(record.language).toBe(language);
  expect(stated(record)).toEqual(["project-management", "sql"]);
});

test("knowledge lies inside a skill, and offsets index the markup", async () => {
  const text = "<h3>Your tasks 🚀</h3><ul><li>Develop <b>Python</b> services</li><li>Train new colleagues</li></ul>";
  const { mentions } = await extract({ text });
  expect(mentions.slice(0, 2)).toMatchObject([
    { kind: "skill", text: "Develop Python services", start: text.indexOf("Develop"), end: text.indexOf("</li>") },
    {
      kind: "knowledge",
      text: "Python",
      start: text.indexOf("Python"),
      concepts: [{ taxonomy: "metier", id: "python" }],
    },
  ]);
  expect(highlight(text, mentions)).toContain(
    '<b><mark class="skill"><mark class="knowledge">Python</mark></mark></b>',
  );
});

test("pre-tokenised text gives the same mentions", async () => {
  const text = "You know Java, Kotlin (or Scala), and Docker; you review code.";
  const [plain, spaced] = [await extract({ text }), await extract({ text: text.replace(/[,;().]/g, " $& ") })];
  const bare = ({ mentions }) =>
    mentions.map(({ text, kind, confidence }) => [text.replaceAll(" ", ""), kind, confidence]);
  expect(bare(spaced)).toEqual(bare(plain));
  expect(plain.mentions.length).toBeGreaterThan(3);
});

describe("words that are also tools", () => {
  test.each([
    ["You write services in Go and Rust.", ["go", "rust"]],
    ["We expect experience with R or Python.", ["r"]],
    ["Confident use of Word, Excel and Outlook", ["word", "excel", "outlook"]],
    ["Sie kennen sich mit Spring und Hibernate aus.", ["spring"]],
    ["Je kunt goed overweg met Word en Excel.", ["word", "excel"]],
    ["熟悉go语言和excel", ["go", "excel"]],
  ])("count in: %s", async (text, ids) => {
    expect(await skillsIn(text)).toEqual(expect.arrayContaining(ids));
  });

  test.each([
    "Go ahead and apply before Spring, and spread the word.",
    "You excel at keeping calm and react to complaints with a swift reply.",
    "The office is in Block R, next to car park C.",
    "Word onze nieuwe kok en spring bij in de bediening.",
    "Unser Chef freut sich auf ein Go von dir.",
  ])("do not count in: %s", async (text) => {
    const tools = ["go", "rust", "r", "c", "word", "excel", "spring", "swift", "react", "chef"];
    expect((await skillsIn(text)).filter((id) => tools.includes(id))).toEqual([]);
  });
});

test.each([
  [
    "Who we are\nWe are pioneers of wind energy and shipbuilding.\nYour profile\n- Experience with AutoCAD\nBenefits\n- Spanish lessons and a cycling club",
    "AutoCAD",
  ],
  [
    "Unser Haus steht seit 1950 für Möbelbau und Innenarchitektur. Sie haben Erfahrung mit AutoCAD. Bei uns erhalten Sie Sprachkurse und Physiotherapie.",
    "AutoCAD",
  ],
  [
    "Over ons\nWij zijn marktleider in tuinbouw en logistiek.\nWie ben jij?\nJe hebt ervaring met AutoCAD.\nWat bieden wij?\nGratis fitness en een cursus fotografie.",
    "AutoCAD",
  ],
  ["公司简介：本公司从事新能源和汽车制造。任职要求：熟练使用AutoCAD。公司福利：免费英语培训、瑜伽课程。", "AutoCAD"],
])("perks and the firm's blurb are no skills: %s", async (text, only) => {
  expect(textsOf(await extract({ text }))).toEqual([only]);
});

test("a licence is a certification and knowledge", async () => {
  const { mentions } = await extract({ text: "You hold a valid forklift licence." });
  expect(mentions.map(({ kind }) => kind).sort()).toEqual(["certification", "knowledge"]);
});

describe("occupations", () => {
  test.each([
    ["Registered Nurse - Night Shifts - £18 per hour", "2221"],
    ["Friseurmeisterin (m/w/d) in Teilzeit", "5141"],
    ["Loodgieter | regio Utrecht", "7126"],
    ["【高薪】电焊工", "7212"],
    ["Growth Marketer", "2431"],
    ["Receptionist at a Law Firm", "4226"],
    ["Reinigungskraft im Krankenhaus", "9112"],
    ["Unteroffizier im Heer", "0210"],
  ])("%s is %s", async (title, code) => {
    expect(await codeOf({ title })).toBe(code);
  });

  test("the text codes a posting with no title, and settles a vague one", async () => {
    expect(await codeOf({ text: "You drive a city bus on fixed routes and sell tickets to passengers." })).toBe("8331");
    expect(await codeOf({ title: "Mitarbeiter", text: "Sie backen Brot und Brötchen und stellen Teige her." })).toBe(
      "7512",
    );
  });

  test("a vague title gets a broad code, and the likeliest full one beside it", async () => {
    const found = (await extract({ title: "Teacher" })).occupations["isco-08"];
    expect(found.code).toMatch(/^23/);
    expect(found.confidence).toBeGreaterThanOrEqual(Math.max(0.5, found.best.confidence));
    expect(found.best.code).toMatch(/^23\d\d$/);
  });

  test.each([
    { title: "Access denied", text: "Your session has timed out. Please sign in again to continue." },
    { text: "Morgen bleibt es im Norden bewölkt, am Nachmittag ziehen Schauer auf, bei höchstens zwölf Grad." },
    {
      title: "Erwtensoep",
      text: "Kook de spliterwten een uur met de prei en de knolselderij en voeg dan de worst toe.",
    },
    { text: "这款手机屏幕很清晰，快递也快，就是电池不太耐用。" },
  ])("no posting, no code: %o", async (posting) => {
    expect(await codeOf(posting)).toBeNull();
  });

  test("rank gives all unit groups, or the groups of a level", async () => {
    const ranking = await (await createRanker({ taxonomy: "isco-08", top: 500 }))({ title: "Zahnarzt" });
    expect(new Set(ranking.map(({ id }) => id)).size).toBe(436);
    expect(ranking[0].id).toBe("2261");
    expect(ranking.map(({ score }) => score)).toEqual(ranking.map(({ score }) => score).sort((a, b) => b - a));
    const majors = await (await createRanker({ taxonomy: "isco-08", level: 1 }))({ title: "Zahnarzt" });
    expect([majors.length, majors[0].id]).toEqual([10, "2"]);
  });
});

test("options change labels, language and version", async () => {
  const posting = { title: "Nurse", text: "Experience in wound care. Write to jobs@example.com", lang: "nl" };
  const [plain, chosen] = [
    await extract(posting),
    await (await createExtractor({ labels: "de", language: "en", contacts: true }))(posting),
  ];
  expect([plain.language, chosen.language]).toEqual(["nl", "en"]);
  expect([plain, chosen].map(({ skills }) => skills[0].label)).toEqual(["wound care", "Wundversorgung"]);
  expect(chosen.emails).toEqual(["jobs@example.com"]);
  expect(chosen.version).not.toBe(plain.version);
});

test.each([
  [{}, "EMPTY_POSTING"],
  [{ title: " ", text: "<p>&nbsp;</p>" }, "EMPTY_POSTING"],
  [null, "BAD_POSTING"],
  [{ text: 7 }, "BAD_POSTING"],
  [{ text: "a".repeat(LONGEST_FIELD + 1) }, "TOO_LARGE"],
])("bad posting %# throws a coded error", async (posting, code) => {
  await expect(extract(posting)).rejects.toMatchObject({ code });
});

test.each([
  [{ taxonomy: "esco" }, "BAD_OPTION"],
  [{ taxonomies: "esco" }, "BAD_OPTION"],
  [{ labels: "fr" }, "BAD_OPTION"],
  [{ taxonomies: ["no-such-list"] }, "UNKNOWN_TAXONOMY"],
  [{ models: ["no-such-folder"] }, "BAD_MODEL"],
])("%o is refused", async (options, code) => {
  await expect(createExtractor(options)).rejects.toMatchObject({ code });
});

test("a record depends on its posting alone", async () => {
  const line = fc.constantFrom(
    "Sie pflegen die Buchhaltung und erstellen Monatsabschlüsse.",
    "Experience with Python, Go and cloud hosting.",
    "<li>Plan the weekly rota</li>",
    "Je begeleidt cliënten en bent stressbestendig.",
    "负责客户开发，熟悉合同管理。",
    "We pay €3,000 a month. 😀",
  );
  const postings = fc
    .sample(fc.array(line, { minLength: 1, maxLength: 30 }), { seed: 1, numRuns: 30 })
    .map((lines) => ({ text: lines.join("\n") }));
  const together = await Promise.all(postings.map(extract));
  const fresh = await createExtractor();
  for (const [i, posting] of [...postings.entries()].reverse())
    expect(JSON.stringify(await fresh(posting))).toBe(JSON.stringify(together[i]));
});

test("any string gives a record whose mentions lie in it, or a coded error", async () => {
  const holds = async (title, text) => {
    const record = await extract({ title, text }).catch((error) => void expect(error.code).toBe("EMPTY_POSTING"));
    for (const { field, start, end, confidence } of record?.mentions ?? []) {
      expect(
        start >= 0 && start < end && end <= { title, text }[field].length && confidence >= 0 && confidence <= 1,
      ).toBe(true);
    }
  };
  const odd = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({
      unit: fc.constantFrom("SQL", "constructor", "__proto__", " ", "-", "und", "/", "<b>", "和", "(", "\n", "1"),
    }),
  );
  await fc.assert(fc.asyncProperty(odd, odd, holds), { seed: 1, numRuns: 300 });
});

test("a long text is tagged to its end", async () => {
  const text = `${"Our offices are by the river. ".repeat(2000)}You have experience with Kubernetes.`;
  expect((await extract({ text })).mentions.at(-1)).toMatchObject({ text: "Kubernetes", end: text.length - 1 });
});
