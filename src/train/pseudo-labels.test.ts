import { expect, test } from "vitest";
import { seeded } from "../learn/random.ts";
import { RULES } from "./pseudo-labels.ts";

/** A teacher that leans to class 0, and is the surer of it the later the posting. */
const teacher = {
  size: 1000,
  chancesOf: async (index) => Float32Array.of(0.4 + index / 2000, 0.6 - index / 2000),
  shares: Float32Array.of(5, 5),
  capacity: 1000,
  random: seeded(1),
  onProgress() {},
};

test("Green's rule takes the surest quarter of the rest, until 5% are left", async () => {
  const { next, isDone } = RULES.quartile;
  let labels = await next([], teacher);
  expect(labels.map(({ index }) => index)).toEqual(Array.from({ length: 250 }, (_, i) => 750 + i));
  let rounds = 1;
  for (; !isDone(labels, 1000); rounds++) labels = await next(labels, teacher);
  expect(rounds).toBe(11);
  expect(new Set(labels.map(({ index }) => index)).size).toBe(labels.length);
});

test("the balanced rule gives the neglected class more than its teacher does, and keeps to its capacity", async () => {
  const labels = await RULES.balanced.next([], teacher);
  const second = labels.filter(({ target }) => target === 1);
  expect(second.length / labels.length).toBeGreaterThan(0.3);
  expect(Math.max(...second.map(({ index }) => index))).toBeLessThan(500);
  expect((await RULES.balanced.next([], { ...teacher, capacity: 100 })).length).toBeLessThanOrEqual(100);
});
