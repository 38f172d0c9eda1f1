import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { postingsOf, projectOf } from "../corpus/label/project.fixture.ts";
import { MAIN, parseLines, toLines, workspace } from "./command.fixture.ts";

const reviewing = (path, name) => spawn(process.execPath, [MAIN, "label", "review", path, "--reviewer", name]);

test("from postings to a corpus in the terminal", () => {
  const { metier } = workspace({ "ads.jsonl": toLines([...postingsOf(3), { id: "x", title: "", text: "" }]) });
  expect(metier("label create ads.jsonl -o corpus.db --level 2").stderr).toMatch(
    /left out[\s\S]*3 postings, 43 classes/,
  );
  const { stdout, stderr } = metier("label review corpus.db --reviewer a", "n\nu\n/health\nwhat\ny 3\n22 1\n?\n");
  expect(stdout).toMatch(/Is this \d\d /);
  expect(stderr).toMatch(/"what" is no answer[\s\S]*2 of 3 labelled, 3 answers; done/);
  const rows = parseLines(metier("label export corpus.db").stdout);
  expect(rows.map(({ confidence }) => confidence).sort()).toEqual([1, 3]);
  expect(rows.find(({ confidence }) => confidence === 1).code).toBe("22");
  expect(metier("label status corpus.db").stdout).toMatch(/1 that reviewers can't tell/);
}, 60_000);

test("spans are corrected in the terminal", async () => {
  const { project, path } = await projectOf([{ text: "Hello there." }], { task: "spans" });
  workspace().metier(`label review ${path} --reviewer a`, "+skill Hello\n+skill there\n-1\ny\n");
  expect([...project.rows()][0].spans).toEqual([{ start: 6, end: 11, label: "skill" }]);
}, 60_000);

test("every answer that was followed by a question survives kill -9", async () => {
  const { project, path } = await projectOf(postingsOf(300), { method: "xu" });
  const child = reviewing(path, "a");
  let shown = "";
  const confirmed = () => shown.split("Is this").length - 2;
  child.stdout.on("data", (chunk) => {
    shown += chunk;
    if (confirmed() >= 10) child.kill("SIGKILL");
  });
  child.stdin.write("y\n".repeat(290));
  expect(await once(child, "close")).toEqual([null, "SIGKILL"]);
  const { answers, accepted } = project.progress();
  expect(answers).toBeGreaterThanOrEqual(confirmed());
  expect(accepted).toBe(answers);
  expect(project.next("a")).not.toBeNull();
}, 60_000);

test("five processes at once get no question twice and lose no answer", async () => {
  const { project, path } = await projectOf(postingsOf(110), { method: "xu" });
  const children = [..."abcde"].map((name) => reviewing(path, name));
  await Promise.all(children.map(({ stdout }) => once(stdout, "data")));
  for (const { stdin } of children) stdin.end("y\n".repeat(20));
  expect(await Promise.all(children.map(async (child) => (await once(child, "close"))[0]))).toEqual([0, 0, 0, 0, 0]);
  expect(project.progress()).toMatchObject({ answers: 100, accepted: 100 });
}, 60_000);
