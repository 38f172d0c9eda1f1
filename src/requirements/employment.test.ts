import { expect, test } from "vitest";
import { read } from "./read.fixture.ts";

test.each([
  ["This is a full-time post.", "full-time"],
  ["Full or part time hours are on offer.", "either"],
  ["You work 20 hours per week.", "part-time"],
  ["Full-time employees get dental cover.", null],
  ["Wir suchen Sie in Voll- oder Teilzeit.", "either"],
  ["Die Stelle ist in Vollzeit zu besetzen, Teilzeit ist nicht möglich.", "full-time"],
  ["Wir haben eine 38,5-Stunden-Woche.", "full-time"],
  ["Een baan voor 32-40 uur per week.", "either"],
  ["Je werkt 24 uur per week en verdient € 3.000 op basis van een fulltime dienstverband.", "part-time"],
  ["本岗位为全职，不招兼职。", "full-time"],
  ["要求全日制本科学历。", null],
  [{ jobType: "fulltime", text: "Part-time role." }, "full-time"],
  [{ jobType: "PART_TIME" }, "part-time"],
  [{ jobType: "parttime, fulltime" }, "either"],
  [{ title: "Aushilfe auf Minijob-Basis" }, "part-time"],
])("%o", (posting, employment) => expect(read(posting).employment).toBe(employment));
