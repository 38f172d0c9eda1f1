import fc from "fast-check";
import { expect, test } from "vitest";
import { QUICK } from "../files/files.fixture.ts";
import { findDateOrder, readDate } from "./dates.ts";

test.each([
  "2024-03-05",
  "2024-03-05T23:30:00-05:00",
  "2024-03-05 00:10:00",
  "2024/3/5",
  "20240305",
  "2024年3月5日",
  "２０２４－０３－０５",
  "05.03.2024",
  "5.3.24",
  "5. März 2024",
  "5 maart 2024",
  "5 mrt. 2024",
  "05-Mar-24",
  "05mar2024",
  "5th of March 2024",
  "March 5th, 2024",
  "Posted Mar 5, 2024",
  "Tue, 05 Mar 2024 16:11:13 GMT",
  "Tue Mar 05 16:11:13 CET 2024",
  "45356",
  "45356,5",
  "1709640000",
  "1709640000000.0",
])("%s is 5 March", (text) => {
  expect(readDate(text)).toEqual(["2024-03-05"]);
});

test.each(["3 days ago", "30+ dagen geleden", "03-05", "March 2024", "2024-02-30", "31/31/2024", "2024", "12", ""])(
  "%j is no date",
  (text) => {
    expect(readDate(text)).toEqual([]);
  },
);

test("day and month are not guessed", () => {
  expect(readDate("05/03/2024")).toEqual(["2024-03-05", "2024-05-03"]);
  expect(readDate("05/03/2024", "mdy")).toEqual(["2024-05-03"]);
  expect(readDate("05/05/2024")).toEqual(["2024-05-05"]);
  expect(findDateOrder(["05/03/2024", "13-03-2024"])).toBe("dmy");
  expect(findDateOrder(["05/03/2024", "3/13/2024 10:00"])).toBe("mdy");
  expect(findDateOrder(["13/03/2024", "3/13/2024"])).toBeUndefined();
});

test("any day is read as each locale writes it", () => {
  const formats = ["en-GB", "en-US", "de", "nl", "zh"].flatMap((locale) =>
    (["short", "medium", "full"] as const).map((dateStyle) => ({
      order: locale === "en-US" ? ("mdy" as const) : ("dmy" as const),
      format: new Intl.DateTimeFormat(locale, { dateStyle, timeZone: "UTC" }),
    })),
  );
  fc.assert(
    fc.property(fc.date({ min: new Date("1990-01-01"), max: new Date("2060-01-01"), noInvalidDate: true }), (date) => {
      for (const { order, format } of formats)
        expect(readDate(format.format(date), order)).toEqual([date.toISOString().slice(0, 10)]);
    }),
    QUICK,
  );
});
