import { expect, test } from "vitest";
import { read } from "./read.fixture.ts";

test.each([
  ["This is a fully remote role.", "remote"],
  ["We offer hybrid working.", "hybrid"],
  ["You are in the office two days a week.", "hybrid"],
  ["This is not a remote position.", "onsite"],
  ["You work on site five days a week.", "onsite"],
  ["You service hybrid vehicles and give remote support. Free on-site parking.", null],
  ["You may work from anywhere for four weeks a year.", null],
  ["Bis zu zwei Tage Homeoffice pro Woche sind möglich.", "hybrid"],
  ["Du arbeitest komplett remote.", "remote"],
  ["Leider bieten wir kein Homeoffice.", "onsite"],
  ["Sie beraten unsere Kunden vor Ort.", null],
  ["Je werkt deels thuis en deels op kantoor.", "hybrid"],
  ["Thuiswerken is in deze functie niet mogelijk.", "onsite"],
  ["Je werkt volledig vanuit huis.", "remote"],
  ["Je werkt in de thuiszorg.", null],
  ["每周可居家办公两天。", "hybrid"],
  ["本岗位需坐班，不接受远程办公。", "onsite"],
  ["负责远程监控系统的维护。", null],
])("%s", (text, workplace) => expect(read(text).workplace).toBe(workplace));

test.each([
  [{ title: "Copywriter (Remote)" }, "remote"],
  [{ title: "Remote Sensing Scientist" }, "hybrid"],
  [{ workplace: "TELECOMMUTE" }, "remote"],
  [{ workplace: "True" }, "remote"],
  [{ workplace: "False" }, "hybrid"],
  [{ workplace: "Vor Ort" }, "onsite"],
])("%o before the text", (form, workplace) =>
  expect(read({ ...form, text: "We offer hybrid working." }).workplace).toBe(workplace),
);
