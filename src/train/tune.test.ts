import { expect, test } from "vitest";
import { createExtractor } from "../extract.ts";
import { tinyEncoder } from "../learn/encoder.fixture.ts";
import { characterF1 } from "./span-scores.ts";
import { tune } from "./tune.ts";
import { anova } from "./tune-anova.ts";
import { addCounts, type Counts, postingScores } from "./tune-scores.ts";

const skills = ["welding", "bookkeeping", "wound care", "forklift driving", "pastry baking"];
const taxonomy = { name: "own", concepts: skills };
const examples = skills.flatMap((skill) =>
  ["We need your ", "Our old town shop does some "].map((opening) => ({
    text: `${opening}${skill} in the harbour.`,
    spans: [{ start: opening.length, end: opening.length + skill.length, label: "knowledge" }],
  })),
);

test("the analysis of variance gives SciPy's figures", () => {
  const expected = [
    [1.206897, 0.322011],
    [36.225, 0.000203],
    [0.024458, 0.994171],
  ];
  const samples = [
    [
      [1, 2, 4],
      [2, 3, 4, 5],
    ],
    [
      [1, 2, 3],
      [4, 6, 5],
      [9, 7, 8, 8],
    ],
    [
      [1, 5],
      [2, 5],
      [3, 3],
      [1, 6, 2],
    ],
  ];
  for (const [i, groups] of samples.entries()) {
    expect(anova(groups)?.f).toBeCloseTo(expected[i][0], 5);
    expect(anova(groups)?.p).toBeCloseTo(expected[i][1], 5);
  }
  expect([anova([[1, 2]]), anova([[1], [2]])]).toEqual([null, null]);
});

test("a wrong label counts in the single task only", () => {
  const counts: Counts[] = [];
  addCounts(
    counts,
    ["skill", "knowledge", "absent"],
    [{ start: 0, end: 4, label: "skill" }],
    [{ start: 2, end: 4, label: "knowledge" }],
  );
  expect(postingScores(counts, "single")).toEqual({ f1: 2 / 3, precision: 1, recall: 0.5 });
  expect(postingScores(counts, "multi").f1).toBe(1 / 3);
});

test("extract reproduces the score of each encoder's best setting", async () => {
  const encoder = tinyEncoder();
  const tuning = await tune(examples, { taxonomy, encoders: [encoder], thresholds: [0.3, 0.7, 0.99] });
  expect([tuning.grid.length, tuning.task, tuning.postings]).toEqual([4 * 2 * 3 * 3, "single", { dev: 6, test: 4 }]);
  expect(tuning.best.dev.f1).toBeGreaterThan(0.9);
  expect(Object.values(tuning.effects).map(({ levels }) => levels.length)).toEqual([4, 2, 3, 3]);
  expect(tuning.effects.encoder.anova.f1?.f).toBeGreaterThan(1);
  expect(tuning.effects.encoder.levels.map(({ level }) => level).sort()).toEqual([encoder, "embedded"].sort());
  for (const { setting, dev, test } of [...tuning.effects.encoder.levels, ...tuning.effects.threshold.levels].map(
    ({ best }) => best,
  )) {
    const extract = await createExtractor({ taxonomies: [taxonomy], ...setting });
    const comparisons = examples.map(async ({ text, spans }) => {
      const { mentions } = await extract({ text });
      return { gold: spans, found: mentions.map((mention) => ({ ...mention, label: mention.kind })) };
    });
    expect(characterF1(await Promise.all(comparisons))).toBeCloseTo(0.6 * dev.f1 + 0.4 * test.f1, 9);
  }
});

test("wrong calls are named", async () => {
  await expect(tune(examples.slice(0, 4))).rejects.toMatchObject({ code: "BAD_TRAINING_DATA" });
  for (const options of [{ taxonomy: "isco-08" }, { thresholds: [80] }, { thresholds: [] }, { sead: 1 }]) {
    await expect(tune(examples, options as object)).rejects.toMatchObject({ code: "BAD_OPTION" });
  }
});
