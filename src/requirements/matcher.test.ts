import { expect, test } from "vitest";
import { plain } from "./matcher.ts";

test.each([1, 50_000])("plain text keeps its offsets, repeated %i times", (times) =>
  expect(plain("İZMİR–GRÖẞE\n本科 😀 5€".repeat(times))).toBe("izmir-grose 本科 😀 5€".repeat(times)),
);
