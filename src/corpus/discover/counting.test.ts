import { expect, test } from "vitest";
import { seeded } from "../../learn/random.ts";
import { growthOf } from "./growth.ts";
import { times } from "./postings.fixture.ts";
import type { Scan } from "./scan.ts";
import { distinct, HASHES, keepSmallest } from "./sketches.ts";
import { createTally } from "./tally.ts";
import { spellingIndex } from "./variants.ts";

test("the interval of growth holds the true rate in about 95 of 100 draws", () => {
  const random = seeded(1);
  const base = new Map(times(36, (month) => [month, month < 18 ? 100 : 400]));
  const held = times(300, () => {
    const draws = (month: number, size: number) => times(size, random).filter((x) => x < 0.01 * 1.5 ** (month / 12));
    const counts = new Map([...base].map(([month, size]) => [month, draws(month, size).length]));
    const growth = growthOf(counts, base, Number.POSITIVE_INFINITY);
    return growth !== null && growth.low <= 0.5 && 0.5 <= growth.high;
  }).filter(Boolean).length;
  expect(held).toBeGreaterThan(275);
  expect(held).toBeLessThan(298);
});

test("a term that is new in the last month has a finite rate", () => {
  const base = new Map(times(4, (month) => [month, 100]));
  const growth = growthOf(new Map([[3, 30]]), base, 30);
  expect(growth?.per).toBe("month");
  expect(growth?.low).toBeGreaterThan(1);
  expect(growth?.high).toBeLessThan(1000);
});

test("counts few things exactly, and many nearly", () => {
  for (const [count, error] of [
    [200, 0],
    [20_000, 0.15],
  ]) {
    const [random, hashes]: [() => number, number[]] = [seeded(count), []];
    const all = times(count, () => Math.floor(random() * HASHES));
    for (const hash of [...all, ...all]) keepSmallest(hashes, hash);
    expect(Math.abs(distinct(hashes) / count - 1)).toBeLessThanOrEqual(error);
  }
});

test("a full tally drops rare terms, and keeps one that rises late", () => {
  const { add, finish } = createTally({ uses: 1, terms: 100 });
  for (let i = 0; i < 5000; i++) {
    const keys = ["steady", `rare${i >> 1}`, ...(i >= 4000 && i % 5 === 0 ? ["late"] : [])];
    const sightings = keys.map((key): Scan["sightings"][0] => [key, 0, 1, 0, 1, "skill", 1, i, ""]);
    add({ text: "x", fingerprint: i, sightings, words: [], listed: [] }, String(i));
  }
  const { entries, pruned } = finish(() => false);
  expect(entries.size).toBeLessThanOrEqual(100);
  expect([pruned, entries.get("steady")?.postings, entries.get("late")?.postings]).toEqual([true, 5000, 200]);
});

test.each([
  ["modelling", "modeling", true],
  ["modeling", "modelling", true],
  ["terraform", "terrafrom", true],
  ["angular", "angular2", true],
  ["inpatientcare", "impatientcare", false],
  ["objectivec", "objective", false],
  ["iso9001", "iso9002", false],
])("%s is found by %s: %s", (key, other, found) => {
  const index = spellingIndex<true>();
  index.add(key, true);
  expect(index.get(other) ?? false).toBe(found);
});
