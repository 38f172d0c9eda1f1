import { HAN, simplify } from "./chinese.ts";

const FOLDABLE = new RegExp(`[\\uff01-\\uff5e\\u2010\\u2011\\u2018\\u2019\\x91-\\x97${HAN}]`, "g");
const UMLAUTS: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ß: "ss" };

/** Half-width letters, plain hyphens and apostrophes, simplified script. Every offset stays valid. */
export function foldScript(text: string): string {
  return text.replace(FOLDABLE, (char) => {
    const code = char.charCodeAt(0);
    if (code >= 0xff01) return String.fromCharCode(code - 0xfee0);
    // Windows-1252 punctuation that was read as Latin-1.
    if (code <= 0x97) return `''""•––`[code - 0x91];
    if (code <= 0x2019) return code <= 0x2011 ? "-" : "'";
    return simplify(char);
  });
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
