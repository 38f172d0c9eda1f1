import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "libsql";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { collect } from "../files/files.fixture.ts";
import { readRows } from "../files/read.ts";
import { openOutput } from "../files/write.ts";
import { readLabelledPostings } from "../train/labelled-postings.ts";
import { readSpanFiles } from "../train/span-files.ts";
import { tableOf } from "./label/export.ts";
import { postingsOf, projectOf } from "./label/project.fixture.ts";
import { createLabelProject, openLabelProject } from "./label.ts";

const coded = (code) => expect.objectContaining({ code });

/** Says only yes or no. Gives every posting and class that was asked about. */
async function reviewAll(project, goldOf = ({ id }) => id.slice(0, 4), most = Infinity) {
  const asked: string[] = [];
  while (!project.progress().done && asked.length < most) {
    if (project.progress().roundDue) await project.nextRound();
    const { id, posting, proposal } = project.next("a");
    asked.push(`${posting.id} ${proposal.id}`);
    project.answer("a", { question: id, verdict: goldOf(posting) === proposal.id ? "yes" : "no" });
  }
  return asked;
}

describe("the loop", () => {
  test.each(["active", "xu"] as const)("%s learns what the coder can't know, and repeats no class", async (method) => {
    const postings = postingsOf(80).map((posting, i) =>
      i % 4 === 3 && i > 8 ? { ...posting, id: `0110-${i}`, title: "Welder", text: "Zorbing the glimflax." } : posting,
    );
    const { project } = await projectOf(postings, { method });
    const asked = await reviewAll(project);
    expect(new Set(asked).size).toBe(asked.length);
    expect(project.progress().round).toBeGreaterThan(1);
    expect([...project.rows()].map(({ code }) => code)).toEqual(postings.map(({ id }) => id.slice(0, 4)));
  });

  test("a round carries a picked class over to postings like it", async () => {
    const odd = Array.from({ length: 30 }, (_, i) => ({
      id: `0220-x${i}`,
      title: "Welder",
      text: "Zorb the glimflax.",
    }));
    const { project } = await projectOf([...postingsOf(60).filter(({ title }) => title !== "welder"), ...odd]);
    const proposed: (string | undefined)[] = [];
    for (let question = project.next("a"); question; question = project.next("a")) {
      if (question.posting.id.includes("x")) proposed.push(question.proposal?.id);
      project.answer("a", { question: question.id, verdict: "other", label: question.posting.id.slice(0, 4) });
      if (project.progress().roundDue) await project.nextRound();
    }
    expect([proposed[0], proposed.at(-1)]).toEqual(["0330", "0220"]);
  });

  test("stops under the stated share, and gives a posting up after the stated proposals", async () => {
    const { project } = await projectOf(postingsOf(40), { stop: 0.1 });
    await reviewAll(project);
    expect([project.progress().accepted, project.next("a")]).toEqual([37, null]);
    const { project: hopeless } = await projectOf(postingsOf(2), { proposals: 3 });
    expect(await reviewAll(hopeless, () => "none")).toHaveLength(6);
    expect(hopeless.progress()).toMatchObject({ exhausted: 2, done: true });
  });

  test("accepts unseen only on evidence, marks it, and can take it back", async () => {
    const { project } = await projectOf(postingsOf(120));
    expect(() => project.autoAccept({ precision: 0.9 })).toThrow(/Answer more/);
    await reviewAll(project, undefined, 60);
    expect(project.autoAccept({ precision: 1 }).postings).toBe(0);
    expect(project.autoAccept({ precision: 0.9, dryRun: true }).postings).toBe(60);
    expect(project.autoAccept({ precision: 0.9 }).postings).toBe(60);
    const unseen = [...project.rows()].filter((row) => row.accepted_by === "model");
    expect(unseen.filter(({ id, code }) => id.startsWith(`${code}`))).toHaveLength(60);
    expect([...project.rows({ reviewedOnly: true })]).toHaveLength(60);
    expect([project.reopen(), project.progress().open]).toEqual([60, 60]);
  });

  test("accepts nothing unseen where sure proposals were often wrong", async () => {
    const { project } = await projectOf(postingsOf(120));
    let count = 0;
    await reviewAll(project, ({ id }) => (count++ % 2 ? id.slice(0, 4) : "none"), 80);
    expect(project.autoAccept({ precision: 0.9 })).toEqual({ postings: 0, precision: null });
  });
});

