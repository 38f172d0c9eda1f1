import type { Form, Offer } from "../record.ts";
import { type Fields, firstOf, type Line, labelsOf, linesAbout } from "./lines.ts";
import { before } from "./matcher.ts";
import { isDenied } from "./need.ts";
import { parseNumber } from "./numbers.ts";

type Employment = Offer["employment"];
type Statement = { employment: NonNullable<Employment>; counted: boolean };

/** The usual statistical threshold, in hours a week. */
const FULL_TIME = 35;
const LONGEST_WEEK = 60;

function byHours(phrase: string): Statement[] {
  const hours = (phrase.match(/\d+(?:[.,]\d+)?/g) ?? []).map(parseNumber).filter((count) => count <= LONGEST_WEEK);
  return hours.map((count) => ({ employment: count >= FULL_TIME ? "full-time" : "part-time", counted: true }));
}

function statementsIn(line: Line): Statement[] {
  const { text, cues } = line;
  return cues.employment.all(text).flatMap((match) => {
    if (isDenied(line, match) || cues.basisBefore.test(before(text, match, 40))) return [];
    return match.label === "hours" ? byHours(match.text) : [{ employment: match.label, counted: false }];
  });
}

/** Words outweigh a count of hours. */
function employmentOf(lines: Line[]): Employment {
  const statements = lines.flatMap(statementsIn);
  const worded = statements.filter((statement) => !statement.counted);
  const kinds = new Set((worded.length > 0 ? worded : statements).map((statement) => statement.employment));
  return kinds.size > 1 ? "either" : ([...kinds][0] ?? null);
}

export const readEmployment = ({ title, text }: Fields, form: Form): Employment =>
  firstOf([labelsOf(form.jobType), linesAbout(title, "employment"), linesAbout(text, "employment")], employmentOf);
