import { pick, type Random, shuffled } from "../src/learn/random.ts";
import type { Concept } from "../src/taxonomy/concept.ts";
import { parseText } from "../src/text/doc.ts";
import { overlaps, type Span } from "../src/text/offsets.ts";
import type { SpanExample } from "../src/train/tagger-batches.ts";

const TOOLS = /^(?:programming|web-and-mobile|software-engineering|business-software|data|it-infrastructure)$/;
const TOOL_USES = 3;

function replaced(example: SpanExample, place: Span, name: string): SpanExample {
  const shift = (offset: number): number =>
    offset >= place.end ? offset + name.length - (place.end - place.start) : offset;
  return {
    ...example,
    text: example.text.slice(0, place.start) + name + example.text.slice(place.end),
    spans: example.spans.map((span) => ({ ...span, start: shift(span.start), end: shift(span.end) })),
  };
}

/**
 * Copies of postings in which names such as "Spring" and "Go" stand in for other words, marked or not.
 * Real postings nearly always mean the tool, so the tagger would otherwise never learn to look at the context.
 */
export function withHomonyms(example: SpanExample, concepts: Concept[], random: Random): SpanExample {
  const names = concepts.flatMap(({ ambiguous = [], category = "" }) => (TOOLS.test(category) ? ambiguous : []));
  const words = names.filter((name) => /^[A-Z][a-z]{0,9}$/.test(name));
  const doc = parseText(example.text, example.language);
  const placesOf = (...shapes: string[]): Span[] =>
    doc.tokens.filter(({ word }) => shapes.includes(word.shape) && !word.functionIn).map(doc.toSource);
  const isUnmarked = (place: Span): boolean => !example.spans.some((span) => overlaps(span, place));
  const isKnowledge = ({ start, end }: Span): boolean =>
    example.spans.some((span) => span.label === "knowledge" && span.start === start && span.end === end);
  const draw = (places: Span[], count: number, spell = (word: string): string => word): [Span, string][] =>
    shuffled(places, random)
      .slice(0, count)
      .map((place) => [place, spell(pick(words, random))]);
  return [
    ...draw(placesOf("capital").filter(isUnmarked), 1),
    ...draw(placesOf("lower").filter(isUnmarked), 1, (word) => word.toLowerCase()),
    ...draw(placesOf("capital", "upper", "mixed").filter(isKnowledge), TOOL_USES),
  ]
    .sort(([a], [b]) => b.start - a.start)
    .reduce((copy, [place, word]) => replaced(copy, place, word), example);
}
