import { labelsOf, unwrap } from "../batch/values.ts";
import { MetierError } from "../errors.ts";
import { displayName } from "../files/read.ts";
import type { GoldRow } from "./gold-rows.ts";
import { badExample, oneClass } from "./labelled-postings.ts";
import { holdsSpans, namesInCell, spanCell, spansOfRow } from "./span-files.ts";
import type { LabelledSpan } from "./span-scores.ts";

/** The column that holds each task's gold labels, unless `label` names another. */
const COLUMNS = { spans: "spans", skillset: "skills", linking: "skills", titles: "gold", codes: "code" } as const;

export type Task = keyof typeof COLUMNS;
export const TASKS = Object.keys(COLUMNS) as Task[];

/** A row with its gold labels: spans or names, as its task has. */
export type Case = { row: GoldRow; spans: LabelledSpan[]; names: string[] };

export const ranksSkills = (task: Task): boolean => task === "skillset" || task === "linking";

const has = (rows: GoldRow[], column: string): boolean => rows.some(({ values }) => values[column] !== undefined);
const hasSpans = (rows: GoldRow[]): boolean => rows.some((row) => spanCell(row) !== undefined);

/** The tasks that the gold data is made for, and then those that it can serve too. */
function tasksOf(rows: GoldRow[], label: string | undefined): [plain: Task[], further: Task[]] {
  if (label === undefined) {
    const plain = (["skillset", "titles", "codes"] as const).filter((task) => has(rows, COLUMNS[task]));
    return [hasSpans(rows) ? ["spans", ...plain] : plain, has(rows, "skills") ? ["linking", "spans"] : []];
  }
  if (rows.some((row) => holdsSpans(row.label))) return [["spans"], []];
  return rows.some((row) => Array.isArray(unwrap(row.label)))
    ? [["skillset"], ["linking", "titles", "codes", "spans"]]
    : [["codes"], ["skillset", "linking", "titles", "spans"]];
}

/** Settles the task from the gold data's columns and from `able`, the tasks that the model or the predictions answer. */
export function chooseTask(rows: GoldRow[], label: string | undefined, able: Task[] | undefined, file: string): Task {
  const [plain, further] = tasksOf(rows, label);
  if (!able && plain.length > 1) {
    const columns = plain.map((task) => `"${COLUMNS[task]}"`).join(" and ");
    throw new MetierError("AMBIGUOUS_COLUMN", `${file} has ${columns}. Choose with --task ${plain.join(" or ")}.`);
  }
  const task = [...plain, ...further].find((task) => able?.includes(task) ?? true);
  if (task) return task;
  const wanted = [...new Set((able ?? TASKS).map((task) => `"${COLUMNS[task]}"`))].join(" or ");
  throw new MetierError("UNKNOWN_COLUMN", `${file} has no column ${wanted} to score against. Name one with --label.`);
}

const cellOf = (row: GoldRow, task: Task, label: string | undefined): unknown =>
  label === undefined ? row.values[COLUMNS[task]] : row.label;

/** A row's skills, its acceptable occupations, or its class. */
export function goldNames(row: GoldRow, task: Task, label: string | undefined): string[] {
  const cell = cellOf(row, task, label);
  // A list is taken as it is: a skill may well be called "None" or "N/A".
  const names = task === "codes" || Array.isArray(cell) ? labelsOf(cell) : namesInCell(cell);
  return [...new Set(names.map((name) => name.trim()))];
}

function rankCase(row: GoldRow, task: Task, label: string | undefined): Case {
  const cell = cellOf(row, task, label);
  const fail = (fault: string): never => {
    throw badExample(row, 0, `"${label ?? COLUMNS[task]}" ${fault}`);
  };
  const names = goldNames(row, task, label);
  if (cell === undefined || (task === "codes" && names.length === 0)) fail("is missing; fill it in, or drop the row");
  return { row, spans: [], names: task === "codes" ? [oneClass(cell, fail)] : names };
}

/** Reads each row's gold labels. Where there are no spans, a list of skills gives them, as in training. */
export function casesOf(rows: GoldRow[], task: Task, label: string | undefined): Case[] {
  const listed = label === undefined && !hasSpans(rows) && has(rows, "skills");
  const cases = rows.map((row): Case => {
    if (task !== "spans") return rankCase(row, task, label);
    const spans = listed ? spansOfRow({ ...row, label: row.values.skills }, "skills") : spansOfRow(row, label);
    return { row, spans, names: [] };
  });
  if (cases.every(({ spans, names }) => spans.length + names.length === 0)) {
    const message = `No row of ${displayName(rows[0].source.file)} has a gold label. Name their column with --label.`;
    throw new MetierError("BAD_TRAINING_DATA", message);
  }
  return cases;
}
