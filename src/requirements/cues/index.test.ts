import { expect, test } from "vitest";
import { LANGUAGES } from "../../text/languages/index.ts";
import { cuesFor } from "./index.ts";

// A stray "|" makes an empty alternative, which matches everywhere.
test.each([...LANGUAGES, null])("no cue of %s matches nonsense", (language) => {
  const matching = Object.entries(cuesFor(language)).filter(([, cue]) => cue.test("qqq zzz"));
  expect(matching.map(([name]) => name)).toEqual([]);
});

test("a cue that spells its first space is found in mid-line", () => {
  expect(cuesFor("en").joint.all("sql - python")).toEqual([{ start: 3, end: 6, label: "stop", text: " - " }]);
  expect(cuesFor("en").besides.all("a year - london")[0].start).toBe(6);
  expect(cuesFor("zh").joint.all("本科 有经验")[0].start).toBe(2);
});
