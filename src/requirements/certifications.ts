import type { Doc } from "../text/doc.ts";
import { lastAtMost, type Span } from "../text/offsets.ts";
import type { Token } from "../text/tokens.ts";
import { isContent } from "../text/words.ts";
import { inField, type Line, linesAbout } from "./lines.ts";
import { after, before, type Match, plain } from "./matcher.ts";
import { asks, isBlurb, needOf, statedNeed, subjectOf } from "./need.ts";

export type Certification = Span & { rule: "named" | "described" };

const LONGEST_NAME = 5;
const ACRONYM = "[A-Z][A-Z\\d]{1,7}";
const OR = "(?:,? (?:or|oder|of|and/or) | ?[/或] ?)";
const ACRONYM_BEFORE = new RegExp(`\\b${ACRONYM}[ -]$`);
const CHOICE_BEFORE = new RegExp(`\\b(${ACRONYM})-?${OR}$`);
const CHOICE_AFTER = new RegExp(`^(${OR})(${ACRONYM})(?![\\w-]| [a-z]+ (?:experience|knowledge))`);

/** How far a name runs from an offset, to the left (-1) or the right (1), and no further than `limit`. */
function nameEdge({ tokens }: Doc, line: Line, from: number, step: 1 | -1, limit: number): number {
  const inName = ({ word }: Token): boolean => isContent(word) && !line.cues.notInName.test(plain(word.text));
  let i = lastAtMost(tokens.length, (k) => tokens[k].start, step > 0 ? from : from - 1);
  let edge = from;
  if (step > 0 && tokens[i].start < from) i++;
  for (let words = 0; tokens[i] && words < LONGEST_NAME; i += step) {
    const token = tokens[i];
    if (step > 0 ? token.end > limit : token.start < limit) break;
    if ("-+".includes(token.word.text) || (token.word.text === ":" && step > 0 && words === 0)) continue;
    if (!inName(token)) break;
    // German capitalises its nouns, so a name there ends where the lower case begins.
    if (words > 0 && token.word.shape === "lower" && tokens[i - step].word.shape !== "lower") break;
    edge = step > 0 ? token.end : token.start;
    words++;
  }
  return edge;
}

function isApplicants(line: Line, match: Match): boolean {
  if (statedNeed(line, match)) return true;
  if (isBlurb(line)) return match.label === "named" && match.start < 4 && line.text.length < 40;
  if (needOf(line, match)) return true;
  const subject = subjectOf(line, match);
  return subject !== "employer" && ((match.label === "named" && line.text.length < 70) || !!subject || asks(line));
}

function certificationsIn(doc: Doc, line: Line): Certification[] {
  const found: Certification[] = [];
  const matches = line.cues.certification.all(line.text).filter((match) => isApplicants(line, match));
  for (const match of matches) {
    const span = inField(line, match);
    const last = found.at(-1);
    const touches = last && /^[ -]?$/.test(doc.folded.slice(last.end, span.start));
    // "CISSP certification" and "AWS Certified Developer" are one mention each.
    if (last && (span.start < last.end || (touches && match.label !== "named"))) {
      last.end = Math.max(last.end, span.end);
      continue;
    }
    if (match.label === "tag" && !ACRONYM_BEFORE.test(before(doc.folded, span, 20))) continue;
    const lead = match.label === "lead";
    const start = match.label === "named" ? span.start : nameEdge(doc, line, span.start, -1, last?.end ?? line.start);
    const edge = lead ? nameEdge(doc, line, span.end, 1, line.start + line.text.length) : span.end;
    // "A care certificate in the first month" ends before its preposition.
    const end = lead && edge === span.end ? span.start + match.text.split(" ")[0].length : edge;
    if (match.label === "named") found.push({ ...span, rule: "named" });
    else if (start < span.start || end > span.end) found.push({ start, end, rule: "described" });
  }
  return found;
}

/** An acronym that is offered instead of a certificate is one too: "CPA or CIA". */
function withChoices({ folded }: Doc, certification: Certification): Certification[] {
  const lead = CHOICE_BEFORE.exec(before(folded, certification, 20));
  const tail = CHOICE_AFTER.exec(after(folded, certification, 40));
  const choice = (start: number, name: string): Certification => ({
    start,
    end: start + name.length,
    rule: "described",
  });
  return [
    ...(lead ? [choice(certification.start - lead[0].length, lead[1])] : []),
    certification,
    ...(tail ? [choice(certification.end + tail[1].length, tail[2])] : []),
  ];
}

/** Certificates and licences: known names, and whatever is called a certificate. */
export const findCertifications = (doc: Doc): Certification[] =>
  linesAbout(doc, "certification")
    .flatMap((line) => certificationsIn(doc, line))
    .flatMap((found) => withChoices(doc, found));
