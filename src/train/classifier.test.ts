import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createExtractor } from "../extract.ts";
import { createRanker } from "../rank.ts";
import { invented, JOBS } from "./classifier.fixture.ts";
import { trainClassifier } from "./classifier.ts";
import { readLabelledPostings } from "./labelled-postings.ts";

const [examples, dev, unseen] = [invented(45, 1), invented(9, 2), invented(12, 3)];
const newFolder = () => join(mkdtempSync(join(tmpdir(), "metier-")), "jobs");
const manifest = (folder) => readFileSync(join(folder, "model.json"), "utf8");

async function trained(options, rows = examples) {
  const output = newFolder();
  await trainClassifier(rows, { output, ...options });
  return output;
}

const vectorFile = join(newFolder(), "..", "words.vec");
const vectorLines = Object.values(JOBS).flatMap((job, i) =>
  job
    .join(" ")
    .split(" ")
    .map((word) => `${word} ${[0, 1, 2].map((k) => Number(k === i)).join(" ")}\n`),
);
writeFileSync(vectorFile, vectorLines.join(""));

test.each([
  { method: "svm" },
  { method: "svm", kernel: "rbf", vectors: "static" },
  { method: "svm", vectorsFrom: vectorFile },
  { method: "forest", trees: 20 },
  { method: "cnn", vectors: "random", epochs: 5 },
  { method: "lstm", vectors: "static", vectorsFrom: vectorFile, epochs: 5 },
  { method: "gru", vectorsFrom: "postings", epochs: 5 },
  { method: "ensemble", epochs: 2, vectorsFrom: vectorFile },
])("%j learns, and its folder ranks unseen postings", async (options) => {
  const rank = await createRanker({ model: await trained(options) });
  for (const { label, ...posting } of unseen) expect((await rank(posting))[0].id).toBe(label);
});

test("with a taxonomy, the default knows a class that has no posting, and extract gives labels and groups", async () => {
  const concepts = [
    { id: "01", label: "Crafts" },
    { id: "02", label: "Services" },
    ...Object.entries(JOBS).map(([id, [label]]) => ({ id, label, parent: id.slice(0, 2) })),
    { id: "0220", label: "Bus driver", description: "Drives passengers along routes and sells tickets.", parent: "02" },
  ];
  const model = await trained({ dev, taxonomy: { name: "own", of: "occupations", concepts } });
  const extract = await createExtractor({ models: [model] });
  expect((await extract({ title: "Chef", text: "Baking and sauces." })).occupations).toMatchObject({
    "isco-08": expect.anything(),
    jobs: { code: "0110", label: "Cook", best: { code: "0110" } },
  });
  const rank = await createRanker({ model });
  expect((await rank({ title: "Coach driver", text: "You take passengers to the airport." }))[0].id).toBe("0220");
  const groups = await createRanker({ model, level: 1 });
  expect((await groups({ title: "Welder" })).map(({ label }) => label)).toEqual(["Crafts", "Services"]);
}, 60_000);

test("a model reads only its features, extracted ones too", async () => {
  const posting = (degree) => ({ title: "Cook", text: `Requirements: a ${degree} degree. Experience with Excel.` });
  const rows = examples.map((_, i) => ({
    ...posting(i % 2 ? "master's" : "bachelor's"),
    label: i % 2 ? "high" : "low",
  }));
  const rank = await createRanker({ model: await trained({ method: "svm", features: ["skills", "degrees"] }, rows) });
  expect((await rank(posting("master's")))[0].id).toBe("high");
  expect((await rank(posting("bachelor's")))[0].id).toBe("low");
  const byTitle = await createRanker({ model: await trained({ method: "svm", features: ["title"] }) });
  expect(await byTitle({ title: "Cook", text: "steel welding" })).toEqual(await byTitle({ title: "Cook" }));
}, 60_000);

