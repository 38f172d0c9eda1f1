import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { invented } from "../train/classifier.fixture.ts";
import { parseLines, toLines, workspace } from "./command.fixture.ts";

test("a trained folder ranks, and has its own columns in a table", () => {
  const { metier, path } = workspace({
    "coded.jsonl": toLines(invented(30, 1)),
    "raw.jsonl": toLines(invented(12, 2).map(({ title, text }) => ({ title, text }))),
  });
  const run = metier(
    "train classifier coded.jsonl --label label --method svm --unlabelled raw.jsonl --rounds 1 -o trade",
  );
  expect(run.stderr).toMatch(/round 1: 12 pseudo-labels[\s\S]*Wrote trade: accuracy 100/);
  expect(parseLines(metier("rank raw.jsonl --model trade --top 1 --threads 1").stdout)[1].ranking).toMatchObject([
    { id: "0120" },
  ]);
  expect(metier("extract raw.jsonl --model trade --threads 1 -o out.csv").status).toBe(0);
  expect(readFileSync(path("out.csv"), "utf8")).toMatch(/trade_code,[\s\S]*0120/);
}, 60_000);