describe("reviewers", () => {
  test.each([
    ["yes yes no", "accepted"],
    ["yes no no", "open"],
    ["yes unsure unsure", "unclear"],
    ["yes no unsure", "disputed"],
    ["yes no unsure yes", "accepted"],
  ])("%s leaves a posting %s", async (verdicts, state) => {
    const { project, reply } = await projectOf(postingsOf(1), { reviewers: 3 });
    const asked = verdicts.split(" ").map((verdict, i) => reply(`r${i}`, verdict).id);
    expect([new Set(asked).size, project.progress()[state]]).toEqual([1, 1]);
  });

  test("the overlap share is seen twice, and gives kappas and confused pairs", async () => {
    const { project, reply } = await projectOf(postingsOf(10), { overlap: 0.5 });
    while (project.next("a")) reply("a", "yes");
    for (let question = project.next("b"); question; question = project.next("b")) {
      reply("b", "other", { label: question.proposal?.id === "0330" ? "0440" : question.proposal?.id });
    }
    const { reviewers, agreement, disputed } = project.status();
    expect([reviewers.map(({ answers }) => answers), disputed]).toEqual([[10, 5], 2]);
    expect(agreement.cohen).toEqual([{ reviewers: ["a", "b"], items: 5, kappa: 0.375 }]);
    expect(agreement.confused).toMatchObject([{ classes: [{ id: "0330" }, { id: "0440" }], count: 2 }]);
  });

  test("a question is kept for its reviewer until the lease ends, and a late answer counts", async () => {
    const { project } = await projectOf(postingsOf(1));
    const question = project.next("a");
    expect([project.next("a"), project.next("b")]).toEqual([question, null]);
    vi.setSystemTime(Date.now() + 11 * 60_000);
    onTestFinished(() => void vi.useRealTimers());
    expect(project.next("b")).toEqual(question);
    project.answer("a", { question: `${question?.id}`, verdict: "yes" });
    expect([project.progress().accepted, project.next("b")]).toEqual([1, null]);
  });

  test("undo steps back through one's own answers, across a round", async () => {
    const { project, reply } = await projectOf(postingsOf(8));
    const [first, second] = [reply("a", "no"), reply("a", "yes"), reply("b", "yes")];
    await project.nextRound();
    expect([project.undo("a")?.id, project.undo("a")?.id, project.undo("a")]).toEqual([second.id, first.id, null]);
    expect(project.next("a")?.id).toBe(first.id);
    expect(project.progress()).toMatchObject({ answers: 1, accepted: 1 });
  });

  test.each([{ verdict: "maybe" }, { verdict: "other", label: "9" }, { confidence: 4 }, { question: "q0-1-0" }])(
    "refuses %j",
    async (fault) => {
      const { project, reply } = await projectOf(postingsOf(1));
      expect(() => reply("a", "yes", fault)).toThrow(coded("BAD_ANSWER"));
      expect(project.progress().answers).toBe(0);
    },
  );
});

