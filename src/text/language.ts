import { LANGUAGE_DATA, LANGUAGES, type Language } from "./languages/index.ts";
import type { Token } from "./tokens.ts";

// Function words of neighbouring languages, which would otherwise pass for Dutch or English.
const FOREIGN = new Set(
  `le la les et du pour vous nous avec dans une sur el los las con para por una del y il di che della per em uma com nao
  w z na oraz do sie dla och att som og til ve ile bir`.split(/\s+/),
);
const CHINESE_SHARE = 0.3;

/** The language of most of the words, or null where that is none of the four. */
export function detectLanguage(...texts: Token[][]): Language | null {
  const votes = [0, 0, 0];
  let [words, han, foreign] = [0, 0, 0];
  for (const tokens of texts) {
    for (const { word } of tokens) {
      if (word.shape === "symbol" || word.shape === "number") continue;
      words++;
      if (word.shape === "han") han++;
      else if (word.shape === "foreign" || (!word.functionIn && FOREIGN.has(word.norm))) foreign++;
      else if (word.functionIn) for (let i = 0; i < 3; i++) votes[i] += (word.functionIn >> i) & 1;
    }
  }
  if (words === 0) return null;
  if (han >= CHINESE_SHARE * words || han > 3 * Math.max(...votes, foreign)) return "zh";
  if (Math.max(...votes) < 8) {
    for (const { word } of texts.flat()) {
      for (let i = 0; i < 3; i++) if (LANGUAGE_DATA[LANGUAGES[i]].spelling.test(word.norm)) votes[i] += 0.6;
      if (/[äöüß]/i.test(word.text)) votes[1] += 1;
    }
  }
  const most = Math.max(...votes);
  return foreign > most && (foreign > 2 || foreign === words) ? null : LANGUAGES[votes.indexOf(most)];
}

const NAMES: Record<Language, RegExp> = {
  en: /^(?:eng?|english|englisch|engels|英[语文])$/,
  de: /^(?:deu?|ger|german|deutsch|duits|德[语文])$/,
  nl: /^(?:nld?|dut|dutch|niederländisch|nederlands|荷兰语)$/,
  zh: /^(?:zho?|chi|cn|chinese|chinesisch|chinees|中文|汉语)$/,
};

/** Reads "de", "DE", "de-AT", "deu" or "German". */
export function parseLanguage(name: string): Language | undefined {
  const [primary] = name.trim().toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => NAMES[language].test(primary));
}
