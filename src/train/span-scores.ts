import type { Span } from "../text/offsets.ts";

export type LabelledSpan = Span & { label: string };
export type Comparison = { gold: LabelledSpan[]; found: LabelledSpan[] };

export const spanKey = ({ start, end, label }: LabelledSpan): string => `${start} ${end} ${label}`;

export const f1 = (hits: number, total: number): number => (total ? (2 * hits) / total : 1);
const shared = <T>(a: Set<T>, b: Set<T>): number => [...a].filter((item) => b.has(item)).length;

/** How many characters lie in any of the spans. */
function covered(spans: Span[]): number {
  let [count, reach] = [0, -Infinity];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    count += Math.max(0, end - Math.max(start, reach));
    reach = Math.max(reach, end);
  }
  return count;
}

/** The characters in a span on both sides, in a found one, and in a gold one. */
export function sharedCharacters(sides: Comparison): { hits: number; found: number; gold: number } {
  const [gold, found] = [covered(sides.gold), covered(sides.found)];
  return { hits: gold + found - covered(sides.gold.concat(sides.found)), found, gold };
}

/** Micro F1 of spans with the same edges and label. */
export function exactF1(comparisons: Comparison[]): number {
  let [hits, total] = [0, 0];
  for (const { gold, found } of comparisons) {
    const [wanted, got] = [new Set(gold.map(spanKey)), new Set(found.map(spanKey))];
    hits += shared(wanted, got);
    total += wanted.size + got.size;
  }
  return f1(hits, total);
}

/** How many characters lie in a span on both sides, and how many on either, summed. */
export function characterCounts(comparison: Comparison): [hits: number, total: number] {
  const { hits, found, gold } = sharedCharacters(comparison);
  return [hits, found + gold];
}

/** F1 of the characters in any span, as a mean over texts (Scheuvens). */
export function characterF1(comparisons: Comparison[]): number {
  const scores = comparisons.map((comparison) => f1(...characterCounts(comparison)));
  return scores.reduce((sum, score) => sum + score, 0) / scores.length;
}

export const withLabel = (comparisons: Comparison[], wanted: string): Comparison[] =>
  comparisons.map(({ gold, found }) => ({
    gold: gold.filter(({ label }) => label === wanted),
    found: found.filter(({ label }) => label === wanted),
  }));
