import type { Doc } from "../text/doc.ts";
import type { Span } from "../text/offsets.ts";
import { type Need, type Scope, scopesOf } from "./clauses.ts";
import { isAbout, type Line, lineAt, perLine } from "./lines.ts";
import { after, before } from "./matcher.ts";

const knownScopes = perLine(scopesOf);

const scopesIn = (line: Line): Scope[] => (isAbout(line, "need") ? knownScopes(line) : []);

/** What the clause says of a span of the line. A cue may begin inside the span, as in "no degree". */
export function statedNeed(line: Line, span: Span): Need | null {
  let holding: Scope | undefined;
  for (const scope of scopesIn(line)) {
    const reaches = scope.start < span.end && span.start < scope.end;
    if (reaches && (!holding || scope.start >= holding.start)) holding = scope;
  }
  return holding?.need ?? null;
}

/** The line that opens a list passes its last cue on to the items, and so does a heading. */
function inheritedNeed({ leadIn, section }: Line): Need | null {
  const opened = leadIn && scopesIn(leadIn).findLast((scope) => scope.end >= leadIn.text.length - 25);
  return opened?.need ?? (section === "preferred" ? "preferred" : section === "requirements" ? "required" : null);
}

// Clauses come first: "ideally Python" under a must-have heading is still optional.
export const needOf = (line: Line, span: Span): Need | null => statedNeed(line, span) ?? inheritedNeed(line);

/** Perks and the employer's blurb ask nothing of anyone. */
export const isBlurb = ({ section }: Line): boolean => section === "perks" || section === "about";

/** "No home office", "a permanent post this is not". */
export const isDenied = ({ text, cues }: Line, span: Span): boolean =>
  cues.deniedBefore.test(before(text, span, 45)) || cues.deniedAfter.test(after(text, span, 70));

/** Who the words before a span speak of. */
export const subjectOf = ({ text, cues }: Line, span: Span): "applicant" | "employer" | undefined =>
  cues.subject.all(before(text, span, 120)).at(-1)?.label;

/** Whether a line asks something of the applicant, however firmly. */
export const asks = perLine(({ text, cues }) => cues.asks.test(text));

/** One answer for each span, from its clause, its list and its section. Spans are sorted by their start. */
export function requirementsOf(doc: Doc, spans: Span[]): ("required" | "preferred" | null)[] {
  return spans.map((span) => {
    const line = lineAt(doc, span);
    if (!line) return null;
    const need = needOf(line, { start: span.start - line.start, end: span.end - line.start });
    if (need) return need === "waived" ? null : need;
    return !isBlurb(line) && (asks(line) || (line.leadIn && asks(line.leadIn))) ? "required" : null;
  });
}
