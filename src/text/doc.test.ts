import { expect, test } from "vitest";
import { splitCompound } from "./compounds.ts";
import { parseText, wordsOf } from "./doc.ts";
import { parseLanguage } from "./language.ts";

const norms = (text) =>
  wordsOf(text)
    .map((word) => word.norm)
    .join(" ");
const sentencesOf = (source) => {
  const { text, sentences } = parseText(source);
  return sentences.map(({ start, end }) => text.slice(start, end));
};

test.each([
  ["C++, C#, .NET and Node.js.", "c++ , c# , .net and node.js ."],
  ["HTML5/CSS3/JavaScript, ASP.NET", "html5 / css3 / javascript , asp.net"],
  ["Entwickler*innen, Berater/-in, Koch(in), MitarbeiterIn", "entwickler , berater , koch , mitarbeiter"],
  ["Kauffrau, Erzieherin, Ärztin, Pädagogin in Berlin", "kaufmann , erzieher , arzt , paedagoge in berlin"],
  ["Größe Groesse café", "groesse groesse cafe"],
  ["Sr Mgr, kfm", "senior manager , kaufmaennischer"],
  ["熟悉Ｐｙｔｈｏｎ和數據庫", "熟悉 python 和 数据库"],
  ["write to jobs@example.com or https://example.com/a.", "write to @ or @ ."],
  ["our teamWrite copy in ExcelAbility to", "our team write copy in excel ability to"],
  ["Soft\u00adware", "software"],
])("the words of %s", (text, wanted) => {
  expect(norms(text)).toBe(wanted);
});

test("spacing around punctuation changes no word", () => {
  expect(norms("Python ( or Go ) , and SQL .")).toBe(norms("Python (or Go), and SQL."));
});

test.each([
  ["You test it. You ship it, e.g. Fridays. Done!", ["You test it.", "You ship it, e.g. Fridays.", "Done!"]],
  ["Du hast mind. 3 Jahre, z. B. Java. Wir zahlen gut.", ["Du hast mind. 3 Jahre, z. B. Java.", "Wir zahlen gut."]],
  [
    "Duties:Lead the teamManage budgets.Write reports",
    ["Duties:", "Lead the team", "Manage budgets.", "Write reports"],
  ],
  ["Skills • SQL • Python", ["Skills", "• SQL", "• Python"]],
  ["You plan the work of\nthe team\nbudgets", ["You plan the work of\nthe team", "budgets"]],
  [
    "Je hebt een rijbewijs en een auto Ervaring met lassen Kennis van staal",
    ["Je hebt een rijbewijs en een auto", "Ervaring met lassen", "Kennis van staal"],
  ],
  [
    "负责接待客户任职要求：1、熟悉办公软件2、有耐心。待遇从优",
    ["负责接待客户", "任职要求：", "1、熟悉办公软件", "2、有耐心。", "待遇从优"],
  ],
  ["Lohn: 80.– bis 95.– pro Stunde", ["Lohn: 80.– bis 95.– pro Stunde"]],
])("the sentences of %s", (text, wanted) => {
  expect(sentencesOf(text)).toEqual(wanted);
});

test.each([
  ["About us", "Key responsibilities", "What you'll need:", "Nice to have", "What we offer"],
  ["Über uns", "Deine Aufgaben", "Das bringst du mit", "Wünschenswert", "Wir bieten Ihnen:"],
  ["Wie zijn wij?", "Wat ga je doen?", "Functie-eisen", "Pluspunten", "Arbeidsvoorwaarden"],
  ["公司介绍", "一、岗位职责", "【任職要求】", "加分项：", "福利待遇"],
])("sections from %s on", (...headings) => {
  const { sentences } = parseText(
    `Intro\n${headings.map((heading) => `${heading}\n- Benefits`).join("\n")}\nAnd another thing:\nText`,
  );
  const sections = sentences.filter(({ heading }) => !heading).map(({ section }) => section);
  expect(sections).toEqual([null, "about", "duties", "requirements", "preferred", "perks", null, null]);
});

test.each([
  ["You will work in a small team", "en"],
  ["Du arbeitest in einem Agile Software Engineering Team", "de"],
  ["Je werkt in een klein team", "nl"],
  ["熟悉Java、Spring Boot、MySQL和Redis", "zh"],
  ["Sachbearbeiter Buchhaltung", "de"],
  ["Magazijnmedewerker", "nl"],
  ["Vous travaillez dans une équipe avec les clients et le directeur de la ville", null],
  ["Требуется водитель", null],
  ["123", null],
])("the language of %s", (text, language) => {
  expect(parseText(text).language).toBe(language);
});

test("language names", () => {
  expect(["DE", "nl-BE", "zh_TW", "English", "fr", ""].map(parseLanguage)).toEqual([
    "de",
    "nl",
    "zh",
    "en",
    undefined,
    undefined,
  ]);
});

test("compounds split at known words, without their linking letters", () => {
  const isWord = (part) => ["vertrieb", "erfahrung", "daten", "bank", "pflege"].includes(part);
  expect(splitCompound("vertriebserfahrung", isWord)).toEqual(["vertrieb", "erfahrung"]);
  expect(splitCompound("datenbankpflege", isWord)).toEqual(["daten", "bank", "pflege"]);
  expect(splitCompound("sandbank", isWord)).toEqual(["sandbank"]);
});
