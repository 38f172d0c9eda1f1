import { MetierError } from "../../errors.ts";
import type { Cell, Column, Table } from "../../files/table.ts";
import { checkChoice, checkOptions } from "../../options.ts";
import { LANGUAGES } from "../../text/languages/index.ts";
import { byText, type Category, category, inverted, range, sortedBy } from "./columns.ts";
import { admit, coverageWarnings, emptyCoverage } from "./coverage.ts";
import { openField, TIME_FIELDS } from "./fields.ts";
import { LABEL_OPTIONS, type LabelOptions, relabel } from "./labels.ts";
import { type RecordRow, type Records, recordRows } from "./record.ts";
import { type SkillLists, skillLists } from "./skills.ts";
import type { Rows, Warning } from "./summary.ts";

export type ShareOptions = LabelOptions & {
  /** Record fields and kept columns, such as `["year", "isco-08:2", "region"]`. */
  by: string[];
};

export type SkillShare = { skill: string; postings: number; base: number; share: number; skill_id: string };

/** A skill's share in one group, with the group's value under the name of each field. */
export type ShareRow = SkillShare & Record<string, Cell>;

export type Shares = { rows: Rows; warnings: Warning[]; shares: Iterable<ShareRow> };

const COLUMNS: Column[] = [
  { name: "skill", type: "text" },
  { name: "postings", type: "integer" },
  { name: "base", type: "integer" },
  { name: "share", type: "number" },
  { name: "skill_id", type: "text" },
];

export function shareTable(by: string[]): Table<ShareRow> {
  const columns = [...by.map((name): Column => ({ name, type: "text" })), ...COLUMNS];
  return { columns, rows: (row) => [columns.map(({ name }) => row[name])] };
}

function checkFields(by: string[]): void {
  if (!Array.isArray(by) || by.length === 0 || by.some((name) => typeof name !== "string" || name === "")) {
    throw new MetierError("BAD_OPTION", "--by needs names of fields, such as year,isco-08:2.");
  }
  const names = [...COLUMNS.map(({ name }) => name), ...by];
  const twice = names.find((name, i) => names.indexOf(name) < i);
  if (twice) {
    const remedy = `Name it once; a kept column of that name is "kept.${twice}"`;
    throw new MetierError("BAD_OPTION", `The table would have two columns "${twice}". ${remedy}.`);
  }
}

/** Numbers sort by size, and empty values come last. */
function ranksOf({ values }: Category<string>): Uint32Array {
  const isNumeric = values.every((value) => value === null || /^\d+(\.\d+)?$/.test(value));
  const order = range(values.length).sort((a, b) => {
    const [first, second] = [values[a], values[b]];
    if (first === null || second === null) return first === null ? 1 : -1;
    return (isNumeric && Number(first) - Number(second)) || byText(first, second);
  });
  return inverted(order);
}

/** One group's counts are in memory at a time, however many groups there are. */
function* sharesOf(by: string[], groups: Category<string>[], skills: SkillLists, size: number): Generator<ShareRow> {
  const rows = groups.reduceRight((rows, group) => {
    const ranks = ranksOf(group);
    return sortedBy(rows, ranks.length, (row) => ranks[group.at(row)]).sorted;
  }, range(size));
  for (let start = 0, end = 0; start < size; start = end) {
    const places = groups.map(({ at }) => at(rows[start]));
    while (end < size && groups.every(({ at }, i) => at(rows[end]) === places[i])) end++;
    const group = Object.fromEntries(by.map((name, i) => [name, groups[i].values[places[i]]]));
    const base = end - start;
    for (const [skill, postings] of skills.count(rows.subarray(start, end))) {
      const { label, id } = skills.totals[skill];
      yield { ...group, skill: label, postings, base, share: Number((postings / base).toPrecision(6)), skill_id: id };
    }
  }
}

export async function tabulateRows(rows: AsyncIterable<RecordRow>, options: ShareOptions): Promise<Shares> {
  const { by } = options;
  checkFields(by);
  checkChoice("labels", options.labels, LANGUAGES);
  const fields = await Promise.all(by.map((name) => openField(name, "--by")));
  const [coverage, skills, groups] = [emptyCoverage(), skillLists(options.taxonomy), by.map(() => category<string>())];
  for await (const row of rows) {
    if (admit(coverage, row) !== "counted" || row.kind !== "record") continue;
    skills.add(row.record);
    for (const [i, { read }] of fields.entries()) groups[i].push(read(row.values));
  }
  for (const { check } of fields) check();
  // A kept column named "year" can stand in for dates.
  const lacksStandIn = (i: number) => coverage.months.size > 0 || groups[i].values.length === 1;
  const overTime = by.some((name, i) => [...TIME_FIELDS, "date"].includes(name) && lacksStandIn(i));
  const warnings = [...coverageWarnings(coverage, overTime), ...skills.check()];
  await relabel(skills, options.labels);
  const shares = { [Symbol.iterator]: () => sharesOf(by, groups, skills, coverage.rows.counted) };
  return { rows: coverage.rows, warnings, shares };
}

/** Each stated skill's share of the postings in each group. The rows are made as they are asked for. */
export async function tabulateShares(records: Records, options: ShareOptions): Promise<Shares> {
  checkOptions(options, [...LABEL_OPTIONS, "by"]);
  return tabulateRows(recordRows(records), options);
}
