import { expect, test } from "vitest";
import { genderForms } from "./genders.ts";

test.each([
  ["Koch/Köchin", "Koch", "Köchin"],
  ["Technischer Zeichner/Technische Zeichnerin", "Technischer Zeichner", "Technische Zeichnerin"],
  ["Im-/Exportleiter für Tee/Im-/Exportleiterin für Tee", "Im-/Exportleiter für Tee", "Im-/Exportleiterin für Tee"],
  ["Techniker/Technikerin Glas", "Techniker Glas", "Technikerin Glas"],
  ["Leitende/r Gärtner/in", "Leitender Gärtner", "Leitende Gärtnerin"],
  ["Zollbeamt(er/in)", "Zollbeamter", "Zollbeamtin"],
  ["Tierarzt/-ärztin", "Tierarzt", "Tierärztin"],
  ["Biologe/-in", "Biologe", "Biologin"],
  ["Bankkaufmann/-frau", "Bankkaufmann", "Bankkauffrau"],
  ["Nachtschwester/-pfleger", "Nachtpfleger", "Nachtschwester"],
  ["Monteur/in-Rohrbau", "Monteur-Rohrbau", "Monteurin-Rohrbau"],
  ["leraar/lerares muziek", "leraar muziek", "lerares muziek"],
])("%s", (title, male, female) => expect(genderForms(title)).toEqual([male, female]));

test.each(["Import-/Exportleiterin", "verkoper audio/video", "QA/RA-medewerker", "Möbelbau/-handel", "Koch"])(
  "%s is no pair",
  (title) => expect(genderForms(title)).toEqual([]),
);
