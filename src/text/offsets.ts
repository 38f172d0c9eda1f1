export type Span = { start: number; end: number };

/** A stretch of the source, and what stands for it in the rewritten text. */
export type Piece = Span & { text: string };

/** A text made from another, with the way back. */
export type Rewritten = { text: string; toSource: (span: Span) => Span };

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export const unchanged = (text: string): Rewritten => ({ text, toSource: ({ start, end }) => ({ start, end }) });

/** The index of the last item whose key is at most `limit`, or 0. Keys ascend. */
export function lastAtMost(count: number, key: (index: number) => number, limit: number): number {
  let low = 0;
  for (let high = count - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (key(middle) <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A piece as long as its source maps unit by unit; any other, such as an entity, maps as a whole. */
export function joinPieces(all: Piece[]): Rewritten {
  const pieces = all.filter((piece) => piece.text);
  if (pieces.length === 0) return unchanged("");
  const offsets: number[] = [];
  let text = "";
  for (const piece of pieces) {
    offsets.push(text.length);
    text += piece.text;
  }
  const locate = (offset: number): Span => {
    const index = lastAtMost(offsets.length, (i) => offsets[i], offset);
    const piece = pieces[index];
    const start = piece.start + offset - offsets[index];
    return piece.text.length === piece.end - piece.start ? { start, end: start + 1 } : piece;
  };
  return { text, toSource: ({ start, end }) => ({ start: locate(start).start, end: locate(end - 1).end }) };
}

/** `String.replace` with a global pattern, keeping the offsets. */
export function rewrite(source: string, pattern: RegExp, replace: (found: string) => string): Rewritten {
  const pieces: Piece[] = [];
  let done = 0;
  for (const { 0: found, index } of source.matchAll(pattern)) {
    pieces.push({ start: done, end: index, text: source.slice(done, index) });
    done = index + found.length;
    pieces.push({ start: index, end: done, text: replace(found) });
  }
  if (done === 0) return unchanged(source);
  pieces.push({ start: done, end: source.length, text: source.slice(done) });
  return joinPieces(pieces);
}

export function chain(first: Rewritten, next: (text: string) => Rewritten): Rewritten {
  const second = next(first.text);
  return { text: second.text, toSource: (span) => first.toSource(second.toSource(span)) };
}
