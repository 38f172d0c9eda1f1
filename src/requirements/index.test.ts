import { expect, test } from "vitest";
import { findCredentials, findEmails, requirementsOf } from "./index.ts";
import { fieldsOf, read } from "./read.fixture.ts";

test.each([
  "",
  "Your basket: 2 items, $59.90. Free delivery from $50. 2 year warranty.",
  "We use cookies, which are stored for 2 years. Choose a language: English | Deutsch",
  "Bright flat to let. Rent is £1,400 per month.",
  "Tomorrow brings 25 degrees and a light wind.",
  "The chess master won the title three years in a row and took home €40,000.",
  "Der Gebrauchtwagen ist 4 Jahre alt und kostet 18.500 €.",
  "Fehler 404: Diese Seite gibt es nicht mehr.",
  "Das Abo gibt es für 9,99 € im Monat.",
  "Deze Franse kaas rijpt 2 jaar en kost € 24 per kilo.",
  "De trein naar Utrecht vertrekt om 14 uur.",
  "本店开业3年，全场商品99元起。",
  "今天多云，气温18到25度。",
])("what is no posting says nothing: %s", (text) =>
  expect(Object.values(read(text)).filter((value) => value !== null)).toEqual([]),
);

test.each(["9", "1,", "$1-", "a", "(no ", "ideally a, ", "a@", "3年以上", "english and ", "pmp certified "])(
  "a long run of %j is read to its end",
  (piece) => {
    const text = `Salary ${piece.repeat(50_000 / piece.length)}`;
    const fields = fieldsOf({ text });
    expect(requirementsOf(fields.text, fields.text.tokens)).toHaveLength(fields.text.tokens.length);
    expect(findCredentials(fields.text).every(({ start, end }) => start < end)).toBe(true);
    expect(findEmails(fields)).toEqual([]);
    expect(read({ title: text, text, salary: text, degree: text }).education).toBeNull();
  },
);
