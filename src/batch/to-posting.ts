import type { Values } from "../files/row.ts";
import type { Posting } from "../record.ts";
import type { Column, Columns } from "./columns.ts";
import type { Field } from "./headers.ts";
import { isPlaceholder, labelsOf, textOf } from "./values.ts";

const YES = /^(true|yes|1(\.0)?|ja|wahr|waar|是)$/i;
const NO = /^(false|no|0(\.0)?|nein|nee|falsch|onwaar|否)$/i;

/** A header such as "annual_salary" or "月薪" says what its bare figures leave out. */
const PERIODS = [
  ["year", /annual|year|jahr|jaar|年/i],
  ["month", /month|monat|maand|月/i],
  ["hour", /hour|stunde|uur/i],
] as const;

/** The value of the first column that the row has. */
export function firstValue(columns: Column[] | undefined, values: Values): unknown {
  for (const column of columns ?? []) {
    const value = column.read(values);
    if (value !== undefined) return value;
  }
}

const stated = (value: unknown) => labelsOf(value).filter((label) => !isPlaceholder(label));

function fieldOf(field: Exclude<Field, "skills">, columns: Column[], values: Values): string | undefined {
  // Hours and contract often stand in two columns, and so do "remote" and its kind.
  if (field === "jobType" || field === "workplace") {
    const labels = columns.flatMap((column) => stated(column.read(values))).filter((label) => !NO.test(label));
    const words = labels.filter((label) => !YES.test(label));
    return field === "workplace" && words.length === 0 && labels.length > 0 ? "remote" : [...new Set(words)].join(", ");
  }
  const value = firstValue(columns, values);
  if (field === "text") return textOf(value);
  if (field === "title") return labelsOf(value).join(" ");
  if (field === "id") return labelsOf(value)[0]?.trim();
  if (field === "date" || field === "lang") return stated(value)[0]?.trim();
  return [...new Set(stated(value))].join(field === "location" ? "; " : ", ");
}

export function skillsOf(value: unknown): string[] {
  const labels = stated(value);
  const names =
    typeof value === "string" && labels[0] === value ? value.split(/[,;|\n，；、](?![^()]{0,100}\))/) : labels;
  return names.map((name) => name.trim()).filter(Boolean);
}

/** A row's fields as they are written, the date too. Empty ones are left out. */
export function toPosting(values: Values, columns: Columns): Posting {
  const posting: Posting = {};
  for (const [field, list] of Object.entries(columns) as [Field, Column[]][]) {
    if (field === "skills") {
      const skills = skillsOf(firstValue(list, values));
      if (skills.length > 0) posting.skills = skills;
    } else {
      const text = fieldOf(field, list, values);
      if (text) posting[field] = text;
    }
  }
  if (!posting.salaryPeriod && (posting.salary || posting.salaryMin || posting.salaryMax)) {
    const names = [columns.salary, columns.salaryMin, columns.salaryMax].map((list) => list?.[0].name).join();
    const period = PERIODS.find(([, words]) => words.test(names));
    if (period) posting.salaryPeriod = period[0];
  }
  return posting;
}
