import { pick, type Random } from "../src/learn/random.ts";
import type { Concept } from "../src/taxonomy/concept.ts";
import { parseText } from "../src/text/doc.ts";
import { overlaps, type Span } from "../src/text/offsets.ts";
import type { SpanExample } from "../src/train/tagger-batches.ts";

const TOOLS = /^(?:programming|web-and-mobile|software-engineering|business-software|data|it-infrastructure)$/;
const [ORDINARY_USES, TOOL_USES] = [2, 1];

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
 * Copies of postings in which names such as "Spring" and "Go" stand in for other capitalised words, marked or not.
 * Real postings nearly always mean the tool, so the tagger would otherwise never learn to look at the context.
 */
export function withHomonyms(example: SpanExample, concepts: Concept[], random: Random): SpanExample {
  const names = concepts.flatMap(({ ambiguous = [], category = "" }) => (TOOLS.test(category) ? ambiguous : []));
  const words = names.filter((name) => /^[A-Z][a-z]{0,6}$/.test(name));
  const doc = parseText(example.text, example.language);
  const capitalised = doc.tokens.filter(({ word }) => word.shape === "capital" && !word.functionIn).map(doc.toSource);
  const ordinary = capitalised.filter((place) => !example.spans.some((span) => overlaps(span, place)));
  const tools = capitalised.filter(({ start, end }) =>
    example.spans.some((span) => span.label === "knowledge" && span.start === start && span.end === end),
  );
  const draw = (places: Span[], count: number): Span[] =>
    places.length > 0 ? Array.from({ length: count }, () => pick(places, random)) : [];
  return [...new Set([...draw(ordinary, ORDINARY_USES), ...draw(tools, TOOL_USES)])]
    .sort((a, b) => b.start - a.start)
    .reduce((copy, place) => replaced(copy, place, pick(words, random)), example);
}
