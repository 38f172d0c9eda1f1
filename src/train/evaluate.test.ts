import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { toLines } from "../cli/command.fixture.ts";
import { describeEvaluation } from "../cli/evaluate.ts";
import { folderOf } from "../files/files.fixture.ts";
import { evaluate } from "./evaluate.ts";
import { inPercent } from "./evaluate-measures.ts";
import { ads, TOOLS } from "./tagger.fixture.ts";

function run(gold, predictions, options = {}) {
  const folder = folderOf({ "gold.jsonl": toLines(gold), "found.jsonl": toLines(predictions ?? []) });
  const source = predictions && { predictions: join(folder, "found.jsonl") };
  return evaluate(join(folder, "gold.jsonl"), { threads: 1, ...source, ...options });
}

const span = (start, end, label) => ({ start, end, label });
const mention = (start, end, kind, more) => ({ start, end, kind, confidence: 0.75, ...more });
const ranked = (id, key, ...names) => ({ id, ranking: names.map((name) => ({ [key]: name })) });

describe("predictions", () => {
  test("spans: exact and character F1, with what was missed and what was extra", async () => {
    const evaluation = await run(
      [
        { id: "a", doc: "x", text: "SQL and data entry", spans: [span(0, 3, "tool"), span(8, 18, "task")] },
        { id: "b", doc: "x", text: "Use SQL", spans: [span(4, 7, "tool")] },
        { id: "c", doc: "y", text: "Nothing", spans: [] },
      ],
      [
        {
          id: "b",
          mentions: [mention(4, 7, "task"), mention(0, 3, "degree"), mention(0, 30, "tool", { field: "title" })],
        },
        { id: "a", mentions: [mention(0, 3, "tool"), mention(0, 3, "tool"), mention(8, 12, "task")] },
      ],
    );
    expect(evaluation).toMatchObject({ task: "spans", rows: 3, unanswered: 1, wrong_edges: { missed: 1, extra: 1 } });
    expect(evaluation.scores).toEqual({
      exact_f1: 33.3,
      precision: 33.3,
      recall: 33.3,
      exact_f1_task: 0,
      exact_f1_tool: 66.7,
      char_f1: inPercent((20 / 26 + 1) / 2),
      char_f1_typed: inPercent((8 / 17 + 6 / 9 + 2) / 4),
      calibration_error: 41.7,
    });
    expect(evaluation.confusions).toEqual([{ gold: "tool", found: "task", count: 1 }]);
    expect(evaluation.missed.map(({ text }) => text)).toEqual(["data entry", "sql"]);
    expect(evaluation.by_length.slice(0, 2)).toMatchObject([
      { band: "1", missed: 1, extra: 2 },
      { band: "2", missed: 1, extra: 0 },
    ]);
    expect(evaluation.by_frequency.slice(0, 3)).toMatchObject([
      { extra: 1 },
      { missed: 1 },
      { band: "2-4", recall: 50 },
    ]);
    expect(describeEvaluation(evaluation)).toMatch(/^exact_f1 +33\.3 {2}\d/m);
  });

  test("skills: a repeated label keeps its first rank, and a row without gold doesn't count", async () => {
    const { task, scores, missed } = await run(
      [
        { id: 1, text: "one", skills: ["a", "b "], code: "1" },
        { id: 2, text: "two", skills: [], code: "2" },
      ],
      [ranked("1", "label", "x", "x", "a", "y", "z", "w", "b"), ranked("2", "label", "a")],
    );
    const ideal = 1 + 1 / Math.log2(3);
    expect(task).toBe("skillset");
    expect(scores).toMatchObject({ "recall@5": 50, "recall@10": 100, "rp@5": 50, mrr: 50 });
    expect(scores["ndcg@10"]).toBe(inPercent((1 / Math.log2(3) + 1 / Math.log2(7)) / ideal));
    expect(scores).not.toHaveProperty("calibration_error");
    expect(missed).toEqual([{ text: "b", count: 1 }]);
  });

  test("codes: found beside a skills column, with macro F1 over the gold classes", async () => {
    const gold = ["01", "01", "01", "02"].map((code, id) => ({ id, title: "Cook", skills: ["a"], code }));
    const evaluation = await run(
      gold,
      ["01", "01", "02", "03"].map((code, id) => ranked(id, "id", code, "02")),
    );
    expect(evaluation.task).toBe("codes");
    expect(evaluation.scores).toMatchObject({ accuracy: 50, macro_f1: 40, weighted_f1: 60, "hit@5": 75 });
    expect(evaluation.classes[0]).toMatchObject({ label: "01", precision: 100, recall: 66.7 });
    expect(evaluation.confusions).toContainEqual({ gold: "02", found: "03", count: 1 });
  });

  test("titles: any acceptable occupation is right, also from a record of extract", async () => {
    const gold = [["1", "2"], ["1"], ["3"]].map((codes, id) => ({ id, title: "Cook", gold: codes }));
    const records = ["2", "3", "3"].map((code, id) => ({
      id,
      occupations: { "isco-08": { best: { code, confidence: 1 } } },
    }));
    expect((await run(gold, records)).scores).toMatchObject({
      "hit@1": 66.7,
      "macro_hit@1": 75,
      calibration_error: 33.3,
    });
  });

  test("intervals are as wide as the binomial's, and wider where one employer's rows agree", async () => {
    const rows = (employer) =>
      Array.from({ length: 400 }, (_, id) => ({ id, title: "Cook", code: "1", company: employer(id) }));
    const found = rows(String).map(({ id }) => ranked(id, "id", id < 200 ? "1" : "2"));
    const [low, high] = (await run(rows(String), found)).intervals.accuracy;
    expect(Math.abs(low - 45.1) + Math.abs(high - 54.9)).toBeLessThan(1.5);
    const clustered = await run(
      rows((id) => `firm ${Math.floor(id / 40)}`),
      found,
    );
    expect(clustered.intervals.accuracy[0]).toBeLessThan(35);
  });

  test("an exact tie is rounded to the even digit", () => {
    expect([1 / 16, 3 / 16].map(inPercent)).toEqual([6.2, 18.8]);
  });

  const gold = [{ id: "a", text: "SQL", spans: [span(0, 3, "tool")] }];
  const both = [{ id: "a", text: "SQL", skills: ["SQL"], code: "1" }];
  test.each([
    [gold, [{ id: "b", mentions: [] }], {}, /found.jsonl has none of the gold ids/],
    [gold, [{ id: "a" }], {}, /no row has "mentions" or a "ranking"/],
    [gold, [{ id: "a", mentions: [{ start: 0 }] }], {}, /found.jsonl, row 1: its "mentions"/],
    [gold, [{ id: "a", mentions: [mention(0, 9, "tool")] }], {}, /row 1: a mention ends past/],
    [gold, [{ id: "a" }, { id: "a" }], {}, /found.jsonl, row 2: it repeats/],
    [gold, [ranked("a", "id", "1")], {}, /has no column "skills" or "gold" or "code"/],
    [both, [ranked("a", "id", "1")], { task: "spans" }, /can't be scored as spans/],
    [gold, [], { folds: 2 }, /--folds has no use with --predictions/],
    [gold, undefined, { folds: 1 }, /folds cannot be 1/],
    [both, undefined, {}, /Choose with --task skillset or codes/],
    [[...both, { id: "b", text: "SQL" }], undefined, { task: "codes" }, /gold.jsonl, row 2: "code" is missing/],
  ])("a bad call is refused (%#)", async (gold, predictions, options, message) => {
    await expect(run(gold, predictions, options)).rejects.toThrow(message);
  });
});

describe("models", () => {
  test("the built-in ones tag and code, and a taxonomy is ranked", async () => {
    const tools = ads(8).map((ad) => ({ ...ad, spans: [{ ...ad.spans[0], label: "knowledge" }] }));
    expect((await run(tools)).scores.exact_f1).toBeGreaterThan(50);
    expect((await run([{ title: "Dentist", code: "2261" }])).scores["hit@5"]).toBe(100);
    const taxonomy = { name: "own", concepts: TOOLS.map((label) => ({ id: label.toLowerCase(), label })) };
    const linked = await run([{ text: "You know Terraform", skills: ["Terraform"] }], undefined, { taxonomy });
    expect(linked).toMatchObject({ task: "linking", scores: { mrr: 100 } });
  });

  test("folds train a tagger for each, and answer every row", async () => {
    const onEpoch = vi.fn();
    const { folds, scores, unanswered } = await run(ads(24), undefined, { folds: 2, epochs: 2, onEpoch });
    expect([folds.length, unanswered, onEpoch.mock.calls.length]).toEqual([2, 0, 4]);
    expect(scores.exact_f1).toBeGreaterThan(60);
  });

  test.each([
    ["skillset", "mrr", { epochs: 1 }],
    ["codes", "accuracy", { method: "svm" }],
  ])("folds learn %s, and can't see the held-out labels", async (task, figure, options) => {
    const rows = Array.from({ length: 64 }, (_, i) => {
      const title = ["Baker", "Welder", "Nurse", "Pilot"][i % 4];
      // The last rows have labels of their own, which only a model that saw them could give.
      const label = i < 48 ? `kind ${i % 4}` : `unique ${i}`;
      return { title, text: `We need a ${title} for shift ${i}.`, skills: [label], code: label };
    });
    const { scores } = await run(rows, undefined, { task, folds: 2, ...options });
    expect(scores[figure]).toBeGreaterThan(60);
    expect(scores[figure]).toBeLessThanOrEqual(75);
  });
});
