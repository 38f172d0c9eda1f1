import { wordsOf } from "../../text/doc.ts";
import { isContent, type Word } from "../../text/words.ts";
import { EMPTY_HEADS, GRADES, HEARST, HEARST_AFTER, JOINERS, PARTICLES } from "./cues.ts";
import type { Use } from "./tally.ts";

/** A pattern as it is shown, with its term in angle brackets: `kenntnisse in <knowledge>`. */
export type Pattern = string;

/** Closed classes, and for open words their shape, which in German also tells nouns from the rest. */
function classOf(word: Word): string {
  if (JOINERS.has(word.stem)) return "AND";
  if (word.shape === "symbol") return word.norm;
  if (GRADES.has(word.stem)) return "GRADE";
  if (EMPTY_HEADS.has(word.stem)) return "KNOWING";
  if (!isContent(word) || PARTICLES.has(word.stem)) return "FUNCTION";
  return word.shape.toUpperCase();
}

/** A window is cut short at the edge of its sentence. */
const EDGE = { left: "^", right: "$" };
/** In letters: enough for the head of a compound. */
const ENDING = 7;

const isHearst = (left: Word[], right: Word[]): boolean =>
  left.some(({ stem }) => HEARST.has(stem)) ||
  left.map(({ norm }) => norm).join("") === "b." ||
  right.some(({ stem }, i) => HEARST_AFTER.has(stem) && (i === 0 || JOINERS.has(right[0].stem)));

/** Hearst's patterns need no learning: they find terms from the first round on. */
export const isGiven = (pattern: Pattern): boolean => pattern.startsWith("SUCH-AS ");

/** The patterns that match one use of a term: its window in words and in classes, around the term's own form. */
export function patternsOf({ window, label, place }: Use): Pattern[] {
  const [left, term, right] = window.split("\t").map(wordsOf);
  const form = `<${place === "perks" || place === "about" ? place : label || "untagged"}:${term[term.length - 1].shape}>`;
  const head = term[term.length - 1];
  const ending = `<…${head.stem.slice(head.shape === "han" ? -2 : -ENDING)}>`;
  const sides = (name: (word: Word) => string): string[][] => [
    [EDGE.left, ...left.map(name)].slice(-2),
    [...right.map(name), EDGE.right].slice(0, 2),
  ];
  const [[words, wordsAfter], [classes, classesAfter]] = [sides(({ norm }) => norm), sides(classOf)];
  const patterns = [
    [ending],
    [classes.at(-1), ending],
    [...words, form],
    [form, ...wordsAfter],
    [words.at(-1), form, wordsAfter[0]],
    [words.at(-1), form, classesAfter[0]],
    [classes.at(-1), form, wordsAfter[0]],
    [...classes, form, ...classesAfter],
    [`${place || "text"}:`, classes.at(-1), form, classesAfter[0]],
    ...(isHearst(left, right) ? [["SUCH-AS", form]] : []),
  ];
  return [...new Set(patterns.map((parts) => parts.join(" ")))];
}