describe("files", () => {
  test.each(["jsonl", "csv", "xlsx"])("train reads the export as %s", async (format) => {
    const { project, reply, file } = await projectOf(postingsOf(3));
    const kept = [reply("a", "yes", { confidence: 3 }), reply("a", "yes", { confidence: 1 })][0];
    await project.export(file(`corpus.${format}`), { minConfidence: 2 });
    const { id, title, text } = kept.posting;
    expect(await readLabelledPostings([file(`corpus.${format}`)])).toMatchObject([
      { id, title, text, label: id.slice(0, 4) },
    ]);
  });

  test("a workbook goes out and comes back, all or nothing", async () => {
    const { project, file } = await projectOf(postingsOf(5));
    expect(await project.handOut("a", file("a.xlsx"), 4)).toBe(4);
    const rows = (await collect(readRows(file("a.xlsx"), { isHeader: (name) => name === "answer" }))).map(
      (row) => row.values,
    );
    expect(rows.map((row) => row?.question)).not.toContain(project.next("b")?.id);
    async function fillIn(answers) {
      const output = await openOutput(file("back.xlsx"), {
        table: tableOf<object>(["question", "reviewer", "answer", "confidence"]),
      });
      for (const [i, answer] of answers.entries()) await output.write({ ...rows[i], answer, confidence: "2" });
      await output.finish();
      return project.takeBack(file("back.xlsx"));
    }
    await expect(fillIn(["Nurse", "astronaut"])).rejects.toThrow(/back.xlsx, row 2: "astronaut"/);
    expect(project.progress().answers).toBe(0);
    for (const _ of [1, 2]) expect(await fillIn(["Ja", "220", "nv", ""])).toEqual({ answers: 3, blank: 1 });
    expect(project.progress()).toMatchObject({ answers: 3, accepted: 2, unclear: 1 });
    expect([...project.rows()].find(({ id }) => id === rows[1]?.id)).toMatchObject({ code: "0220", confidence: 2 });
    expect(project.next("c")?.id).toBe(rows[3]?.question);
  });

  test("refuses other files, a newer format, and to replace a project", async () => {
    const { path, file } = await projectOf(postingsOf(1));
    writeFileSync(file("notes.txt"), "not a database ".repeat(20));
    await expect(openLabelProject(file("notes.txt"))).rejects.toThrow(/no labelling project/);
    await expect(openLabelProject(file("none.db"))).rejects.toThrow(coded("FILE_NOT_FOUND"));
    await expect(createLabelProject(path, postingsOf(1))).rejects.toThrow(/exists already/);
    await expect(createLabelProject(file("empty.db"), [{ title: " " }])).rejects.toThrow(/no postings/);
    expect(readdirSync(dirname(path)).sort()).toEqual(["corpus.db", "notes.txt"]);
    new Sqlite(path).exec("PRAGMA user_version = 2");
    await expect(openLabelProject(path)).rejects.toThrow(/upgrade metier/);
  });
});

describe("spans", () => {
  const POSTING = { text: "<p>🚀 You have experience with <b>Python</b> and SQL.</p>" };
  const spanOf = (text, words, label = "knowledge") => ({
    start: text.indexOf(words),
    end: text.indexOf(words) + words.length,
    label,
  });

  test("go through doccano in code points, and on to train", async () => {
    const { project, file } = await projectOf([POSTING], { task: "spans" });
    await project.handOut("a", file("out.jsonl"));
    const row = JSON.parse(readFileSync(file("out.jsonl"), "utf8"));
    const python = row.label.find(([start, end]) => [...row.text].slice(start, end).join("") === "Python");
    writeFileSync(file("back.jsonl"), JSON.stringify({ ...row, id: 7, label: [python], text: row.text.slice(3) }));
    await expect(project.takeBack(file("back.jsonl"))).rejects.toThrow(/text has changed/);
    writeFileSync(file("back.jsonl"), JSON.stringify({ ...row, id: 7, label: [python] }));
    await project.takeBack(file("back.jsonl"));
    await project.export(file("spans.jsonl"));
    expect(await readSpanFiles([file("spans.jsonl")])).toMatchObject([{ spans: [spanOf(row.text, "Python")] }]);
  });

  test("are kept by majority, with kappa on tokens", async () => {
    const { project, reply } = await projectOf([{ text: "Python and SQL daily" }], { task: "spans", reviewers: 2 });
    const [python, sql] = ["Python", "SQL"].map((words) => spanOf("Python and SQL daily", words));
    for (const spans of [[{ ...sql, end: 99 }], [{ ...sql, label: "tool" }], [sql, sql]]) {
      expect(() => reply("a", "spans", { spans })).toThrow(coded("BAD_ANSWER"));
    }
    reply("a", "spans", { spans: [python, sql] });
    reply("b", "spans", { spans: [python] });
    expect(project.status()).toMatchObject({ disputed: 1, agreement: { items: 4, cohen: [{ kappa: 0.5 }] } });
    reply("c", "spans", { spans: [python] });
    expect([...project.rows()]).toMatchObject([{ spans: [python], votes: 3 }]);
  });
});
