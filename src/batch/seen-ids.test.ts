import { expect, test } from "vitest";
import { MOST_IDS, seenIds } from "./seen-ids.ts";

test("beyond its room, it takes no new id for a repeat, and still finds most repeats of recent ones", () => {
  const isRepeat = seenIds();
  const repeats = (from, to) => {
    let count = 0;
    for (let id = from; id < to; id++) if (isRepeat(String(id))) count++;
    return count;
  };
  expect([repeats(0, 1000), repeats(0, 1000), repeats(1000, 2 * MOST_IDS)]).toEqual([0, 1000, 0]);
  expect(repeats(2 * MOST_IDS - 1000, 2 * MOST_IDS)).toBeGreaterThan(700);
});
