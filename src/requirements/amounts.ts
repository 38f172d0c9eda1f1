import type { Span } from "../text/offsets.ts";
import { CURRENCY_SIGNS } from "./cues/currencies.ts";
import { type Line, perLine } from "./lines.ts";
import { after, before, matcherOf, sourceOf } from "./matcher.ts";
import { parseNumber } from "./numbers.ts";

/** One figure or a range. `currency` is a key of `CURRENCY_SIGNS`. */
export type Amount = Span & { min: number | null; max: number | null; currency: string | undefined };

type Figure = Span & { value: number; scale: number | undefined; currency: string | undefined };

const SCALES: Record<string, number> = {
  k: 1e3,
  千: 1e3,
  tsd: 1e3,
  t: 1e3,
  万: 1e4,
  w: 1e4,
  lakh: 1e5,
  lakhs: 1e5,
  lpa: 1e5,
};
const SIGN = `(?:${sourceOf(Object.values(CURRENCY_SIGNS).join("\n"))})`;
const GROUPED = "\\d{1,3}(?:(?:[.,']|, (?=000)| (?=\\d[05]0))\\d{3}){1,3}(?:[.,]\\d{1,2})?";
const NUMBER = `(?:${GROUPED}|\\d{1,9}(?:[.,]\\d{1,6})?)(?!\\d)`;
const NO_CENTS = "(?:[.,] ?(?:--?|=)(?! ?\\d))?";
const SCALE = `(?:${Object.keys(SCALES).join("|")})(?![a-z])`;
const FIGURE = new RegExp(
  `(?:(?<![a-z])(${SIGN})[ .:]{0,2}|(?<![\\da-z])(?!401 ?k))(${NUMBER})${NO_CENTS}(?: ?(${SCALE}))?` +
    `(?:(?<=万)([1-9])(?![\\d.、)])千?)?(?:\\+? ?(${SIGN})(?![a-z]|(?<= .) ?\\d))?`,
  "g",
);
/** Figures that are no pay whatever stands around them. */
const OTHER_UNIT = /^\+? ?(?:%|(?:m|mm|mn|b|bn|mio|mrd|mln|mld|(?:m|b|tr)ill?i\w+|milj\w+)\b|[亿薪]|\(k\))/;
const SIGNS = matcherOf(CURRENCY_SIGNS);

export const currencyIn = (text: string): string | undefined => SIGNS.all(text)[0]?.label;

function figuresIn(text: string): Figure[] {
  return [...text.matchAll(FIGURE)].map(({ 0: found, 1: lead, 2: number, 3: scale, 4: tenths, 5: tail, index }) => ({
    start: index,
    end: index + found.length,
    // Nobody writes thousands before a "k": "1.250k" is a fraction. "1万5" is 1.5万.
    value: scale ? Number(number.replace(",", ".")) + Number(tenths ?? 0) / 10 : parseNumber(number),
    scale: SCALES[scale],
    // "$90,000 CAD": the code says more than the sign.
    currency: lead || tail ? currencyIn(tail ?? lead) : undefined,
  }));
}

const scaled = ({ value }: Figure, scale = 1): number => Math.round(value * scale * 100) / 100;

function rangeOf(low: Figure, high: Figure): Amount | undefined {
  const max = scaled(high, high.scale ?? (high.value < 1000 ? low.scale : 1));
  // "120-145k" and "45-55.000" write the thousands once; "8000-1万" does not.
  const shared = high.scale ?? (max >= 10_000 && low.value < 1000 && low.value * 3000 > max ? 1000 : 1);
  const min = scaled(low, low.scale ?? (low.value * shared <= max ? shared : 1));
  if (!(min <= max)) return undefined;
  return { start: low.start, end: high.end, min, max, currency: high.currency ?? low.currency };
}

function singleOf({ text, cues }: Line, figure: Figure): Amount {
  const value = scaled(figure, figure.scale);
  const bound = (cues.bound.all(before(text, figure, 30))[0] ?? cues.boundAfter.all(after(text, figure, 20))[0])?.label;
  const { start, end, currency } = figure;
  return { start, end, min: bound === "upTo" ? null : value, max: bound === "from" ? null : value, currency };
}

/** The figures and ranges of a line, money or not. */
export const amountsIn = perLine((line): Amount[] => {
  const figures = figuresIn(line.text);
  const amounts: Amount[] = [];
  for (let i = 0; i < figures.length; i++) {
    const [figure, next] = [figures[i], figures[i + 1]];
    const between = next && next.start - figure.end < 45 ? line.text.slice(figure.end, next.start) : "";
    const range = between && line.cues.rangeJoint.test(between) ? rangeOf(figure, next) : undefined;
    if (range) i++;
    if (!OTHER_UNIT.test(after(line.text, range ?? figure, 14))) amounts.push(range ?? singleOf(line, figure));
  }
  return amounts.filter(({ min, max }) => (max ?? min ?? 0) > 0);
});
