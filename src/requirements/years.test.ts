import { expect, test } from "vitest";
import { read } from "./read.fixture.ts";

test.each([
  ["You bring 5+ years of experience in audit.", 5],
  ["A minimum of three (3) years' relevant experience.", 3],
  ["Requirements:\n- 2-4 years in a similar role", 2],
  ["At least 6 months of experience behind a bar.", 0.5],
  ["Two years of experience with Go and six years of experience overall.", 6],
  ["A bachelor's with 5 years of experience or a master's with 3 years of experience.", 3],
  ["You bring a decade of experience.", 10],
  ["Met 9 jaar ervaring is dit bureau de specialist.", null],
  ["2 years of experience required, 5 years preferred.", 2],
  ["With over 15 years of experience, we lead the market.", null],
  ["Our team has 12 years of experience in solar. You must be 21 years old.", null],
  ["This is a 3 year contract where you gain experience.", null],
  ["With almost 20 years of experience, Acme serves retailers.", null],
  ["Two years of experience for junior buyers and six years of experience for the others.", 2],
  ["You have zero to two years of experience.", 0],
  ["Pay follows experience, with a 2 months performance bonus.", null],
  ["An experienced nurse (contract - 9 months).", null],
  ["Requirements:\n- We fill posts of at least 6 months with our own staff", null],
  ["You do not need 5 years of experience.", null],
  ["Sie verfügen über mindestens drei Jahre Berufserfahrung.", 3],
  ["Eine mindestens zweijährige Berufspraxis bringst du mit.", 2],
  ["Wir haben 10 Jahre Erfahrung im Ladenbau. Die Stelle ist auf 2 Jahre befristet.", null],
  ["Du hast eine 3-jährige Ausbildung und erste Erfahrung.", null],
  ["Je hebt 3 tot 5 jaar werkervaring.", 3],
  ["Ons bedrijf heeft 15 jaar ervaring. Jij hebt minimaal twee jaar ervaring.", 2],
  ["Je bent 18 jaar of ouder en ervaring is niet nodig.", null],
  ["要求两年以上后端开发经验。", 2],
  ["任职要求：1.本科学历；2.3年以上财务工作经验。", 3],
  ["公司拥有12年行业经验，2015年上市。", null],
  ["三至五年采购经验，年龄35岁以下。", 3],
])("%s", (text, years) => expect(read(text).years).toBe(years));

test.each([
  ["3-5年经验", 3],
  ["1年以下", 0],
  ["无工作经验", 0],
  ["10年以上", 10],
  ["4", 4],
  ["5 - 10 jaar", 5],
  ["不限", 7],
])("the form's %s", (experience, years) =>
  expect(read({ experience, text: "You have 7 years of experience." }).years).toBe(years),
);
