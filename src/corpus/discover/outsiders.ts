import type { Range } from "../../learn/crf.ts";
import type { Posting } from "../../record.ts";
import type { Doc } from "../../text/doc.ts";
import { lastAtMost } from "../../text/offsets.ts";
import type { Word } from "../../text/words.ts";
import { companyWords, placeWords } from "../dedupe/names.ts";
import { FIRM_FORMS, HONORIFICS } from "./cues.ts";

/** How many tokens from an e-mail address or a phone number a name is taken for the contact's. */
const CONTACT_REACH = 5;
const PHONE = /\+?\(?\d(?:[ ()/.–-]{0,3}\d){7,}/g;
const YEARS_OR_DATE = /^(?:(?:19|20)\d\d\D+(?:19|20)\d\d|\d\d?\.\d\d?\.\d{4}|\d{4}-\d\d-\d\d)$/;
const EMAIL = /[\w.+-]{1,64}@[\w-]{1,63}\.\w+/g;
const HOST = /(?:@|https?:\/\/(?:www\.)?|\bwww\.)((?:[\w-]{1,63}\.){1,4})[a-z]{2,}/gi;

/** Why a mention names no skill: it is a contact person, or else the employer or its place. */
export type Outsider = "contact" | "employer";

/** The offsets at which e-mail addresses and phone numbers start and end. */
function contactSpans({ folded }: Doc): [number, number][] {
  const phones = [...folded.matchAll(PHONE)].filter(([number]) => !YEARS_OR_DATE.test(number));
  const emails = folded.includes("@") ? [...folded.matchAll(EMAIL)] : [];
  return [...phones, ...emails].map((match) => [match.index, match.index + match[0].length]);
}

/** For each token, whether it stands beside contact details. */
function nearContacts(doc: Doc): Uint8Array {
  const near = new Uint8Array(doc.tokens.length);
  const tokenAt = (offset: number): number => lastAtMost(doc.tokens.length, (i) => doc.tokens[i].start, offset);
  for (const [start, end] of contactSpans(doc))
    near.fill(1, Math.max(0, tokenAt(start) - CONTACT_REACH), tokenAt(end - 1) + 1 + CONTACT_REACH);
  return near;
}

/** A posting names its employer in its company field, and in the hosts of its addresses. */
export function outsidersOf(
  doc: Doc,
  { company, location }: Posting,
): (range: Range, words: Word[]) => Outsider | null {
  const { tokens } = doc;
  const near = nearContacts(doc);
  const employer = companyWords(company ?? "");
  const hosts = [...doc.folded.matchAll(HOST)].flatMap((match) => match[1].toLowerCase().split("."));
  const ownNames = new Set([...hosts, employer.join(""), employer[0], ...placeWords(location ?? "")]);
  const stemAt = (at: number): string => tokens[at]?.word.stem ?? "";
  /** The word before a name, across a first name and a full stop: "Dr. Jo Bloggs". */
  function afterHonorific(from: number): boolean {
    let at = from - 1;
    if (tokens[at]?.word.shape === "capital" && !HONORIFICS.has(stemAt(at))) at--;
    // "MS Excel" is no lady.
    const word = tokens[/^[.:]$/.test(stemAt(at)) ? at - 1 : at]?.word;
    return word !== undefined && word.shape !== "upper" && HONORIFICS.has(word.stem);
  }
  return ({ from, to }, words) => {
    const isName = words.every(({ shape }) => shape !== "lower");
    const titled = words.some(({ stem, shape }) => shape !== "upper" && HONORIFICS.has(stem) && stem !== "ms");
    if (titled || (isName && (near[from] || near[to - 1] || afterHonorific(from)))) return "contact";
    if (words[0].shape === "han" && HONORIFICS.has(stemAt(to))) return "contact";
    const after = stemAt(to) === "," ? stemAt(to + 1) : stemAt(to);
    if (FIRM_FORMS.has(words[words.length - 1].stem) || (isName && FIRM_FORMS.has(after))) return "employer";
    const name = words.reduce((name, { norm, shape }) => (shape === "symbol" ? name : name + norm), "");
    return ownNames.has(name) ? "employer" : null;
  };
}
