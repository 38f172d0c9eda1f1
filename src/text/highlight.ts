import { isHtml, unescapeHtml, visiblePieces } from "./html.ts";
import type { Span } from "./offsets.ts";

type Marked = Span & { kind: string; field?: string };

const escapeAttribute = (text: string): string => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

/** The stretches of the source that are text and not markup. */
function textRuns(source: string): Span[] {
  const { text: html, toSource } = unescapeHtml(source);
  if (!isHtml(html)) return [{ start: 0, end: source.length }];
  const runs: Span[] = [];
  for (const piece of visiblePieces(html)) {
    if (piece.text === "\n" || piece.start === piece.end) continue;
    const { start, end } = toSource(piece);
    const last = runs.at(-1);
    if (last?.end === start) last.end = end;
    else runs.push({ start, end });
  }
  return runs;
}

/**
 * Wraps the mentions of one field in `<mark class="KIND">`. A mark closes before any tag and opens again after it, so
 * the result is well formed. HTML comes back otherwise untouched, and so unsanitised; in plain text `<` is escaped.
 */
export function highlight(source: string, mentions: readonly Marked[], field: "text" | "title" = "text"): string {
  const waiting = mentions
    .filter((mention) => (mention.field ?? field) === field && mention.start < mention.end)
    .sort((a, b) => b.start - a.start || a.end - b.end);
  const verbatim = isHtml(source);
  let active: Marked[] = [];
  let out = "";
  let at = 0;
  const copyTo = (end: number): void => {
    const text = source.slice(at, end);
    out += verbatim ? text : text.replaceAll("<", "&lt;");
    at = end;
  };
  for (const run of textRuns(source)) {
    if (!source.slice(run.start, run.end).trim()) continue;
    copyTo(run.start);
    let open: Marked[] = [];
    while (at < run.end) {
      while ((waiting.at(-1)?.start ?? Infinity) <= at) active.push(waiting.pop() as Marked);
      active = active.filter((mention) => mention.end > at);
      let kept = 0;
      while (kept < open.length && open[kept] === active[kept]) kept++;
      out += "</mark>".repeat(open.length - kept);
      for (const mention of active.slice(kept)) out += `<mark class="${escapeAttribute(mention.kind)}">`;
      open = [...active];
      copyTo(Math.min(run.end, waiting.at(-1)?.start ?? Infinity, ...active.map((mention) => mention.end)));
    }
    out += "</mark>".repeat(open.length);
  }
  copyTo(source.length);
  return out;
}
