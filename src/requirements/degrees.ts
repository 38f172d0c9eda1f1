import type { Form } from "../record.ts";
import type { Doc } from "../text/doc.ts";
import type { Span } from "../text/offsets.ts";
import { type Fields, firstOf, inField, type Line, labelsOf, linesAbout, perLine } from "./lines.ts";
import { after, before, type Match } from "./matcher.ts";
import { isBlurb, needOf, statedNeed, subjectOf } from "./need.ts";

const ISCED = { primary: 1, lower: 2, upper: 3, shortCycle: 5, tertiary: 6, bachelor: 6, master: 7, doctor: 8 };

type Degree = Match<keyof typeof ISCED>;

function isApplicants(line: Line, degree: Degree): boolean {
  if (line.section === "requirements" || statedNeed(line, degree)) return true;
  const subject = subjectOf(line, degree);
  if (subject === "employer") return false;
  const [opens, qualified] = [degree.start < 20, line.cues.qualified.test(line.text)];
  // A section runs on past its end, so even a blurb may hold a demand.
  return isBlurb(line) ? qualified && (opens || subject === "applicant") : qualified || opens;
}

const degreesIn = perLine((line) => line.cues.degree.all(line.text).filter((degree) => isApplicants(line, degree)));

export const findDegrees = (doc: Doc): Span[] =>
  linesAbout(doc, "degree").flatMap((line) => degreesIn(line).map((degree) => inField(line, degree)));

function isRequired(line: Line, degree: Degree): boolean {
  const { text, cues } = line;
  const need = needOf(line, degree);
  if (need === "preferred" || need === "waived") return false;
  return !cues.unearnedBefore.test(before(text, degree)) && !cues.unearnedAfter.test(after(text, degree));
}

/** Degrees in one line are alternatives, unless "and" joins them or one spells out the other: "Studium (Master)". */
function levelOf({ text, cues }: Line, degrees: Degree[]): number | undefined {
  if (degrees.length === 0) return undefined;
  let level = ISCED[degrees[0].label];
  for (let i = 1; i < degrees.length; i++) {
    const [last, next] = [degrees[i - 1], degrees[i]];
    const between = text.slice(last.end, next.start);
    const joints = cues.joint.all(between).map((joint) => joint.label);
    const either = joints.includes("or") || between.includes("/") || cues.alternative.test(between);
    const spelt = (i === 1 && last.label === "tertiary") || next.label === "tertiary";
    const both = !either && (joints.at(-1) === "and" || (spelt && !between.includes(",")));
    level = (both ? Math.max : Math.min)(level, ISCED[next.label]);
  }
  return level;
}

function levelInText(text: Doc): number | null {
  const stated = linesAbout(text, "degree").flatMap((line) => {
    const required = degreesIn(line).filter((degree) => isRequired(line, degree));
    const level = levelOf(line, required);
    return level === undefined ? [] : [{ line, level }];
  });
  const main = stated.find(({ line }) => line.section === "requirements") ?? stated[0];
  if (!main) return null;
  return stated.reduce(
    (lowest, { line, level }) => (line.cues.alternative.test(line.text) ? Math.min(lowest, level) : lowest),
    main.level,
  );
}

/** The lowest ISCED 2011 level that a posting accepts. */
export function readEducation({ text }: Fields, form: Form): number | null {
  const inForm = (label: Line) => levelOf(label, label.cues.degree.all(label.text));
  // Scrapers shift values between the degree and experience columns.
  return firstOf(labelsOf(form.degree, form.experience), inForm) ?? levelInText(text);
}
