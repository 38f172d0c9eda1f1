import type { Doc } from "../text/doc.ts";
import { lastAtMost, type Span } from "../text/offsets.ts";
import type { Token } from "../text/tokens.ts";
import { isContent } from "../text/words.ts";
import { inField, type Line, linesAbout } from "./lines.ts";
import { type Match, plain } from "./matcher.ts";
import { isBlurb, needOf, statedNeed, subjectOf } from "./need.ts";

export type Certification = Span & { rule: "named" | "described" };

const LONGEST_NAME = 5;

/** How far a name runs from an offset, to the left (-1) or the right (1), and no further than `limit`. */
function nameEdge({ tokens }: Doc, line: Line, from: number, step: 1 | -1, limit: number): number {
  const inName = ({ word }: Token): boolean => isContent(word) && !line.cues.notInName.test(plain(word.text));
  let i = lastAtMost(tokens.length, (k) => tokens[k].start, step > 0 ? from : from - 1);
  let edge = from;
  if (step > 0 && tokens[i].start < from) i++;
  for (let words = 0; tokens[i] && words < LONGEST_NAME; i += step) {
    const token = tokens[i];
    if (step > 0 ? token.end > limit : token.start < limit) break;
    if (token.word.text === "-" || token.word.text === "+") continue;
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
  return (
    subject !== "employer" &&
    ((match.label === "named" && line.text.length < 70) || !!subject || line.cues.asks.test(line.text))
  );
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

/** Certificates and licences: known names, and whatever is called a certificate. */
export const findCertifications = (doc: Doc): Certification[] =>
  linesAbout(doc, "certification").flatMap((line) => certificationsIn(doc, line));
