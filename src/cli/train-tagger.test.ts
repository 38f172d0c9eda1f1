import { expect, test } from "vitest";
import { ads } from "../train/tagger.fixture.ts";
import { parseLines, toLines, workspace } from "./command.fixture.ts";

const listed = ads(30).map(({ id, text, spans: [tool] }) => ({ id, text, skills: [text.slice(tool.start, tool.end)] }));

test("a tagger from skill lists is trained, used and evaluated", () => {
  const { metier } = workspace({ "ads.jsonl": toLines(listed) });
  const training = metier("train tagger ads.jsonl --label skills -o model --epochs 2");
  expect(training.stderr).toMatch(/30 spans in 30 texts\nepoch 1 of 2.*\nepoch 2 of 2.*\nWrote model: exact F1/);
  expect(metier("extract ads.jsonl --model model -o found.jsonl --threads 1").status).toBe(0);
  const [byModel, byFile] = ["--model model --threads 1", "--predictions found.jsonl --task spans"].map(
    (source) => parseLines(metier(`evaluate ads.jsonl ${source}`).stdout)[0],
  );
  expect(byModel.scores.exact_f1).toBeGreaterThan(90);
  expect(byFile).toEqual(byModel);
});

test("bad data is one line and status 1", () => {
  const { metier } = workspace({ "ads.jsonl": toLines(listed) });
  const { status, stderr } = metier("train tagger ads.jsonl -o model");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/metier: ads.jsonl, row 1: .*--label.*\n$/)]);
});
