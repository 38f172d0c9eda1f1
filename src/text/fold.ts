import { HAN, simplify } from "./chinese.ts";

const FOLDABLE = new RegExp(`[\\uff01-\\uff5e\\u2010\\u2011\\u2018\\u2019\\x91-\\x97${HAN}]`);
const UMLAUTS: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ß: "ss" };

function foldCharacter(char: string): string {
  if (!FOLDABLE.test(char)) return char;
  const code = char.charCodeAt(0);
  if (code >= 0xff01) return String.fromCharCode(code - 0xfee0);
  // Windows-1252 punctuation that was read as Latin-1.
  if (code <= 0x97) return `''""•––`[code - 0x91];
  if (code <= 0x2019) return code <= 0x2011 ? "-" : "'";
  return simplify(char);
}

/** What each code unit folds to, or 0 until it has been met. */
const folded = new Uint16Array(2 ** 16);

/** Half-width letters, plain hyphens and apostrophes, simplified script. Every offset stays valid. */
export function foldScript(text: string): string {
  const parts: string[] = [];
  let done = 0;
  for (let at = text.search(FOLDABLE); at >= 0 && at < text.length; at++) {
    const code = text.charCodeAt(at);
    folded[code] ||= foldCharacter(text[at]).charCodeAt(0);
    if (folded[code] === code) continue;
    parts.push(text.slice(done, at), String.fromCharCode(folded[code]));
    done = at + 1;
  }
  return done === 0 ? text : [...parts, text.slice(done)].join("");
}

/** Lower case, umlauts spelt out, no other accents and nothing invisible. */
export function foldLetters(word: string): string {
  if (/^[ -~]*$/.test(word)) return word.toLowerCase();
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => UMLAUTS[letter])
    .normalize("NFD")
    .replace(/[\p{M}\p{Cf}]/gu, "");
}
