import { pick, seeded } from "../../learn/random.ts";
import type { Posting } from "../../record.ts";

const random = seeded(7);
const word = (): string =>
  Array.from({ length: 3 }, () => pick([..."bdfgklmnprst"], random) + pick([..."aeiou"], random)).join("");
const filler = (): string => `${Array.from({ length: 12 }, word).join(" ")}.`;

/** A posting that is no other's duplicate, from an employer of its own. */
export const posting = (demand: string, more: Posting = {}): Posting => ({
  title: `Developer ${word()}`,
  text: `${filler()}\nRequirements:\n${demand}\n${filler()}`,
  company: `${word()} Ltd`,
  lang: "en",
  ...more,
});

export const asking = (tool: string, more: Posting = {}): Posting =>
  posting(`Experience with Python, ${tool} and SQL.`, more);

export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

/** The first day of the `i`th month from January 2020. */
export const month = (i: number): string => new Date(Date.UTC(2020, i)).toISOString().slice(0, 10);
