import { expect, test } from "vitest";
import { tinyEncoder } from "../learn/encoder.fixture.ts";
import { parsePosting } from "../posting.ts";
import { createRanker, type RankOptions } from "../rank.ts";
import { openTaxonomy } from "../taxonomy/open.ts";
import { createSkillRanker } from "./rank.ts";

const taxonomy = {
  name: "own",
  concepts: [
    "workshop",
    "office",
    { label: "metalwork", parent: "workshop" },
    ...["welding", "operating a lathe"].map((label) => ({ label, parent: "metalwork" })),
    { label: "repairing bicycles", parent: "workshop" },
    ...["bookkeeping", "C", "C++", "C#"].map((label) => ({ label, parent: "office" })),
    { label: "QX-7", description: "Baking bread and cakes in an oven.", parent: "workshop" },
  ],
};

const labels = async (text: string, options: Partial<RankOptions> = {}): Promise<string[]> =>
  (await (await createRanker({ taxonomy, ...options }))({ text })).map(({ label }) => label);

test.each([
  ["You weld steel frames.", "welding"],
  ["Du reparierst Fahrräder.", "repairing bicycles"],
  ["Je doet de boekhouding.", "bookkeeping"],
  ["负责焊接工作", "welding"],
  ["You bake bread.", "QX-7"],
  ["Experience with C++", "C++"],
  ["Experience with C#", "C#"],
])("%s ranks %s first", async (text, label) => {
  expect((await labels(text))[0]).toBe(label);
});

test("a user's parents are not ranked, but a publisher's are unless they are headings", async () => {
  expect(await labels("metalwork")).toHaveLength(8);
  const opened = await openTaxonomy(taxonomy);
  for (const concept of opened.concepts.slice(0, 2)) concept.group = true;
  const rank = await createSkillRanker({ ...opened, origin: "official" }, { top: 100 });
  const ranked = await rank(parsePosting({ text: "metalwork" }));
  expect([ranked.length, ranked[0].label]).toEqual([9, "metalwork"]);
});

test("a level ranks the groups at that depth", async () => {
  expect(await labels("You weld.", { level: 1 })).toEqual(["workshop", "office"]);
  const second = await labels("You weld.", { level: 2 });
  expect([second.length, second[0]]).toEqual([7, "metalwork"]);
  expect(await labels("Wound care", { taxonomy: "metier", level: 1, top: 1 })).toEqual(["healthcare"]);
});

test("a short ranking is the start of a long one", async () => {
  for (const text of ["Python and SQL, with a forklift licence", "Weld frames. Keep the books."]) {
    const [few, many] = await Promise.all([30, 500].map((top) => labels(text, { taxonomy: "metier", top })));
    expect([few, many.length]).toEqual([many.slice(0, 30), 500]);
  }
});

test("a posting's duties all rank high, above its perks", async () => {
  const text = "Your tasks:\n- Weld steel frames\n- Do the bookkeeping\nWe offer:\n- A bicycle";
  expect((await labels(text, { top: 2 })).sort()).toEqual(["bookkeeping", "welding"]);
});

test("a ranking is the same alone and among others, with an encoder too", async () => {
  const postings = ["Weld frames. Keep the books.", "Python and SQL", "Kunden beraten", "!"].map((text) => ({ text }));
  const results = [];
  for (const encoder of [undefined, tinyEncoder()]) {
    const [one, all] = await Promise.all([0, 1].map(() => createRanker({ taxonomy: "metier", encoder })));
    const together = await Promise.all(postings.map(all));
    for (const [i, posting] of [...postings.entries()].reverse()) expect(await one(posting)).toEqual(together[i]);
    for (const scores of together.map((ranked) => ranked.map(({ score }) => score))) {
      expect(scores).toEqual(scores.filter((score) => score <= 1).sort((a, b) => b - a));
      expect(scores).toHaveLength(100);
    }
    results.push(together);
  }
  expect(results[1]).not.toEqual(results[0]);
});

test("the lookup method ranks by the nearest phrase, above any threshold", async () => {
  const text = "The job is bookkeeping for a shop.";
  expect((await labels(text, { method: "lookup" }))[0]).toBe("bookkeeping");
  expect(await labels(text, { method: "lookup", threshold: 0.9 })).toEqual(["bookkeeping"]);
  await expect(labels(text, { threshold: 0.9 })).rejects.toThrow("--method lookup");
});
