import { MetierError } from "./errors.ts";
import type { Posting } from "./record.ts";
import { type Doc, parseFields } from "./text/doc.ts";
import { parseLanguage } from "./text/language.ts";
import type { Language } from "./text/languages/index.ts";

/** In characters, markup included. Saved pages reach 3 MB. */
export const LONGEST_FIELD = 5_000_000;

const TEXT_FIELDS = ["title", "text", "lang", "date", "company", "location"] as const;

/** Checks a posting and reads its title and text. A `lang` that is none of the four is passed over. */
export function parsePosting(posting: Posting, language?: Language): { title: Doc; text: Doc } {
  if (typeof posting !== "object" || posting === null) {
    throw new MetierError("BAD_POSTING", "A posting is an object. Pass {title, text}.");
  }
  for (const field of TEXT_FIELDS) {
    const value = posting[field] ?? "";
    if (typeof value !== "string") throw new MetierError("BAD_POSTING", `The ${field} is no string. Pass it as text.`);
    if (value.length > LONGEST_FIELD) {
      const [size, limit] = [value.length, LONGEST_FIELD].map((count) => count.toLocaleString("en"));
      throw new MetierError("TOO_LARGE", `The ${field} has ${size} characters; the limit is ${limit}. Shorten it.`);
    }
  }
  const [title, text] = parseFields(
    [posting.title ?? "", posting.text ?? ""],
    language ?? parseLanguage(posting.lang ?? ""),
  );
  if (title.tokens.length + text.tokens.length === 0) {
    throw new MetierError("EMPTY_POSTING", "The posting has neither a title nor a text. Fill in one of them.");
  }
  return { title, text };
}
