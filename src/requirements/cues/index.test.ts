import { expect, test } from "vitest";
import { LANGUAGES } from "../../text/languages/index.ts";
import { cuesFor } from "./index.ts";

// A stray "|" makes an empty alternative, which matches everywhere.
test.each([...LANGUAGES, null])("no cue of %s matches nonsense", (language) => {
  const matching = Object.entries(cuesFor(language)).filter(([, cue]) => cue.test("qqq zzz"));
  expect(matching.map(([name]) => name)).toEqual([]);
});
