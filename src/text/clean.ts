import { decodeEntities, isHtml, unescapeHtml, visiblePieces } from "./html.ts";
import { chain, joinPieces, type Rewritten, rewrite } from "./offsets.ts";

const MARKDOWN = new RegExp(
  [
    /\\{1,4}(?=[!-/:-@[\]^_`{-~])/, // escapes, which scrapers often double
    /^[ \t]{0,9}(?:[-=_*]{3,}[ \t]*$|#{1,6}[ \t]|>[ \t])/, // rules, headings, quotes
    /\*{2,}|__+|`+/,
    /(?<=^|[\s(])[*_](?=[A-Za-zÄÖÜ][^\n*_]{0,200}[^\s*_][*_](?![A-Za-z]))/,
    /[*_](?![A-Za-z])(?<=(?:^|[\s(])[*_][A-Za-zÄÖÜ][^\n*_]{0,200}[^\s*_].)/,
    /!?\[(?=[^[\]\n]{0,200}\]\((?:https?:|mailto:|\/)[^\s)]{0,2000}\))/,
    /\]\((?:https?:|mailto:|\/)[^\s)]{0,2000}\)/,
  ]
    .map((part) => part.source)
    .join("|"),
  "gm",
);
const ANY_MARKDOWN = /[\\*_`]|\]\(|^[ \t]{0,9}(?:[#>]|--|==)/m;
const ODD_SPACE = /\s{2,}|[^\S \n]/g;
const LINE_BREAK = /[\n\r\v\f\u2028\u2029]/;

const stripHtml = (text: string): Rewritten => (isHtml(text) ? joinPieces(visiblePieces(text)) : decodeEntities(text));

const stripMarkdown = (text: string): Rewritten => rewrite(text, MARKDOWN, () => "");

function collapseSpace(text: string): Rewritten {
  const start = text.length - text.trimStart().length;
  const inner = text.trim();
  return chain(joinPieces([{ start, end: start + inner.length, text: inner }]), (trimmed) =>
    rewrite(trimmed, ODD_SPACE, (space) => (LINE_BREAK.test(space) ? "\n" : " ")),
  );
}

/** HTML, escaped HTML, Markdown or plain text as a reader sees it: one line a block, single spaces. */
export function cleanText(source: string): Rewritten {
  const text = chain(unescapeHtml(source), stripHtml);
  return chain(ANY_MARKDOWN.test(text.text) ? chain(text, stripMarkdown) : text, collapseSpace);
}
