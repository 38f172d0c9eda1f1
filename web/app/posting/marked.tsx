import type { Mention } from "../../../src/record.ts";

export type Mark = Pick<Mention, "start" | "end" | "kind">;

const KINDS = ["skill", "knowledge", "certification", "degree"];

/** A trained tagger's own labels share one colour. */
export const classOf = (kind: string): string => `kind-${KINDS.includes(kind) ? kind : "other"}`;

/** Text with its marks, made of text nodes alone. Where marks nest, the inner one shows. */
export function Marked({ text, marks }: { text: string; marks: Mark[] }) {
  const kinds: (string | undefined)[] = Array(text.length);
  const outerFirst = marks.toSorted(
    (a, b) => b.end - b.start - (a.end - a.start) || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind),
  );
  for (const { start, end, kind } of outerFirst) kinds.fill(kind, start, end);
  const pieces = [];
  for (let [start, end] = [0, 1]; start < text.length; end++) {
    const kind = kinds[start];
    if (end < text.length && kinds[end] === kind) continue;
    const piece = text.slice(start, end);
    pieces.push(kind ? <mark class={classOf(kind)}>{piece}</mark> : piece);
    start = end;
  }
  return <>{pieces}</>;
}

export const Legend = ({ marks }: { marks: Mark[] }) => (
  <p class="row key">
    {[...new Set(marks.map(({ kind }) => kind))].sort().map((kind) => (
      <mark key={kind} class={classOf(kind)}>
        {kind}
      </mark>
    ))}
  </p>
);
