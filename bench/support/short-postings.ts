import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { cleanText } from "../../src/text/clean.ts";
import { LANGUAGES, type Language } from "../../src/text/languages/index.ts";
import { type RawPosting, split } from "../../training/data.ts";
import type { Setup } from "../harness.ts";

export type ShortPosting = { id: string; title: string; text: string; company: string; date: string };

const [LENGTH, DAY] = [400, 86_400_000];
const SYLLABLES = [..."bdfgklmnprstvz"].flatMap((consonant) => [..."aeiou"].map((vowel) => consonant + vowel));

/** A word for each number. */
const newWord = (n: number): string =>
  (n >= SYLLABLES.length ? newWord(Math.floor(n / SYLLABLES.length)) : "") + SYLLABLES[n % SYLLABLES.length];

const breakAfter = (text: string, from: number): number => from + 1 + text.slice(from, from + 40).search(/[\s，。；]/);

/** About 400 characters: another passage in each turn, as far as the text reaches. */
function passage(text: string, turn: number): string {
  const from = ((turn + 1) * LENGTH) % Math.max(1, text.length - LENGTH);
  const start = from > 0 ? breakAfter(text, from) : 0;
  // The round trip mends an emoji that was cut in half.
  return Buffer.from(text.slice(start, breakAfter(text, start + LENGTH - 20))).toString();
}

export type Supply = {
  /** The four languages in turn. Each posting has a word that no other has, so caches keep filling. */
  short: (count: number) => Iterable<ShortPosting>;
  /** One posting of so many bytes, with no line break. */
  long: (language: Language, bytes: number) => ShortPosting;
};

/** Postings made from those of the data folder, as plain text. */
export function postingSupply({ data }: Setup): Supply {
  const sets = LANGUAGES.map((language) => split<RawPosting>(data, "postings", language).filter(({ text }) => text));
  const texts = new Map<RawPosting, string>();
  function textOf(posting: RawPosting): string {
    if (!texts.has(posting)) texts.set(posting, cleanText(posting.text ?? "").text);
    return texts.get(posting) as string;
  }

  function postingAt(index: number): ShortPosting {
    const [set, place] = [sets[index % sets.length], Math.floor(index / sets.length)];
    // The sets are sorted by source, and a prime step mixes the sources.
    const real = set[(place * 7919) % set.length];
    return {
      id: `p${index + 1}`,
      title: real.title ?? "",
      text: `${passage(textOf(real), Math.floor(place / set.length))} ${newWord(index + SYLLABLES.length ** 2)}`,
      company: real.company ?? "",
      date: new Date(Date.UTC(2023, 0) + ((index * 37) % 730) * DAY).toISOString().slice(0, 10),
    };
  }

  return {
    *short(count) {
      for (let index = 0; index < count; index++) yield postingAt(index);
    },
    long(language, bytes) {
      const place = LANGUAGES.indexOf(language);
      let [text, size] = ["", 0];
      for (const posting of sets[place]) {
        if (size >= bytes) break;
        const line = `${textOf(posting).replace(/[\s\x85]+/g, " ")} `;
        [text, size] = [text + line, size + Buffer.byteLength(line)];
      }
      return { ...postingAt(place), text: Buffer.from(text).toString("utf8", 0, bytes) };
    },
  };
}

function* linesOf(rows: Iterable<object>): Generator<string> {
  const lines: string[] = [];
  for (const row of rows) if (lines.push(`${JSON.stringify(row)}\n`) === 1000) yield lines.splice(0).join("");
  yield lines.join("");
}

/** Writes JSON Lines without holding them. */
export async function streamLines(path: string, rows: Iterable<object>): Promise<string> {
  await pipeline(linesOf(rows), createWriteStream(path));
  return path;
}
