import type { LabelSpan } from "../../src/corpus/label/types.ts";

/** Chinese has no spaces, and so no word edges to move to. */
const WORD = String.raw`(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])`;
const [WORD_START, WORD_END] = [new RegExp(`^${WORD}+`, "u"), new RegExp(`${WORD}+$`, "u")];
const LONGEST_WORD = 100;

/** A selection without the spaces at its edges, and unless `exact`, widened to whole words. */
export function tidied(text: string, start: number, end: number, exact = false) {
  const chosen = text.slice(start, end);
  const core = chosen.trim();
  if (!core) return undefined;
  const from = start + chosen.indexOf(core);
  const to = from + core.length;
  if (exact) return { start: from, end: to };
  const before = WORD_START.test(core) && WORD_END.exec(text.slice(Math.max(0, from - LONGEST_WORD), from));
  const after = WORD_END.test(core.slice(-2)) && WORD_START.exec(text.slice(to, to + LONGEST_WORD));
  return { start: from - (before ? before[0].length : 0), end: to + (after ? after[0].length : 0) };
}

/** A new span replaces those of its kind that it overlaps, and one of another kind in the very same place. */
export function withSpan(spans: LabelSpan[], added: LabelSpan): LabelSpan[] {
  const isReplaced = ({ start, end, label }: LabelSpan) =>
    label === added.label ? start < added.end && added.start < end : start === added.start && end === added.end;
  return [...spans.filter((span) => !isReplaced(span)), added].sort((a, b) => a.start - b.start || b.end - a.end);
}

/** The text cut at every edge of a span. Each piece has the spans that cover it, the shortest first. */
export function piecesOf(text: string, spans: LabelSpan[]): { start: number; text: string; spans: LabelSpan[] }[] {
  const edges = [...new Set([0, text.length, ...spans.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  const shortestFirst = spans.toSorted((a, b) => a.end - a.start - (b.end - b.start));
  return edges.slice(0, -1).map((start, i) => ({
    start,
    text: text.slice(start, edges[i + 1]),
    spans: shortestFirst.filter((span) => span.start <= start && start < span.end),
  }));
}
