import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { createExtractor } from "../extract.ts";
import { fileOf, folderOf } from "../files/files.fixture.ts";
import { readModel } from "../learn/model-file.ts";
import { loadBaseVectors } from "../learn/vectors.ts";
import { loadTagger, TAGGER_FOLDER } from "../skills/tagger.ts";
import { parseText } from "../text/doc.ts";
import { ads } from "./tagger.fixture.ts";
import { splitSpans, trainTagger } from "./tagger.ts";
import { trainTaggerByPart } from "./tagger-parts.ts";
import { startingWeights } from "./tagger-start.ts";

const NEW_AD = "You know Kotlin. We offer free coffee to all staff.";

test("twenty examples teach new labels and new phrases, in a folder that needs nothing else", async () => {
  const [output, moved] = ["a", "b"].map((name) => join(folderOf(), name));
  const scores = await trainTagger(ads(20), { output, epochs: 3 });
  expect(scores.exactF1).toBeGreaterThan(0.7);
  renameSync(output, moved);
  const { mentions } = await (await createExtractor({ models: [moved] }))({ text: NEW_AD });
  expect(mentions.map(({ kind, text }) => `${kind}: ${text}`)).toEqual(["tool: Kotlin", "perk: free coffee"]);
  const { tag } = await loadTagger(moved, { checksum: "of retrained vectors" });
  expect(await tag(parseText(NEW_AD))).toHaveLength(2);
  expect(readFileSync(join(moved, "CARD.md"), "utf8")).toMatch(/\| perk \| 18 \| \d/);
});

test("an interrupted LSTM goes on, and ends with the bytes of an unbroken one", async () => {
  const [unbroken, broken] = [folderOf(), folderOf()];
  const options = { method: "bilstm", epochs: 2 };
  expect((await trainTagger(ads(20), { ...options, output: unbroken })).exactF1).toBeGreaterThan(0.7);
  const stop = () => {
    throw new Error("interrupted");
  };
  await expect(trainTagger(ads(20), { ...options, output: broken, onEpoch: stop })).rejects.toThrow("interrupted");
  const onEpoch = vi.fn();
  await trainTagger(ads(20), { ...options, output: broken, onEpoch });
  expect(onEpoch.mock.calls.map(([{ epoch }]) => epoch)).toEqual([2]);
  expect(readModel(broken, "tagger").checksum).toBe(readModel(unbroken, "tagger").checksum);
  expect(Object.keys(readModel(broken, "tagger").weights)).toContain("lstm.feedback");
  expect(existsSync(join(broken, "checkpoint"))).toBe(false);
});

test("a label starts from the outputs of the embedded label that is most like it", async () => {
  const embedded = readModel(TAGGER_FOLDER, "tagger");
  const shape = { ...embedded.settings, labels: ["perk", "tool"] };
  const { transitions, input } = await startingWeights(embedded, loadBaseVectors(), shape, ads(20), 1);
  const knowledge = 25 * embedded.settings.labels.indexOf("knowledge");
  expect([...transitions.data]).toEqual([
    ...Array(25).fill(0),
    ...embedded.weights.transitions.data.slice(knowledge, knowledge + 25),
  ]);
  expect(input.data).toEqual(embedded.weights.input.data);
});

test("dev data has spans, and takes no label's only example", () => {
  const rare = { text: "x", spans: [{ start: 0, end: 1, label: "rare" }] };
  const examples = [...ads(2), rare, ...Array.from({ length: 30 }, () => ({ text: "none", spans: [] }))];
  for (let seed = 0; seed < 30; seed++) {
    const { train, dev } = splitSpans(examples, seed);
    expect(train).toContain(rare);
    expect(dev.flatMap(({ spans }) => spans)).not.toEqual([]);
    expect(train.length + dev.length).toBe(examples.length);
  }
});

test("by part, each model is best where it learnt, and a second run trains nothing anew", async () => {
  const part = (name, label) =>
    ads(12).map((ad) => ({ ...ad, part: name, spans: ad.spans.filter((span) => span.label === label) }));
  const examples = [...part("../UK", "tool"), ...part("US", "perk"), { ...ads(1)[0], part: "NZ" }];
  const [output, onNotice, onEpoch] = [folderOf(), vi.fn(), vi.fn()];
  const table = await trainTaggerByPart(examples, { output, epochs: 2, onNotice });
  expect(table.parts).toEqual(["../UK", "US"]);
  const [joint, uk, us] = table.models;
  expect(joint.part).toBeNull();
  expect(uk.exactF1[0]).toBeGreaterThan(uk.exactF1[1]);
  expect(us.exactF1[1]).toBeGreaterThan(us.exactF1[0]);
  expect(readdirSync(join(output, "by")).sort()).toEqual(["US", "_UK"]);
  expect(onNotice).toHaveBeenCalledWith(expect.stringContaining('"NZ" has under'));
  expect(await trainTaggerByPart(examples, { output, epochs: 2, onEpoch })).toEqual(table);
  expect(onEpoch).not.toHaveBeenCalled();
  expect(readFileSync(join(output, "CARD.md"), "utf8").match(/trained on \| \.\.\/UK \| US/g)).toHaveLength(1);
});

test.each([
  [ads(1), {}, /Only 1 of the 1 texts/],
  [[...ads(2), { text: "a", spans: [{ start: 0, end: 2, label: "b" }] }], {}, /Example 3: .*not within/],
  [ads(5), { dev: [{ text: "a", spans: [] }] }, /dev data has no span/],
  [ads(5), { method: "svm" }, /cnn, bilstm/],
  [ads(5), { epoch: 1 }, /"epoch" is no option/],
])("a bad call is refused (%#)", async (examples, options, message) => {
  await expect(trainTagger(examples, { output: folderOf(), ...options })).rejects.toThrow(message);
});

test("a folder that can't be written fails before training", async () => {
  const [output, onEpoch] = [join(fileOf("file", ""), "model"), vi.fn()];
  await expect(trainTagger(ads(5), { output, onEpoch })).rejects.toMatchObject({ code: "UNWRITABLE_FILE" });
  expect(onEpoch).not.toHaveBeenCalled();
});
