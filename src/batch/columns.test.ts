import { expect, test } from "vitest";
import type { Values } from "../files/row.ts";
import { type ReadOptions, rowReader } from "./layout.ts";

const title = "Data engineer";
const text = "You build pipelines in Python and SQL, and you look after the warehouse with two colleagues.";
const other = "We are a family firm from the south, and we have made fine machines for more than eighty years.";
const [company, location, date] = ["Korn", "Ulm", "2024-03-05"];

function read(row: Values, options: ReadOptions = {}) {
  const notices: string[] = [];
  return {
    ...rowReader([row], options, (message) => notices.push(message), true)(row, 1),
    notices: notices.join("\n"),
  };
}

test.each([
  "Job ID,Job Title,Job Description,Company Name,Location,Date Posted",
  "jobid,jobtitle,jobdescription,company,joblocation,postdate",
  "JobID,CleanJobTitle,JobText,Employer,City,JobDate",
  "id,positionName,descriptionHTML,company/name,location/city,postedAt",
  "Referenznummer,Stellentitel,Stellenbeschreibung,Unternehmen,Arbeitsort,Veröffentlicht am",
  "Kennziffer,Berufsbezeichnung,Anzeigentext,Arbeitgeber,Ort,Datum",
  "vacature_id,Functie,Vacaturetekst,Bedrijf,Plaats,Publicatiedatum",
  "ID,Functietitel,Omschrijving,Werkgever,Standplaats,Geplaatst op",
  "职位ID,职位名称,职位描述,公司名称,工作地点,发布时间",
  "编号,岗位名称（必填）,岗位职责,企业名称,城市,更新日期",
  "編號,職稱,工作內容,公司名稱,上班地點,刊登日期",
  "jobId,jobName,postDescription,brandName,cityName,createTime",
])("%s", (header) => {
  const cells = ["7", title, text, company, location, date];
  const row = Object.fromEntries(header.split(",").map((name, index) => [name, cells[index]]));
  expect(read(row).posting).toEqual({ id: "7", title, text, company, location, date });
});

test.each<[string, Values, object]>([
  ["a firm's description", { title, company_description: other + other, description: text }, {}],
  ["a snippet", { title, description: "You build…", full_description: text }, {}],
  ["one text in two forms", { text: title, description: text, descriptionPlain: text.slice(1) }, {}],
  ["unknown names", { c1: "https://example.com/1", c2: "Korn", c3: title, c4: text }, {}],
  ["a misspelt text", { jobName: title, deatil: text, welfare: other }, {}],
  [
    "a search hit",
    { _id: "7", _source: { title, description: text, company: { id: 1, name: company, description: other } } },
    { id: "7", company },
  ],
  [
    "lists",
    { title: [title], description: `['${text}']`, location: [{ name: "Ulm" }, { name: "Bonn" }] },
    { location: "Ulm; Bonn" },
  ],
  ["a name", { name: title, jobDescriptions: { jobDescription: [{ value: text }] } }, {}],
  ["a relative date", { title, text, posted: "2 days ago", created_at: 1709640000 }, { date }],
  [
    "a vendor's skills",
    { title, text, skills: { skill: [{ name: "SQL", weight: "1" }, "Python"] } },
    { skills: ["SQL", "Python"] },
  ],
  [
    "skills in one cell",
    { title, text, skills: "SQL; Office (Word, Excel)" },
    { skills: ["SQL", "Office (Word, Excel)"] },
  ],
  ["placeholders", { title, text, company: "nan", salary: "N/A", is_remote: "False" }, {}],
  [
    "a period in the header",
    { title, text, 月薪: 8000, 学历: "['本科']", 工作经验: "3年" },
    { salary: "8000", salaryPeriod: "month", degree: "本科", experience: "3年" },
  ],
  [
    "form columns",
    { title, text, job_type: "fulltime", contract_type: "permanent", is_remote: true, job_level: "senior" },
    { jobType: "fulltime, permanent", workplace: "remote", seniority: "senior" },
  ],
  [
    "a nested salary",
    { title, text, salary: { min: 1, max: 2, currency: "SGD", period: "monthly" } },
    { salaryMin: "1", salaryMax: "2", salaryCurrency: "SGD", salaryPeriod: "monthly" },
  ],
  [
    "schema.org",
    {
      title,
      description: text,
      identifier: { name: company, value: 7 },
      hiringOrganization: { "@type": "Organization", name: company, description: other },
      jobLocation: { "@type": "Place", address: { addressCountry: "DE", addressLocality: location } },
      baseSalary: {
        currency: "EUR",
        value: { "@type": "QuantitativeValue", minValue: 1, maxValue: 2, unitText: "YEAR" },
      },
      educationRequirements: { credentialCategory: "bachelor degree" },
      experienceRequirements: { monthsOfExperience: 24 },
    },
    {
      id: "7",
      company,
      location,
      salaryMin: "1",
      salaryMax: "2",
      salaryCurrency: "EUR",
      salaryPeriod: "YEAR",
      degree: "bachelor degree",
      experience: "24 months",
    },
  ],
])("%s", (_, row, more) => {
  expect(read(row).posting).toEqual({ title, text, ...more });
});

test("short sentences under an unknown name are the text", () => {
  expect(read({ a: "You know SQL and Python.", b: title }).posting).toEqual({
    title,
    text: "You know SQL and Python.",
  });
});

test("labels and codes are neither title nor text", () => {
  const labels = {
    doc: "tech-dev-1",
    code: "财务经理",
    label: "Sales manager",
    gold: [other, other],
    spans: [{ text: other }],
    by: "Kim Lee",
  };
  expect(read({ text: "SQL", ...labels }).posting).toEqual({ text: "SQL" });
  expect(read({ title, ...labels }).posting).toEqual({ title });
});

test("two possible texts are named, with the flag", () => {
  for (const row of [
    { title, Aufgaben: text, Profil: other },
    { title, description: text, job_text: other },
  ]) {
    const [, a, b] = Object.keys(row);
    expect(() => read(row)).toThrow(`both "${b}" and "${a}" could be the text; choose with --text`);
    expect(read(row, { text: `${a},${b}` }).posting.text).toBe(`${text}\n\n${other}`);
  }
  expect(read({ title, description: text, body: other }).notices).toMatch(
    /"description" is the text, but "body" .*--text/,
  );
});

test("flags take headers in any case, and dotted paths", () => {
  const row = { title: "No", "a.b": title, parts: [{ body: other }, { body: text }], Pay: "50k", min_salary: 1 };
  expect(read(row, { title: "a.b", text: "parts.1.body", salary: "pay", keep: ["TITLE"] })).toMatchObject({
    posting: { title, text, salary: "50k" },
    kept: { TITLE: "No" },
  });
  expect(() => read(row, { text: "body" })).toThrow('no column "body" for --text; its columns are "title", "a.b"');
  expect(() => read({ n: 1 })).toThrow("--title or --text");
});
