import type { Span } from "../text/offsets.ts";

export type Match<Label extends string = string> = Span & { label: Label; text: string };

/** Finds cues in plain text. The leftmost match wins, then the earlier label; what `ignore` matches is skipped. */
export type Matcher<Label extends string = string> = {
  test: (text: string) => boolean;
  all: (text: string) => Match<Label>[];
};

const LETTERS: Record<string, string> = { ä: "a", ö: "o", ü: "u", ß: "s", é: "e", è: "e", ë: "e", ï: "i", à: "a" };
const PLAIN: Record<string, string> = { ...LETTERS, "–": "-", "—": "-", "−": "-", "〜": "~", "\n": " " };
const MOST_ARGUMENTS = 4096;
/** An umlaut may be spelt out, or follow its letter as a combining mark. */
const DOTS = "[e\u0308]?";
const SYNTAX: Record<string, string> = { "(": "(?:", ä: `a${DOTS}`, ö: `o${DOTS}`, ü: `u${DOTS}`, ß: "ss?" };
const SYNTAX_OR_LITERAL = /\\.|\[(?:\\.|[^\]\\])*\]|\((?!\?)|[äöüß]/g;
/** Not inside a word or a number. Unlike `\b`, this holds between Chinese characters and in "25ph". */
const EDGE = "(?<![a-z](?=[a-z])|\\d(?=\\d))";
/** Not trying cues at the end of every word saves a third of the time. */
const NO_SPACE = "(?<!.(?= ))";
/** V8 compiles a pattern twice, to bytecode and then to machine code, unless its first text is this long. */
const LONG_TEXT = 1000;

/** Filled as characters are met. */
const plainCodes = new Uint16Array(0x10000);

function plainCode(code: number): number {
  const lower = String.fromCharCode(code).toLowerCase()[0];
  plainCodes[code] = (PLAIN[lower] ?? lower).charCodeAt(0);
  return plainCodes[code];
}

/**
 * Lower case, no accents and one kind of dash, at the same offsets. Built from codes, it takes one byte a character
 * where it can, and patterns then run a third faster than on a slice of a wider string.
 */
export function plain(folded: string): string {
  if (folded.length > MOST_ARGUMENTS) {
    const middle = folded.length >> 1;
    return plain(folded.slice(0, middle)) + plain(folded.slice(middle));
  }
  const codes = new Array<number>(folded.length);
  for (let i = 0; i < codes.length; i++) {
    const code = folded.charCodeAt(i);
    codes[i] = plainCodes[code] || plainCode(code);
  }
  return String.fromCharCode.apply(null, codes);
}

/**
 * A cue is a regular expression with one alternative a line, groups that never capture, and umlauts as spelt.
 * A space with which a match begins in mid-text is written `\x20`.
 */
export function sourceOf(cue: string): string {
  const alternatives = cue.split("\n").map((line) => line.trim());
  const source = alternatives.filter(Boolean).join("|");
  return source.replace(SYNTAX_OR_LITERAL, (found) => SYNTAX[found] ?? found) || "(?!)";
}

function compile(cues: string[], sample: string): RegExp {
  const source = cues.map((cue) => `(${sourceOf(cue)})`).join("|");
  const pattern = new RegExp(`${source.includes("\\x20") ? "" : NO_SPACE}${EDGE}(?:${source})${EDGE}`, "g");
  pattern.test(sample.padEnd(LONG_TEXT));
  return pattern;
}

export function matcherOf<Label extends string>(table: Record<Label, string>): Matcher<Exclude<Label, "ignore">> {
  const labels = Object.keys(table) as Label[];
  let pattern: RegExp | undefined;
  const search = (text: string, limit: number): Match<Exclude<Label, "ignore">>[] => {
    const matches: Match<Exclude<Label, "ignore">>[] = [];
    pattern ??= compile(Object.values(table), text);
    pattern.lastIndex = 0;
    while (matches.length < limit) {
      const found = pattern.exec(text);
      if (!found) break;
      if (!found[0]) pattern.lastIndex++;
      const label = labels[found.indexOf(found[0], 1) - 1] as Exclude<Label, "ignore">;
      const [start, end] = [found.index, found.index + found[0].length];
      if (label !== "ignore") matches.push({ start, end, label, text: found[0] });
    }
    return matches;
  };
  return { test: (text) => search(text, 1).length > 0, all: (text) => search(text, Number.POSITIVE_INFINITY) };
}

export const before = (text: string, { start }: Span, reach = 60): string =>
  text.slice(Math.max(0, start - reach), start);

export const after = (text: string, { end }: Span, reach = 60): string => text.slice(end, end + reach);
