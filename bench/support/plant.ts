import { pick, type Random, shuffled } from "../../src/learn/random.ts";
import type { Posting } from "../../src/record.ts";
import { cleanText } from "../../src/text/clean.ts";

export type Real = Posting & { id: string; lang: string; title: string; text: string };

type Wording = { noise: string[]; towns: string[]; header: string[]; footer: string[]; place: string[]; more: string };

const WORDING: Record<string, Wording> = {
  en: {
    noise: ["URGENT: %", "% (Full Time)", "% - 37.5 hours", "% (m/f/d)", "% - Immediate Start"],
    towns: ["Leeds", "Bristol", "Denver", "Ludlow", "Penrith", "St Ives", "St Albans", "Thirsk"],
    header: ["Our client, a leading name in its field, is growing.", "Northgate Recruitment in London presents:"],
    footer: ["Northgate acts as an employment agency.", "If you hear nothing in 14 days, we have chosen another."],
    place: ["The job is based in %.", "Location: %"],
    more: "Read more",
  },
  de: {
    noise: ["% (m/w/d)", "% in Vollzeit", "Dringend gesucht: %", "% - ab sofort", "% (30 Std./Woche)"],
    towns: ["Kassel", "Ulm", "Leipzig", "Bad Tölz", "Bad Orb", "Zwiesel", "Olpe", "Husum"],
    header: ["Für einen namhaften Kunden suchen wir in Direktvermittlung.", "Nordtor Personal aus Hamburg empfiehlt:"],
    footer: ["Nordtor ist Ihr Partner für den nächsten Schritt.", "Mit der Bewerbung stimmen Sie der Speicherung zu."],
    place: ["Sie arbeiten an unserem Standort in %.", "Arbeitsort: %"],
    more: "Mehr anzeigen",
  },
  nl: {
    noise: ["% (m/v)", "% (32-40 uur)", "Per direct: %", "Vacature %", "% | Fulltime"],
    towns: ["Zwolle", "Breda", "Den Haag", "Den Helder", "Epe", "Goes", "Sneek", "Weert"],
    header: ["Voor een mooie opdrachtgever zijn wij op zoek naar jou.", "Noordpoort Werving uit Utrecht biedt aan:"],
    footer: ["Noordpoort helpt je bij elke stap in je loopbaan.", "Acquisitie wordt niet op prijs gesteld."],
    place: ["Je werkt op ons kantoor in %.", "Standplaats: %"],
    more: "Lees meer",
  },
  zh: {
    noise: ["急招%", "%（双休）", "%（五险一金）", "诚聘%", "% 8-12K"],
    towns: ["成都", "杭州", "西安", "天津", "昆山", "义乌", "慈溪", "晋江"],
    header: ["受知名客户委托，现面向社会招募以下人才。", "北门人力资源（上海）为您推荐："],
    footer: ["本职位由北门人力代为发布，不收取任何费用。", "简历通过后，顾问将在三个工作日内联系您。"],
    place: ["工作地点：%。", "本岗位常驻%。"],
    more: "查看更多",
  },
};

type Context = { plain: string; wording: Wording; random: Random; otherTitle: string };
/** Gives the changes to a real posting and to its copy. */
type Plant = (posting: Real, context: Context) => [Partial<Real>, Partial<Real>];

const fill = (pattern: string, value: string) => pattern.replace("%", () => value);
const sentencesOf = (plain: string) => plain.split(/(?<=[\n。；]|\. )/);
const twoTowns = ({ wording, random }: Context) => shuffled(wording.towns, random).slice(0, 2);
const some = (lines: string[], random: Random) =>
  shuffled(lines, random)
    .slice(Math.floor(random() * 2))
    .join("\n");
const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

const MARKUPS: ((lines: string[]) => string)[] = [
  (lines) => `<ul>${lines.map((line) => `<li><span>${escaped(line)}</span></li>`).join("")}</ul>`,
  (lines) => escaped(lines.map((line) => `<p>${escaped(line)}</p>`).join("")),
  (lines) => lines.map((line, i) => (i % 5 ? `* ${line}` : `## **${line}**`)).join("\n\n"),
  (lines) => lines.join(""),
];

export const DUPLICATES: Record<string, Plant> = {
  repost(posting, { plain, wording, random }) {
    const sentences = sentencesOf(plain);
    if (sentences.length >= 10) sentences.splice(Math.floor(random() * sentences.length), 1);
    const text = `${sentences.join("")}\nRef. ${Math.floor(random() * 1e6)}`;
    return [{}, { title: fill(pick(wording.noise, random), posting.title), text }];
  },
  agency(_, { plain, wording, random }) {
    const text = [some(wording.header, random), plain, some(wording.footer, random)].join("\n");
    return [{}, { text, company: "Northgate" }];
  },
  cutOff(_, { plain, wording, random }) {
    const kept = plain.slice(0, Math.max(60, Math.floor(plain.length * (0.15 + 0.7 * random()))));
    return [{}, { text: kept + pick(["", "...", `… ${wording.more}`], random) }];
  },
  markup: (_, { plain, random }) => [{}, { text: pick(MARKUPS, random)(plain.split("\n")) }],
};

export const NEAR_MISSES: Record<string, Plant> = {
  otherTitle: ({ title }, { plain, otherTitle }) => [
    {},
    { title: otherTitle, text: plain.split(title).join(otherTitle) },
  ],
  otherLocation(_, context) {
    const [one, other] = twoTowns(context);
    return [{ location: one }, { location: other }];
  },
  placeInTitle({ title }, context) {
    const [one, other] = twoTowns(context).map((town) => ({ title: `${title} - ${town}`, location: undefined }));
    return [one, other];
  },
  placeInText(_, context) {
    const sentences = sentencesOf(context.plain);
    const at = Math.floor(context.random() * (sentences.length + 1));
    const line = pick(context.wording.place, context.random);
    const [one, other] = twoTowns(context).map((town) => ({
      text: sentences.toSpliced(at, 0, `\n${fill(line, town)}\n`).join(""),
      location: undefined,
    }));
    return [one, other];
  },
};

/** A real posting, as the kind needs it, and its planted copy, dated up to 45 days later. */
export function plant(kind: string, posting: Real, otherTitle: string, random: Random): [Real, Real] {
  const context = { plain: cleanText(posting.text).text, wording: WORDING[posting.lang], random, otherTitle };
  const [own, changed] = (DUPLICATES[kind] ?? NEAR_MISSES[kind])(posting, context);
  const later = posting.date && new Date(Date.parse(posting.date) + random() * 45 * 86_400_000).toISOString();
  return [
    { ...posting, ...own },
    { ...posting, id: `${posting.id}-${kind}`, date: later?.slice(0, 10), ...changed },
  ];
}
