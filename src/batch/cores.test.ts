import { expect, test } from "vitest";
import { defaultThreads } from "./cores.ts";

test("a laptop uses all its cores, but with a transformer only those that its memory can feed", () => {
  expect(defaultThreads({}, 16, 16e9)).toBe(16);
  expect(defaultThreads({ accurate: true }, 16, 16e9)).toBe(7);
  expect(defaultThreads({ encoder: "folder" }, 16, 1e9)).toBe(1);
});
