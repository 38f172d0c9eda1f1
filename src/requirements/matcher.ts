import type { Span } from "../text/offsets.ts";

export type Match<Label extends string = string> = Span & { label: Label; text: string };

/** Finds cues in plain text. The leftmost match wins, then the earlier label; what `ignore` matches is skipped. */
export type Matcher<Label extends string = string> = {
  test: (text: string) => boolean;
  all: (text: string) => Match<Label>[];
};

const LETTERS: Record<string, string> = { ä: "a", ö: "o", ü: "u", ß: "s", é: "e", è: "e", ë: "e", ï: "i", à: "a" };
const PLAIN: Record<string, string> = { ...LETTERS, "–": "-", "—": "-", "−": "-", "〜": "~" };
const SPECIAL = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");
/** An umlaut may be spelt out, or follow its letter as a combining mark. */
const DOTS = "[e\u0308]?";
const SYNTAX: Record<string, string> = { "(": "(?:", ä: `a${DOTS}`, ö: `o${DOTS}`, ü: `u${DOTS}`, ß: "ss?" };
const SYNTAX_OR_LITERAL = /\\.|\[(?:\\.|[^\]\\])*\]|\((?!\?)|[äöüß]/g;
/** Not inside a word or a number. Unlike `\b`, this holds between Chinese characters and in "25ph". */
const EDGE = "(?<![a-z](?=[a-z])|\\d(?=\\d))";

/** Lower case, no accents and one kind of dash, at the same offsets: "İ" alone would grow. */
export const plain = (folded: string): string =>
  folded
    .replaceAll("İ", "I")
    .replaceAll("\n", " ")
    .toLowerCase()
    .replace(SPECIAL, (char) => PLAIN[char]);

/** A cue is a regular expression with one alternative a line, groups that never capture, and umlauts as spelt. */
export function sourceOf(cue: string): string {
  const alternatives = cue.split("\n").map((line) => line.trim());
  const source = alternatives.filter(Boolean).join("|");
  return source.replace(SYNTAX_OR_LITERAL, (found) => SYNTAX[found] ?? found) || "(?!)";
}

export function matcherOf<Label extends string>(table: Record<Label, string>): Matcher<Exclude<Label, "ignore">> {
  const labels = Object.keys(table) as Label[];
  const groups = labels.map((label) => `(${sourceOf(table[label])})`);
  const pattern = new RegExp(`${EDGE}(?:${groups.join("|")})${EDGE}`, "g");
  const search = (text: string, limit: number): Match<Exclude<Label, "ignore">>[] => {
    const matches: Match<Exclude<Label, "ignore">>[] = [];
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
