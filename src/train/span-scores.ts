import type { Span } from "../text/offsets.ts";

export type LabelledSpan = Span & { label: string };
export type Comparison = { gold: LabelledSpan[]; found: LabelledSpan[] };

export const spanKey = ({ start, end, label }: LabelledSpan): string => `${start} ${end} ${label}`;

export const f1 = (hits: number, total: number): number => (total ? (2 * hits) / total : 1);
const shared = <T>(a: Set<T>, b: Set<T>): number => [...a].filter((item) => b.has(item)).length;

const charactersOf = (spans: Span[]): Set<number> =>
  new Set(spans.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, i) => start + i)));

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
export function characterCounts({ gold, found }: Comparison): [hits: number, total: number] {
  const [wanted, got] = [charactersOf(gold), charactersOf(found)];
  return [shared(wanted, got), wanted.size + got.size];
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
