import { HAN } from "../text/chinese.ts";
import { CURRENCY_PLACES } from "./cues/currencies.ts";
import { type Fields, labelOf } from "./lines.ts";
import { matcherOf, plain } from "./matcher.ts";

export const CHINESE = new RegExp(`[${HAN}]`);
const DOLLARS = matcherOf(CURRENCY_PLACES.dollar);
const YUANS = matcherOf(CURRENCY_PLACES.yuan);
/** Common characters of job postings whose traditional form differs. */
const TRADITIONAL = /[職務經驗學歷專業員資與為時師護醫議]/;

/** The ISO code for a sign. Whose "$" or "元" it is depends on the place, and a Chinese posting needs no sign. */
export function currencyCode(sign: string | undefined, { title, text }: Fields, location = ""): string | null {
  const chinese = text.language === "zh" || CHINESE.test(title.text);
  const meant = sign ?? (chinese ? "yuan" : null);
  if (meant !== "dollar" && meant !== "yuan") return meant;
  const place = labelOf(location).text;
  const traditional = TRADITIONAL.test(title.text) || TRADITIONAL.test(text.text);
  if (meant === "yuan") return YUANS.all(place)[0]?.label ?? (traditional ? "TWD" : "CNY");
  const found = DOLLARS.all(place)[0] ?? DOLLARS.all(plain(`${title.folded} ${text.folded}`))[0];
  return found?.label ?? (traditional ? "TWD" : "USD");
}
