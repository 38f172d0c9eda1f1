import type { Form } from "../record.ts";
import type { Span } from "../text/offsets.ts";
import { type Fields, firstOf, type Line, labelAbove, labelsOf, linesAbout } from "./lines.ts";
import { after, before } from "./matcher.ts";
import { isBlurb, needOf, subjectOf } from "./need.ts";
import { COUNT, parseNumber } from "./numbers.ts";

type Duration = Span & { years: number };

const FRACTIONS: Record<string, number> = {
  "half a": 0.5,
  halbes: 0.5,
  half: 0.5,
  半: 0.5,
  anderthalb: 1.5,
  anderhalf: 1.5,
  a: 1,
  zero: 0,
};
const YEARS_IN = { decades: 10, years: 1, months: 1 / 12 };
const REPEATED = "(?: ?\\(\\d{1,2}\\+?\\))?";
const TO = "(?:[-~/至到]+|to|or|and|bis|oder|und|tot|of|en|a)";
const UNIT = "(?: ?(?:years?|jahren?|jaar|年))?";
/** The figure or range that stands before a unit: "3+ ", "three (3) ", "2 to 4 or more ". */
const FIGURES = new RegExp(
  `(?<![a-z](?=[a-z])|\\d|\\d[.,](?=\\d\\d))(${COUNT}|${Object.keys(FRACTIONS).join("|")})${REPEATED}\\+?(?:${UNIT} ?${TO} ?(?:${COUNT})${REPEATED})?\\)?` +
    "[ +-]{0,3}(?:(?:plus|or more|or above|and above|oder mehr|of meer|full|多|个)[ -]?)?$",
);
/** Chinese lists run their numbers into the item: "2.3年以上" is item 2, and three years. */
const NUMBERING = /^(?![012]\.5$)\d+[.,]/;
const OPENS_WITH =
  /^(?:with|mit|met) (?:(?:over|more than|nearly|almost|close to|uber|mehr als|fast|rund|ruim|meer dan|bijna) )?$/;
const LONGEST_CAREER = 20;
/** From here on, years outside a list of requirements are more likely the employer's. */
const LONG_CAREER = 13;

function durationsIn({ text, cues }: Line): Duration[] {
  const durations = cues.duration.all(text).flatMap((unit) => {
    // "dreijährige" holds its own figure.
    const joined = { start: unit.start + Math.max(0, unit.text.search(/jae?hrig/)), end: unit.end };
    const figures = FIGURES.exec(before(text, joined, 32));
    // "25 days a year" is a rate.
    if (!figures || (figures[1] === "a" && !/^ (?:of|'s|or)/.test(after(text, unit, 4)))) return [];
    const span = { start: joined.start - figures[0].length, end: unit.end };
    const scale = /year|jahr|jaar|年/.test(figures[0]) ? 1 : YEARS_IN[unit.label];
    const capped =
      cues.bound.all(before(text, span, 18)).some(({ label }) => label === "upTo") ||
      cues.boundAfter.all(after(text, span, 12))[0]?.label === "upTo";
    const count = unit.text === "年" ? figures[1].replace(NUMBERING, "") : figures[1];
    const years = (FRACTIONS[count] ?? parseNumber(count)) * scale;
    return [{ ...span, years: capped ? 0 : Math.round(years * 100) / 100 }];
  });
  // "1 year to 3 years" is found twice, and "6 months to 1 year" as two durations.
  return durations.filter((one, i) => i === 0 || one.start - durations[i - 1].end > 4);
}

function isExperience(line: Line, duration: Duration): boolean {
  const { text, cues } = line;
  const [left, right] = [before(text, duration), after(text, duration, 90)];
  if (duration.years > LONGEST_CAREER) return false;
  if (cues.notExperienceBefore.test(left) || cues.notExperienceAfter.test(right)) return false;
  const need = needOf(line, duration);
  if (need === "preferred" || need === "waived") return false;
  const subject = subjectOf(line, duration);
  const demanded = subject === "applicant" || cues.bound.test(left.slice(-18)) || text.includes("+");
  if (subject === "employer" && (line.section !== "requirements" || duration.years >= LONG_CAREER)) return false;
  // "With 12 years of experience, Acme is …" boasts, unless it goes on to "you".
  if (OPENS_WITH.test(left) && !cues.subject.all(right).some(({ label }) => label === "applicant") && !need)
    return false;
  if (isBlurb(line) && !demanded) return false;
  if (duration.years >= LONG_CAREER && !need && subject !== "applicant" && duration.start > 12) return false;
  const label = text.length < 60 ? labelAbove(line, 30) : "";
  return (
    cues.experience.test(`${label} ${left} ${right}`) ||
    ((demanded || !!need || duration.start < 4) && cues.experienceAfter.test(right))
  );
}

/** The first span counts, unless "or" offers a shorter one or "and" adds a longer one. */
function yearsIn(line: Line): number | undefined {
  const [first, second] = durationsIn(line).filter((duration) => isExperience(line, duration));
  if (!second) return first?.years;
  const between = line.text.slice(first.end, second.start);
  const joint = line.cues.joint.all(between).at(-1);
  if (!joint || between.length - joint.end >= 30 || joint.label === "stop") return first.years;
  // "2 years for juniors and 5 years for seniors" are two jobs.
  if (joint.label === "and" && line.cues.seniority.test(between + after(line.text, second))) return first.years;
  return (joint.label === "or" ? Math.min : Math.max)(first.years, second.years);
}

function yearsInForm(label: Line): number | undefined {
  if (label.cues.noExperience.test(label.text)) return 0;
  return durationsIn(label)[0]?.years;
}

const BARE_FIGURE = /^\s*(\d{1,2}(?:[.,]\d)?)\s*(?:\+|[-–~]\s*\d{1,2})?\s*$/;

/** The years of experience that a posting requires. */
export function readYears({ title, text }: Fields, form: Form): number | null {
  const bare = BARE_FIGURE.exec(form.experience?.slice(0, 40) ?? "");
  if (bare) return parseNumber(bare[1]);
  // Scrapers shift values between the experience and degree columns.
  const degree = labelsOf(form.degree).filter((label) => label.cues.experience.test(label.text));
  return (
    firstOf([...labelsOf(form.experience), ...degree], yearsInForm) ??
    firstOf([...linesAbout(text, "years"), ...linesAbout(title, "years")], yearsIn)
  );
}
