import { MetierError } from "../errors.ts";
import { extensionOf, formatByName } from "../files/format.ts";
import { isRereadable } from "../files/inputs.ts";
import { type RowOptions, readRows } from "../files/read.ts";
import { HAN } from "../text/chinese.ts";
import { LISTED } from "./distant-labels.ts";
import type { LabelledSpan } from "./span-scores.ts";

/** `line` is where the sentence starts. */
export type TaggedSentence = { text: string; spans: LabelledSpan[]; doc?: string; line: number };
type Line = { number: number; cells: string[] };

/** BIO, IOB1, BIOES and BILOU. */
const TAG = /^(?:O|([BIELSU])(?:[-_](.+))?)$/;
const EXTENSIONS = /^\.(?:conll\d*|bio|iob\d?|bioes|bilou)$/;
const UNSPACED = new RegExp(`[${HAN}，。、；：（）]`, "u");

const isComment = (line: string): boolean => /^# \S+ =/.test(line);
const cellsOf = (line: string): string[] => line.trim().split(line.includes("\t") ? / *\t\s*/ : / +/);
const isTagged = (cells: string[]): boolean => cells.length > 1 && TAG.test(cells[cells.length - 1]);

/** The lines of a file that has a token and its tags on each, or nothing if it is another kind of file. */
export async function conllLines(path: string, { encoding }: RowOptions): Promise<string[] | undefined> {
  const named = EXTENSIONS.test(extensionOf(path));
  const possible = extensionOf(path) === ".tsv" || (formatByName(path) ?? "text") === "text";
  if (!named && !(possible && (await isRereadable(path)))) return undefined;
  for await (const { values, error } of readRows(path, { encoding, format: "text" })) {
    if (error && named) throw new MetierError("BAD_TRAINING_DATA", error.message);
    const lines = String(values?.text ?? "").split(/\r\n?|\n/);
    const head = lines.slice(0, 200).filter((line) => line.trim() && !isComment(line));
    const tagged = head.map(cellsOf).filter(isTagged);
    const likely = tagged.length > 0.9 * head.length && tagged.every(([token]) => !token.includes(" "));
    if (named || likely) return lines;
  }
  return undefined;
}

function sentenceOf(lines: Line[], columns: number[], path: string): Omit<TaggedSentence, "doc"> {
  let text = "";
  const spans: LabelledSpan[] = [];
  const open: (LabelledSpan | undefined)[] = [];
  for (const { number, cells } of lines) {
    const [token] = cells;
    if (text && !UNSPACED.test(text.slice(-1) + token[0])) text += " ";
    const start = text.length;
    text += token;
    for (const [i, column] of columns.entries()) {
      const match = cells.length > columns.length ? TAG.exec(cells.at(column) ?? "") : null;
      if (!match) {
        const fault = `"${cells.join(" ").slice(0, 60)}" is no token with its tags; end the line in O, B-LABEL or I-LABEL`;
        throw new MetierError("BAD_TRAINING_DATA", `${path}, line ${number}: ${fault}`);
      }
      const [, role, label = LISTED] = match;
      let span = role && "IEL".includes(role) && open[i]?.label === label ? open[i] : undefined;
      if (span) span.end = text.length;
      else if (role) {
        span = { start, end: text.length, label };
        spans.push(span);
      }
      open[i] = role === "B" || role === "I" ? span : undefined;
    }
  }
  return { text, spans, line: lines[0].number };
}

/**
 * The first column is the token, and the last its tag. Where all other columns are tags too, as for labels that nest,
 * all count. A blank line ends a sentence, and `-DOCSTART-` starts a posting.
 */
export function parseConll(lines: string[], path: string): TaggedSentence[] {
  const blocks: { lines: Line[]; doc?: string }[] = [];
  let [doc, ended]: [string | undefined, boolean] = [undefined, true];
  for (const [i, line] of lines.entries()) {
    if (line.startsWith("-DOCSTART-")) [doc, ended] = [`${path}:${i + 1}`, true];
    else if (!line.trim()) ended = true;
    else if (!(ended && isComment(line))) {
      if (ended) blocks.push({ lines: [], doc });
      blocks[blocks.length - 1].lines.push({ number: i + 1, cells: cellsOf(line) });
      ended = false;
    }
  }
  const rows = blocks.flatMap((block) => block.lines.map(({ cells }) => cells));
  const allTags = rows.filter((cells) => cells.slice(1).every((cell) => TAG.test(cell))).length > 0.9 * rows.length;
  const columns = allTags && rows[0].length > 1 ? rows[0].slice(1).map((_, i) => i + 1) : [-1];
  return blocks.map((block) => ({ ...sentenceOf(block.lines, columns, path), doc: block.doc }));
}
