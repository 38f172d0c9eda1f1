import type { Doc } from "../text/doc.ts";
import type { Span } from "../text/offsets.ts";
import { findCertifications } from "./certifications.ts";
import { findDegrees } from "./degrees.ts";

export type Credential = Span & { kind: "certification" | "degree"; confidence: number };

/** The share of each rule's matches that were right, in a model-labelled sample of real postings. */
const PRECISION = { degree: 0.96, named: 0.94, described: 0.86 };

/** Degrees, certificates and licences, in order and without overlaps. */
export function findCredentials(doc: Doc): Credential[] {
  const degrees = findDegrees(doc).map(
    ({ start, end }): Credential => ({ start, end, kind: "degree", confidence: PRECISION.degree }),
  );
  const certifications = findCertifications(doc).map(
    ({ start, end, rule }): Credential => ({ start, end, kind: "certification", confidence: PRECISION[rule] }),
  );
  const all = [...degrees, ...certifications].sort(
    (a, b) => a.start - b.start || b.end - a.end || b.confidence - a.confidence,
  );
  const kept: Credential[] = [];
  for (const credential of all) if (credential.start >= (kept.at(-1)?.end ?? 0)) kept.push(credential);
  return kept;
}
