export type DateOrder = "dmy" | "mdy";

const MONTHS = [
  "jan|jän",
  "feb",
  "mar|mär|maer|mrz|maa|mrt",
  "apr",
  "may|mai|mei",
  "jun",
  "jul",
  "aug",
  "sep",
  "oct|okt",
  "nov",
  "dec|dez",
].map((starts) => new RegExp(`^(${starts})`, "i"));

const YEAR_FIRST = /(?<!\d)(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?!\d)|^((?:19|20)\d\d)(\d\d)(\d\d)(?:$|T)/;
const YEAR_LAST = /(?<![\d:])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)/;
const DAY_THEN_NAME = /(?<![\d:])(\d\d?)(?:st|nd|rd|th|\.)?(?: of)?[ -]?(\p{L}{3,9})\.?,?[ -]?(\d{4}|\d\d)(?![\d:])/u;
const NAME_THEN_DAY = /(\p{L}{3,9})\.? (\d\d?)(?:st|nd|rd|th)?,? (?:[\d:]{8} (?:\S+ )?)?(\d{4})/u;

const SERIAL_OF_1970 = 25_569;
const DAY = 86_400_000;

function iso(year: string, month: string | number, day: string): string | undefined {
  const fullYear = Number(year) + (year.length > 2 ? 0 : Number(year) < 70 ? 2000 : 1900);
  const date = new Date(Date.UTC(fullYear, Number(month) - 1, Number(day)));
  const exists = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return exists && fullYear >= 1900 ? date.toISOString().slice(0, 10) : undefined;
}

const monthNumber = (name: string) => MONTHS.findIndex((month) => month.test(name)) + 1;

/** Spreadsheet serials from 1982 to 2064, and Unix times from 1985 to 2096 in seconds or finer units. */
function fromNumber(number: number): string | undefined {
  const times = [1000, 1, 1e-3, 1e-6].map((unit) => number * unit);
  const time =
    number >= 30_000 && number < 60_000 ? (number - SERIAL_OF_1970) * DAY : times.find((ms) => ms > 5e11 && ms < 4e12);
  return time === undefined ? undefined : new Date(time).toISOString().slice(0, 10);
}

/** The days that a date may mean, as YYYY-MM-DD: none if it is unreadable, two if day and month could be swapped. */
export function readDate(written: string, order?: DateOrder): string[] {
  const text = written.slice(0, 100).normalize("NFKC").trim().replace(/\s+/g, " ");
  const found = (...days: (string | undefined)[]) => [...new Set(days)].filter((day) => day !== undefined);

  const yearFirst = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean);
  if (yearFirst) return found(iso(yearFirst[0], yearFirst[1], yearFirst[2]));
  if (/^\d+([.,]\d+)?$/.test(text)) return found(fromNumber(Number(text.replace(",", "."))));

  const [, first, mark, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) {
    const readings = { dmy: iso(year, second, first), mdy: iso(year, first, second) };
    // Nobody who writes dots puts the month first.
    const known = mark === "." ? "dmy" : order;
    return found(...(known && readings[known] ? [readings[known]] : [readings.dmy, readings.mdy]));
  }

  const dayFirst = DAY_THEN_NAME.exec(text);
  const nameFirst = NAME_THEN_DAY.exec(text);
  return found(
    (dayFirst ? iso(dayFirst[3], monthNumber(dayFirst[2]), dayFirst[1]) : undefined) ??
      (nameFirst ? iso(nameFirst[3], monthNumber(nameFirst[1]), nameFirst[2]) : undefined),
  );
}

/** The order that a column's dates show, through a day above 12. A column that shows both or neither has none. */
export function findDateOrder(dates: string[]): DateOrder | undefined {
  const parts = dates.map((date) => YEAR_LAST.exec(date)).filter((match) => match !== null);
  const dayFirst = parts.some((match) => match[2] !== "." && Number(match[1]) > 12);
  const monthFirst = parts.some((match) => Number(match[3]) > 12);
  return dayFirst === monthFirst ? undefined : dayFirst ? "dmy" : "mdy";
}
