import type { Form, Offer } from "../record.ts";
import type { Span } from "../text/offsets.ts";
import { type Fields, firstOf, type Line, labelsOf, linesAbout } from "./lines.ts";
import { after, before } from "./matcher.ts";
import { isDenied } from "./need.ts";

type Workplace = Offer["workplace"];
/** `noHome` is work from home that is ruled out. */
type Statement = NonNullable<Workplace> | "home" | "noHome";

/** What an "is remote" column holds. */
const YES = /^\s*(?:true|yes|ja|1|是)\s*$/i;

function workplaceInLabel(label: Line): Workplace {
  const matches = label.cues.workplaceLabel.all(label.text);
  const named = matches.filter((match) => !isDenied(label, match)).map((match) => match.label);
  if (named.length === 0) return matches.some((match) => match.label === "remote") ? "onsite" : null;
  return named.includes("hybrid") ? "hybrid" : named.includes("remote") ? "remote" : "onsite";
}

function isWorkation({ text, cues }: Line, span: Span): boolean {
  const [left, right] = [before(text, span).split(",").at(-1), after(text, span).split(",")[0]];
  return cues.workation.test(`${left} ${right}`);
}

function statementsIn(line: Line): Statement[] {
  return line.cues.workplace.all(line.text).flatMap((match): Statement[] => {
    const away = match.label === "remote" || match.label === "home";
    if (isDenied(line, match)) return away ? ["noHome"] : [];
    return away && isWorkation(line, match) ? [] : [match.label];
  });
}

/** A plain statement outweighs a passing mention, and some days at home make a job hybrid. */
export function readWorkplace({ title, text }: Fields, form: Form): Workplace {
  if (YES.test(form.workplace?.slice(0, 40) ?? "")) return "remote";
  const titled = linesAbout(title, "workplace").length > 0 ? title.text : "";
  const labelled = firstOf(labelsOf(form.workplace, form.jobType, titled), workplaceInLabel);
  if (labelled) return labelled;
  const statements = linesAbout(text, "workplace").flatMap(statementsIn);
  const plain = statements.find((statement) => statement === "hybrid" || statement === "remote");
  if (plain) return plain;
  if (statements.includes("noHome")) return "onsite";
  if (statements.includes("home")) return "hybrid";
  return statements.includes("onsite") ? "onsite" : null;
}
