import { valueAt } from "../../batch/values.ts";
import { MetierError } from "../../errors.ts";
import { isBlank, isObject, type Values } from "../../files/row.ts";
import { monthOf, periodName, type Unit } from "./months.ts";
import { conceptsOf, lineages } from "./scheme.ts";

/** Reads one field of records. `check` fails if none of them had it. */
export type Field = { read: (values: Values) => string | null; check: () => void };

export const TIME_FIELDS = ["year", "quarter", "month"];

/** The columns of `extract`'s table, where a record has them under another path. */
const PATHS = new Map<string, readonly string[]>([
  ["file", ["source", "file"]],
  ["currency", ["offer", "salary", "currency"]],
  ...["years", "education", "spoken"].map((name) => [name, ["requirements", name]] as const),
  ...["workplace", "employment", "contract", "seniority"].map((name) => [name, ["offer", name]] as const),
  ...["min", "max", "currency", "period", "payments"].map(
    (name) => [`salary_${name}`, ["offer", "salary", name]] as const,
  ),
]);

/** A record has these only where its posting has them. */
const OPTIONAL = ["date", "company", "location"];

function cellOf(value: unknown): string | null {
  if (Array.isArray(value)) return value.map(cellOf).join("|") || null;
  if (isBlank(value)) return null;
  return isObject(value) ? JSON.stringify(value) : String(value);
}

/** Undefined where the record lacks the path; a null on the way, such as no salary, is an empty value. */
function pathValue(values: Values, path: readonly string[]): unknown {
  const value = valueAt(values, [...path]);
  return value === undefined && path.length > 1 && pathValue(values, path.slice(0, -1)) === null ? null : value;
}

/** `isco-08` is the code as it was given, `isco-08:2` its group at the second level. */
async function codeReader(name: string): Promise<(values: Values) => unknown> {
  const [, scheme = name, level] = /^(.+):([1-9]\d*)$/.exec(name) ?? [];
  const concepts = level ? await conceptsOf(scheme) : undefined;
  const lineageOf = lineages(concepts);
  const depth = Array.from(concepts?.keys() ?? []).reduce((most, code) => Math.max(most, lineageOf(code).length), 0);
  if (concepts && Number(level) > depth) {
    throw new MetierError("BAD_OPTION", `${scheme} has no level ${level}. Give one from 1 to ${depth}.`);
  }
  return (values) => {
    const code = pathValue(values, ["occupations", scheme, "code"]);
    if (typeof code !== "string" || !level) return code;
    if (concepts) return lineageOf(code)[Number(level) - 1] ?? null;
    const remedy = `add it with "metier taxonomy add", or leave out ":${level}"`;
    throw new MetierError("UNKNOWN_TAXONOMY", `The levels of "${scheme}" are not known here; ${remedy}.`);
  };
}

function missingField(name: string, flag: string, example: Values): MetierError {
  const keysOf = (value: unknown) => (isObject(value) ? Object.keys(value) : []);
  const known = [...keysOf(example.kept), ...keysOf(example.occupations), ...TIME_FIELDS, "language", ...OPTIONAL];
  const choice = `${[...known, ...PATHS.keys()].join(", ")} or a dotted path`;
  const remedy = `Choose from ${choice}; extract --keep carries a column along`;
  return new MetierError("UNKNOWN_COLUMN", `No record has the field "${name}" for ${flag}. ${remedy}.`);
}

/** A kept column, a part of the date, an occupation code, or any field by name or dotted path; in that order. */
export async function openField(name: string, flag: string): Promise<Field> {
  const [codeOf, path] = [await codeReader(name), PATHS.get(name) ?? name.split(".")];
  const keptPath = ["kept", ...name.split(".")];
  const readers: ((values: Values) => unknown)[] = [
    (values) => valueAt(values, ["kept", name]),
    ({ date }) => {
      if (!TIME_FIELDS.includes(name)) return undefined;
      const month = monthOf(date as string);
      return month ? periodName(month, name as Unit) : null;
    },
    codeOf,
    (values) => pathValue(values, path),
    (values) => valueAt(values, keptPath),
  ];
  let isKnown = OPTIONAL.includes(name) || PATHS.has(name);
  let example: Values | undefined;
  return {
    read(values) {
      example ??= values;
      for (const reader of readers) {
        const value = reader(values);
        if (value === undefined) continue;
        isKnown = true;
        return cellOf(value);
      }
      return null;
    },
    check() {
      if (example && !isKnown) throw missingField(name, flag, example);
    },
  };
}
