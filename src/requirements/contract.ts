import type { Form, Offer } from "../record.ts";
import { type Fields, firstOf, type Line, labelsOf, linesAbout } from "./lines.ts";
import { after, before, type Match } from "./matcher.ts";
import { isDenied } from "./need.ts";

type Contract = NonNullable<Offer["contract"]>;

/** The more particular kind wins: an internship is fixed-term as well, and an agency may hire for good. */
const PRECEDENCE: Contract[] = [
  "apprenticeship",
  "student",
  "internship",
  "freelance",
  "agency",
  "fixed-term",
  "permanent",
];

function offered(line: Line, matches: Match<Contract>[]): Contract[] {
  const { text, cues } = line;
  const isProspect = (match: Match): boolean =>
    cues.prospectBefore.test(before(text, match)) || cues.prospectAfter.test(after(text, match, 40));
  return matches.filter((match) => !isDenied(line, match) && !isProspect(match)).map((match) => match.label);
}

const inText = (line: Line): Contract[] => offered(line, line.cues.contract.all(line.text));

const inLabel = (label: Line): Contract[] => offered(label, label.cues.contractLabel.all(label.text));

export function readContract({ title, text }: Fields, form: Form): Contract | null {
  const mostParticular = (kinds: Contract[]) => PRECEDENCE.find((kind) => kinds.includes(kind));
  const inForm = labelsOf(form.jobType).flatMap((label) => [...inLabel(label), ...inText(label)]);
  const inTitle = [...labelsOf(title.text).flatMap(inLabel), ...linesAbout(title, "contract").flatMap(inText)];
  return (
    firstOf([inForm, inTitle], mostParticular) ??
    firstOf(linesAbout(text, "contract"), (line) => mostParticular(inText(line)))
  );
}
