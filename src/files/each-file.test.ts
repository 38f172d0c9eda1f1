import { expect, test } from "vitest";
import { eachFile } from "./each-file.ts";

test("files are looked at several at a time, never all at once, and answered in order", async () => {
  const files = Array.from({ length: 1000 }, (_, i) => `file${i}`);
  let [open, most] = [0, 0];
  const answers = await eachFile(files, async (file) => {
    most = Math.max(most, ++open);
    for (let turn = file.charCodeAt(file.length - 1) % 3; turn >= 0; turn--) await new Promise(setImmediate);
    open--;
    return file.toUpperCase();
  });
  expect(answers).toEqual(files.map((file) => file.toUpperCase()));
  expect(most).toBeGreaterThan(1);
  expect(most).toBeLessThan(100);
});
