import { expect, test } from "vitest";
import { batched, oneByOne } from "./batched.ts";

test("calls of one turn share a run, however many steps apart, and each gets its own answer", async () => {
  const runs = [];
  const double = batched(async (inputs) => {
    runs.push(inputs);
    return inputs.map((input) => 2 * input);
  });
  const later = async (input) => {
    for (let step = 0; step < 20; step++) await null;
    return double(input);
  };
  await new Promise(setImmediate);
  expect(await Promise.all([double(1), later(2), double(3)])).toEqual([2, 4, 6]);
  expect(await double(4)).toBe(8);
  expect(runs).toEqual([[1, 3, 2], [4]]);
});

test("a failed run fails its own calls, and no later one", async () => {
  const check = batched(async (inputs) => (inputs.includes("bad") ? Promise.reject(new Error("no")) : inputs));
  await expect(check("bad")).rejects.toThrow("no");
  expect(await check("good")).toBe("good");
});

test.each([
  ["batched", (check) => batched(async (inputs) => inputs.map(check))],
  ["oneByOne", (check) => oneByOne(async (input) => check(input))],
])("in %s, an input that throws fails its own call alone", async (_, share) => {
  const parse = share((text) => JSON.parse(text));
  const outcomes = await Promise.allSettled(["1", "{", "3"].map(parse));
  expect(outcomes.map(({ value, reason }) => value ?? reason.name)).toEqual([1, "SyntaxError", 3]);
});

test("work done one by one never overlaps, even when a call arrives in mid-run", async () => {
  let [busy, overlapped] = [false, false];
  const work = oneByOne(async (input) => {
    overlapped ||= busy;
    busy = true;
    await new Promise(setImmediate);
    busy = false;
    return input;
  });
  const late = new Promise(setImmediate).then(() => work(3));
  expect(await Promise.all([work(1), work(2), late])).toEqual([1, 2, 3]);
  expect(overlapped).toBe(false);
});
