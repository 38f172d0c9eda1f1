import { expect, test } from "vitest";
import { parseText } from "../text/doc.ts";
import { findCredentials } from "./index.ts";

function found(text: string, kind: string): string[] {
  const doc = parseText(text);
  return findCredentials(doc)
    .filter((credential) => credential.kind === kind)
    .map(({ start, end }) => doc.text.slice(start, end));
}

test.each([
  ["PMP or PRINCE2 Practitioner is required.", ["PMP", "PRINCE2 Practitioner"]],
  ["You hold a valid forklift licence and a first aid certificate.", ["forklift licence", "first aid certificate"]],
  ["You are an AWS Certified Solutions Architect.", ["AWS Certified Solutions Architect"]],
  ["Must have a current RN license and BLS certification.", ["RN license", "BLS certification"]],
  ["You need a CFA or CIPM and a DBS clearance.", ["CFA", "CIPM", "DBS clearance"]],
  ["You need a certificate in food hygiene.", ["certificate in food hygiene"]],
  ["You have experience with SSL certificates and software licences.", []],
  ["We are an ISO 9001 certified company.", []],
  ["Du besitzt den Führerschein Klasse B und einen Kranschein.", ["Führerschein Klasse B", "Kranschein"]],
  ["Eine ISTQB-Zertifizierung ist von Vorteil.", ["ISTQB-Zertifizierung"]],
  ["Sie besitzen die deutsche Approbation.", ["Approbation"]],
  ["Du bekommst einen Tankgutschein und prüfst jeden Lieferschein.", []],
  ["Je hebt een BIG-registratie en een BHV-diploma.", ["BIG-registratie", "BHV-diploma"]],
  ["Je hebt een heftruckcertificaat en rijbewijs CE met code 95.", ["heftruckcertificaat", "rijbewijs CE", "code 95"]],
  ["持有教师资格证，通过英语六级。", ["教师资格证", "英语六级"]],
  ["须持有低压电工证及一级建造师证书。", ["低压电工证", "一级建造师证书"]],
  ["请携带身份证，保证按时到岗。", []],
])("certifications in %s", (text, names) => expect(found(text, "certification")).toEqual(names));

test.each([
  ["You hold a Bachelor’s degree in law, and an MBA is a plus.", ["Bachelor’s degree", "MBA"]],
  ["Sie haben einen Masterabschluss in Physik.", ["Masterabschluss"]],
  ["Je hebt een HBO-diploma.", ["HBO-diploma"]],
  ["要求碩士以上學歷。", ["碩士以上學歷"]],
])("degrees in %s", (text, names) => expect(found(text, "degree")).toEqual(names));