test("confidences follow the noise in the labels", async () => {
  const noisy = (seed) =>
    invented(600, seed).map((row, i) =>
      i % 5 < 2 ? { ...row, label: Object.keys(JOBS)[(i + 1 + (i % 2)) % 3] } : row,
    );
  const rank = await createRanker({ model: await trained({ method: "svm" }, noisy(4)) });
  let gap = 0;
  for (const { label, ...posting } of noisy(5)) {
    const [{ id, score }] = await rank(posting);
    gap += (score - Number(id === label)) / 600;
  }
  expect(Math.abs(gap)).toBeLessThan(0.08);
});

test("pseudo-labels teach words that no labelled posting has, and the best round is kept", async () => {
  const titles = examples.map(({ title, label }) => ({ title, label }));
  const texts = dev.map(({ text, label }) => ({ text, label }));
  const rounds = [];
  const options = {
    method: "svm",
    dev: texts,
    unlabelled: [...invented(60, 5), {}],
    onRound: (report) => rounds.push(report),
  };
  const rank = await createRanker({ model: await trained(options, titles) });
  expect(rounds.map(({ round }) => round)).toEqual([0, 1, 2]);
  expect(rounds[0].accuracy).toBeLessThan(0.5);
  for (const { text, label } of unseen) expect((await rank({ text }))[0].id).toBe(label);
});

test("an interrupted run goes on, and ends as an unbroken one does", async () => {
  const options = { method: "ensemble", vectors: "random", epochs: 2, rounds: 2, unlabelled: invented(40, 5) };
  const output = newFolder();
  let epochs = 0;
  const stopAt = (last) => () => {
    if (++epochs === last) throw new Error("stopped");
  };
  await expect(trainClassifier(examples, { ...options, output, onEpoch: stopAt(3) })).rejects.toThrow("stopped");
  await trainClassifier(examples, { ...options, output, onEpoch: stopAt(0) });
  expect(epochs).toBe(4);
  const unbroken = await trained(options);
  expect(manifest(output)).toBe(manifest(unbroken));
  expect(readFileSync(join(output, "CARD.md"), "utf8")).toBe(readFileSync(join(unbroken, "CARD.md"), "utf8"));
  expect(readdirSync(output).filter((name) => name.startsWith("checkpoint"))).toEqual([]);
});

test.each([
  [{ methd: "svm" }, examples, /"methd" is no option/],
  [{ trees: 5 }, examples, /--trees has no effect on blend/],
  [{ method: "svm", vectors: "tuned" }, examples, /Only a network/],
  [{ rounds: 2 }, examples, /--unlabelled/],
  [{ features: ["salary"] }, examples, /features cannot be "salary"/],
  [{}, examples.map((row) => ({ ...row, label: "a" })), /Every posting has the label "a"/],
  [{}, [...examples, { title: "Cook" }], /Example 46: the label is empty/],
  [{ method: "svm" }, [...examples, { label: "0110" }], /Example 46: .*neither a title nor a text/],
  [{ taxonomy: { name: "own", concepts: ["Pilot"] } }, examples, /not in own/],
])("a bad call fails: %j", async (options, rows, message) => {
  await expect(trained(options, rows)).rejects.toThrow(message);
});

test("a label column is read as text, with the employer as group, and a missing label names its row", async () => {
  const path = join(newFolder(), "..", "ads.csv");
  writeFileSync(path, "Stellentitel,Firma,kldb\nKoch,Adler,0110\nPfleger,Stift,0210\n");
  expect(await readLabelledPostings([path], { label: "kldb" })).toMatchObject([
    { title: "Koch", label: "0110", group: "Adler" },
    { title: "Pfleger", label: "0210", group: "Stift" },
  ]);
  await expect(readLabelledPostings([path])).rejects.toThrow(/no column "code" for --label/);
  writeFileSync(path, "title,code\nCook,0110\nNurse,\n");
  await expect(readLabelledPostings([path])).rejects.toThrow(/ads\.csv, row 2: "code" is empty/);
});
