import { decodeHTMLStrict } from "entities/decode";
import { Tokenizer } from "htmlparser2";
import { type Piece, type Rewritten, rewrite, unchanged } from "./offsets.ts";

const BLOCK =
  "address|article|aside|blockquote|body|br|button|caption|center|dd|details|div|dl|dt|figure|footer|form|h[1-6]|" +
  "head|header|hr|html|label|li|main|nav|ol|option|p|pre|section|summary|table|tbody|td|th|thead|tr|ul";
const HIDDEN = "script|style|title|template|noscript|textarea|iframe";
const INLINE = "a|b|i|u|em|strong|span|font|img|sup|sub|small|code|mark|svg|o:p";
const NAME = `(?:${BLOCK}|${HIDDEN}|${INLINE})`;
// Only known tags make a text HTML, so that `List<T>` and `<jobs@example.com>` survive in plain text.
const TAG = new RegExp(`</?${NAME}(?:\\s*/?>|\\s+[\\w:-]+\\s*=)`, "gi");
const ESCAPED_TAG = new RegExp(`&lt;(?:/${NAME}|br\\s*/?)&gt;`, "gi");
const IS_BLOCK = new RegExp(`^(?:${BLOCK})$`);
const IS_HIDDEN = new RegExp(`^(?:${HIDDEN})$`);
const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,30});/gi;
const WRAPPED_LINE = /(?<=[^\s.;:])\n(?=[ \t]{0,40}\p{Ll})/gu;

export const isHtml = (source: string): boolean => source.search(TAG) >= 0;

export const decodeEntities = (source: string): Rewritten => rewrite(source, ENTITY, decodeHTMLStrict);

/** Feeds often escape a posting's HTML once more, and then append a real link or two. */
export function unescapeHtml(source: string): Rewritten {
  const escaped = source.match(ESCAPED_TAG)?.length ?? 0;
  return escaped > 0 && 2 * escaped > (source.match(TAG)?.length ?? 0) ? decodeEntities(source) : unchanged(source);
}

/** What a reader sees, in order, with a line break for each block tag. */
export function visiblePieces(html: string): Piece[] {
  const pieces: Piece[] = [];
  let hiddenBy = "";
  let opened = "";
  // The tokeniser reports where an entity ends, but not where it starts.
  const entityStart = (end: number): number => html.lastIndexOf("&", end - 1);
  const add = (start: number, end: number, text: string): void => {
    if (!hiddenBy) pieces.push({ start, end, text });
  };
  const tag = (start: number, end: number): string => {
    const name = html.slice(start, end).toLowerCase();
    if (IS_BLOCK.test(name)) add(start, end, "\n");
    return name;
  };
  const ignore = (): void => {};
  const tokenizer = new Tokenizer(
    { decodeEntities: true },
    {
      ontext: (start, end) => add(start, end, html.slice(start, end).replace(WRAPPED_LINE, " ")),
      ontextentity(codePoint, end) {
        const last = pieces.at(-1);
        if (last?.end === end) last.text += String.fromCodePoint(codePoint);
        else add(entityStart(end), end, String.fromCodePoint(codePoint));
      },
      onopentagname(start, end) {
        opened = tag(start, end);
      },
      onopentagend() {
        if (!hiddenBy && IS_HIDDEN.test(opened)) hiddenBy = opened;
      },
      onclosetag(start, end) {
        if (tag(start, end) === hiddenBy) hiddenBy = "";
      },
      onattribdata: ignore,
      onattribentity: ignore,
      onattribend: ignore,
      onattribname: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return pieces;
}
