import { type Range, withoutOverlaps } from "../learn/crf.ts";
import { memoize } from "../memoize.ts";
import { findPhrases, indexPhrases, phraseOf } from "../skills/phrases.ts";
import type { Concept } from "../taxonomy/concept.ts";
import { findNames, indexNames, namesIn } from "../taxonomy/names.ts";
import { type Doc, parseText, wordsOf } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import type { Span } from "../text/offsets.ts";
import type { LabelledSpan } from "./span-scores.ts";
import type { SpanExample } from "./tagger-batches.ts";

/** The label of spans that come from a list. */
export const LISTED = "skill";

const phraseOfName = memoize((name) => phraseOf(wordsOf(name)), 100_000);

const placeOf = (doc: Doc, { from, to }: Range): Span =>
  doc.toSource({ start: doc.tokens[from].start, end: doc.tokens[to - 1].end });

/** Marks the names, word for word but in any case. Of two that overlap, the longer counts. */
export function nameMarker(names: string[]): (text: string, language?: Language) => LabelledSpan[] {
  const index = indexPhrases([...new Set(names.map(phraseOfName))].map((phrase): [string, null] => [phrase, null]));
  return (text, language) => {
    const doc = parseText(text, language);
    return doc.sentences
      .flatMap((sentence) =>
        withoutOverlaps(findPhrases(index, doc, [sentence]).sort((a, b) => b.to - b.from - (a.to - a.from))),
      )
      .sort((a, b) => a.from - b.from)
      .map((range) => ({ ...placeOf(doc, range), label: LISTED }));
  };
}

/** Marks the concepts' names, inflected too. An ambiguous name, such as "Go", teaches neither way. */
export function conceptMarker(
  concepts: Concept[],
): (text: string, language?: Language) => Pick<SpanExample, "spans" | "unsure"> {
  const index = indexNames(namesIn(concepts.filter(({ group }) => !group)));
  return (text, language) => {
    const doc = parseText(text, language);
    const matches = findNames(index, doc);
    return {
      spans: matches.filter(({ sure }) => sure).map((match) => ({ ...placeOf(doc, match), label: LISTED })),
      unsure: matches.filter(({ sure }) => !sure).map((match) => placeOf(doc, match)),
    };
  };
}
