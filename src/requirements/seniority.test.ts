import { expect, test } from "vitest";
import { read } from "./read.fixture.ts";

test.each([
  ["Sr. Data Engineer", "senior"],
  ["Graduate Surveyor", "entry"],
  ["Senior Team Lead", "lead"],
  ["Chief Operating Officer", "executive"],
  ["Personal Assistant to the CEO", null],
  ["Lead Generation Specialist", null],
  ["Junior/Senior Tester", null],
  ["(Senior) Berater", null],
  ["Abteilungsleiterin Logistik", "lead"],
  ["Seniorenbetreuer", null],
  ["Assistenz der Geschäftsführung", null],
  ["Medior Ontwikkelaar", "mid"],
  ["高级测试工程师", "senior"],
  ["总经理助理", null],
])("%s", (title, seniority) => expect(read({ title }).seniority).toBe(seniority));

test.each([
  [{ seniority: "Entry level" }, "entry"],
  [{ seniority: "Mid-Senior level" }, "mid"],
  [{ jobType: "berufserfahren" }, "mid"],
  [{ seniority: "Not Applicable" }, "senior"],
])("the form's %o", (form, seniority) => expect(read({ ...form, title: "Senior Buyer" }).seniority).toBe(seniority));
