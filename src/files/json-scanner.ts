import { isAt, type RecordPath } from "./record-path.ts";
import { MAX_DEPTH, MAX_ROW_LENGTH } from "./row.ts";

/** A record's JSON, cut short once it is over the limit, and the key that it stands under. */
export type Piece = { text: string; key?: string };

/**
 * Cuts the values at `path` out of a stream of JSON, by brackets and quotes alone. Each is parsed on its own, so a
 * broken record costs one row, where a streaming parser would give up on the file.
 */
export function jsonScanner(path?: RecordPath) {
  const open: string[] = [];
  const keys: string[] = [];
  const stringEnd = /["\\\n]/g;
  let inString = false;
  let escaped = false;
  let key: string | undefined;
  let expectKey = false;
  let piece: (Piece & { depth: number }) | undefined;
  /** Where the chunk could last be cut and closed, and the brackets that would close it. */
  let whole = { end: 0, open: "" };

  function write(chunk: string): Piece[] {
    const pieces: Piece[] = [];
    let from = 0;
    const gather = (end: number) => {
      if (piece && piece.text.length <= MAX_ROW_LENGTH) piece.text += chunk.slice(from, end);
    };
    const finish = (end: number) => {
      gather(end);
      if (piece) pieces.push(piece);
      piece = undefined;
    };

    for (let at = 0; at < chunk.length; at++) {
      if (inString) {
        stringEnd.lastIndex = escaped ? at + 1 : at;
        const end = stringEnd.test(chunk) ? stringEnd.lastIndex - 1 : chunk.length;
        if (key !== undefined && key.length < 1000) key += chunk.slice(at, end + 1);
        at = end;
        escaped = chunk[at] === "\\";
        // A string never spans lines, so ending it there confines the harm of a stray quote.
        inString = escaped || at === chunk.length;
        if (!inString && key !== undefined) [keys[keys.length - 1], key] = [parseKey(key), undefined];
        continue;
      }
      const char = chunk[at];
      if (char <= " " || char === ":" || (open.length === 0 && char !== "{" && char !== "[")) continue;
      if (char === "," || char === "}" || char === "]") {
        if (piece?.depth === open.length) finish(at);
        if (char !== "," && open.pop() === "}") keys.pop();
        if (piece?.depth === open.length) finish(at + 1);
        expectKey = char === "," && open.at(-1) === "}";
        if (!path && open.length <= MAX_DEPTH) whole = { end: char === "," ? at : at + 1, open: open.join("") };
        continue;
      }
      const isRecord = char === "{" || (char !== "[" && open.at(-1) === "]");
      if (path && !piece && isRecord && isAt(keys, path)) {
        piece = { text: "", key: open.at(-1) === "}" ? keys.at(-1) : undefined, depth: open.length };
        from = at;
      }
      if (char === "{") keys.push("");
      if (char === "{" || char === "[") open.push(char === "{" ? "}" : "]");
      inString = char === '"';
      if (inString && expectKey && !piece) key = char;
      expectKey = char === "{";
    }
    gather(chunk.length);
    return pieces;
  }

  return { write, whole: () => whole, unfinished: () => (open.length > 0 ? (piece?.text ?? "") : undefined) };
}

function parseKey(quoted: string): string {
  try {
    return JSON.parse(quoted);
  } catch {
    return quoted;
  }
}
