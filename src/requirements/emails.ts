import type { Fields } from "./lines.ts";
import { after, before } from "./matcher.ts";

const AT = /@|[([{](?:at|ät|@)[)\]}] ?/gi;
const DOT = / ?[([{](?:dot|punkt|punt)[)\]}] ?/gi;
const LOCAL_PART = /(?<![\w.+%-])[.+%-]*(\w[\w.+%-]*)$/;
/** Lost line breaks glue the next word on, so a lower-case ending stops at a capital. */
const DOMAIN = /^(?:[A-Za-z\däöü-]{1,63}\.(?![A-Z][a-z]+\b(?!\.\w))){1,5}(?:[a-z]{2,24}|[A-Z]{2,24})/;
const IMAGE = /\.(?:png|jpe?g|gif|svg|webp)$/i;

function emailsIn(text: string): string[] {
  return [...text.matchAll(AT)].flatMap(({ 0: at, index }) => {
    const span = { start: index, end: index + at.length };
    const left = before(text, span, 64);
    const local = LOCAL_PART.exec(at === "@" ? left : left.trimEnd())?.[1];
    const domain = local && DOMAIN.exec(after(text, span, 200).replace(DOT, "."))?.[0];
    return domain && !IMAGE.test(domain) ? [`${local}@${domain}`] : [];
  });
}

/** The addresses that a reader sees, each once, also where spelt "jobs(at)example.com". */
export function findEmails({ title, text }: Fields): string[] {
  const emails = new Map<string, string>();
  for (const email of [...emailsIn(title.folded), ...emailsIn(text.folded)])
    if (!emails.has(email.toLowerCase())) emails.set(email.toLowerCase(), email);
  return [...emails.values()];
}
