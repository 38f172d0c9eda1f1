import { LANGUAGE_CUES } from "./cues/index.ts";
import { plain } from "./matcher.ts";

const WORDS = new Map(
  Object.values(LANGUAGE_CUES).flatMap(({ numbers }) =>
    numbers
      .trim()
      .split(/\s+/)
      .flatMap((variants, i) => variants.split("|").map((word): [string, number] => [plain(word), i + 1])),
  ),
);

/** A small number, in figures or as a word of any of the languages. */
export const COUNT = `\\d{1,3}(?:[.,]\\d{1,2})?|${[...WORDS.keys()].sort((a, b) => b.length - a.length).join("|")}`;

/** Reads "3", "drei", "1.234,50", "1,234.50" and "80 000". Three digits after the last mark are thousands. */
export function parseNumber(written: string): number {
  const decimals = /[.,](\d{1,2}|\d{4,})$|(?<=^0|\d{4})[.,](\d{3})$/.exec(written);
  const whole = written.slice(0, decimals?.index).replace(/\D/g, "");
  return WORDS.get(written) ?? Number(`${whole}.${decimals?.[1] ?? decimals?.[2] ?? 0}`);
}
