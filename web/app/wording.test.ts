import { expect, test } from "vitest";
import { inAnalyseTerms, inFormTerms } from "./wording.ts";

test("a flag becomes the page's control", () => {
  expect(inAnalyseTerms("No dates. extract --date names one.")).toBe("No dates. “Date” names one.");
  expect(inFormTerms("no text; name one with --text")).toBe("no text; name one with “Text column”");
});

test("advice that no control can follow is left out, unless it is for whoever starts the server", () => {
  expect(inFormTerms('reading the sheet "A"; --sheet picks another')).toBe('reading the sheet "A"');
  for (const kept of ["Too large. Raise --max-upload.", 'no column "a--b"; its columns are "c--d"'])
    expect(inFormTerms(kept)).toBe(kept);
});
