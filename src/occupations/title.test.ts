import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseText } from "../text/doc.ts";
import { isPlace } from "./places.ts";
import { cleanTitle } from "./title.ts";

const clean = (title: string, location?: string): string => cleanTitle(parseText(title), location);

describe("cleanTitle", () => {
  it.each([
    ["Bilanzbuchhalter (m/w/d) in Hamburg", "Bilanzbuchhalter"],
    ["Onboarding Engineer (x/f/m)", "Onboarding Engineer"],
    ["Dachdecker (d/m/w/x): Flachdach", "Dachdecker: Flachdach"],
    ["Sachbearbeiter (m/w/d; Einkauf, 50%)", "Sachbearbeiter (Einkauf)"],
    ["Köchin/Koch in Voll- oder Teilzeit", "Koch"],
    ["Pfleger*in - Raum Hinterwald (Ref.Nr.: 47)", "Pfleger"],
    ["Medizinische/r Fachangestellte/r", "Medizinischer Fachangestellter"],
    ["Steuerberater, gesucht - mindestens 70.000€", "Steuerberater"],
    ["Texter (min. 20h pro Woche) - 100% remote", "Texter"],
    ["Muster Bau GmbH & Co. KG: Industriekaufmann /-frau, VZ oder TZ", "Industriekaufmann"],
    ["Sachbearbeiter /-in auf Minijob-Basis - Home Office möglich", "Sachbearbeiter"],
    ["Verkoopmedewerk(st)er (minimaal 24 uur)", "Verkoopmedewerker"],
    ["仓管员（包吃住宿、五险、带薪年假）(J10231)", "仓管员"],
    ["Welder, £15ph - Leeds 🔥", "Welder"],
    ["Part-time Nurse with £1,500 Welcome Bonus", "Nurse"],
    ["#12345 - Chef (Pastry, Bread) | up to $50k per year", "Chef (Pastry, Bread)"],
    ["Timmerman | Salaris tot € 3.200 bruto per maand | voltijds", "Timmerman"],
    ["Monteur Utrecht (32-40 uur) (liften)", "Monteur (liften)"],
    ["急招Java开发工程师（深圳）15-25K·14薪", "Java开发工程师"],
    ["算法工程师（C++方向）+五险一金", "算法工程师 (C++方向)"],
    ["运维工程师-上海张江-00170", "运维工程师"],
  ])("%s is %s", (title, cleaned) => expect(clean(title)).toBe(cleaned));

  it.each([
    "C++ Developer",
    ".NET Engineer (C#, SQL)",
    "3D Artist",
    "Staff Nurse - Band 5",
    "Remote Sensing Analyst",
    "Hybrid Vehicle Technician",
    "Temporary Works Engineer",
    "ISO 27001 Auditor",
    "Radiographer - CT",
    "Sales Region Manager",
    "Chauffeur C/CE",
    "Adviseur - Verzekeringen",
    "Koch - Pflegeheim",
    "24h Betreuungskraft",
    "Veranstaltungs-, Kongress- und Projektassistenz",
    "销售经理",
    "Mechaniker (A320)",
    "Koch: Frühstück",
    "C/C++软件工程师",
    "远程教育老师",
    "專科護理師",
    "Berlin",
  ])("keeps %s", (title) => expect(clean(title)).toBe(title));

  it("drops a small town only when the posting's location names it", () => {
    expect(clean("Slager Ulft")).toBe("Slager Ulft");
    expect(clean("Slager Ulft", "Ulft, Gelderland")).toBe("Slager");
  });

  it("gives something, with no leaked mark and at bounded length, for any title", () => {
    const piece = fc.constantFrom(..."( ) [ 】 - / , | in Koch Berlin 40h € 1 m/w/d 北京 师 \ue001".split(" "), " ");
    const property = fc.property(fc.array(piece, { maxLength: 400, size: "max" }), (pieces) => {
      const cleaned = clean(`Koch ${pieces.join("")}`);
      expect(cleaned).toMatch(/^Koch/);
      expect(cleaned).not.toMatch(/undefined|[\ue000-\ue0ff]/);
      expect(cleaned.length).toBeLessThan(600);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("isPlace", () => {
  it("needs a cue for a town that is also a word, or that only looks like one", () => {
    for (const name of ["Reading", "Oberkleinhausen", "Frankfurt am Main"]) {
      expect(isPlace(name, "", true)).toBe(true);
      expect(isPlace(name, "", false)).toBe(false);
    }
    expect(isPlace("München oder Köln", "", false)).toBe(true);
  });
});
