import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { toLines, workspace } from "../cli/command.fixture.ts";
import { fileOf, folderOf } from "../files/files.fixture.ts";
import { createExtractor, createRanker, readSkillsetFiles, trainSkillset } from "../index.ts";
import { tinyEncoder } from "../learn/encoder.fixture.ts";
import { binaryCrossEntropy } from "../learn/losses.ts";
import { randomMatrix } from "../learn/matrix.ts";
import { settingsOfModel } from "../learn/model-file.ts";
import { pick, seeded } from "../learn/random.ts";
import { expectGradient } from "../learn/slope.fixture.ts";
import { blendLoss } from "./skillset-blend.ts";
import { tidied, withOccupationSkills } from "./skillset-examples.ts";

const JOBS = [
  { title: "Baker", duty: "You bake bread and cakes.", never: "Early Rising" },
  { title: "Roofer", duty: "You mend roofs and gutters.", never: "Head for Heights" },
  { title: "Accountant", duty: "You close the books each month.", never: "Discretion" },
];
const TOOLS = ["Zorblat", "Quillon", "Vexmark", "Plimsy", "Drobnik", "Yarrowby"];

/** Each list has a skill that no text states, and a tool that the text does. Texts also name "Parking", which few lists have. */
function postings(count) {
  const random = seeded(1);
  return Array.from({ length: count }, (_, i) => {
    const [{ title, duty, never }, tool] = [JOBS[i % 3], pick(TOOLS, random)];
    const skills = [never, tool, ...(i % 20 === 0 ? ["Parking"] : [])];
    return { title, text: `${duty} You know ${tool}. Parking is free.`, company: `Firm ${i % 30}`, skills };
  });
}

const ROOFER = { title: "Roofer", text: "You mend roofs and gutters. You know Quillon. Parking is free." };
const labelsOf = (ranking) => ranking.map(({ label }) => label);
const checksumIn = (folder) => JSON.parse(readFileSync(join(folder, "model.json"), "utf8")).checksum;

describe("the default method", async () => {
  const output = workspace().path("tags");
  const scores = await trainSkillset(postings(90), { output, epochs: 3 });
  const rank = await createRanker({ model: output });

  test("ranks stated and unstated skills first, and a name that is seldom meant below them", async () => {
    const ranking = await rank(ROOFER);
    expect(labelsOf(ranking.slice(0, 2)).sort()).toEqual(["Head for Heights", "Quillon"]);
    expect(ranking[1].score).toBeGreaterThan(0.7);
    expect(ranking[2].score).toBeLessThan(0.3);
    expect(new Set(labelsOf(ranking)).size).toBe(10);
    expect(scores.mrr).toBeGreaterThan(0.95);
  });

  test("never reads the posting's own list", async () => {
    expect(await rank({ ...ROOFER, skills: ["Discretion", "Plimsy"] })).toEqual(await rank(ROOFER));
  });

  test("adds its skills to a record under the folder's name", async () => {
    const { skills } = await (await createExtractor({ models: [output] }))(ROOFER);
    const own = skills.filter(({ taxonomy }) => taxonomy === "tags").map(({ id, evidence }) => `${id} ${evidence}`);
    expect(own.sort()).toEqual(["Head for Heights implied", "Quillon stated"]);
  });

  test("leaves a card and its own vectors, and no checkpoint", () => {
    expect(readdirSync(output).filter((name) => !name.startsWith("weights"))).toEqual([
      "CARD.md",
      "base",
      "model.json",
    ]);
    expect(readFileSync(join(output, "CARD.md"), "utf8")).toContain("Ranks 10 skills");
  });

  test("goes on after an interruption, to the same model", async () => {
    const again = folderOf();
    let epochs = 0;
    const onEpoch = () => {
      if (++epochs === 8) throw new Error("interrupted");
    };
    await expect(trainSkillset(postings(90), { output: again, epochs: 3, onEpoch })).rejects.toThrow("interrupted");
    await trainSkillset(postings(90), { output: again, epochs: 3, onEpoch });
    expect(epochs).toBe(5 * 3);
    expect(checksumIn(again)).toBe(checksumIn(output));
  });

  test("has no levels", async () => {
    await expect(createRanker({ model: output, level: 1 })).rejects.toMatchObject({ code: "BAD_OPTION" });
  });
});

test.each([
  ["", 2000],
  [" --no-bottleneck --no-occupation-skills", 0],
])("the command trains Vermeer's model%s", (flags, hidden) => {
  const rows = postings(60).map(({ title, text, skills }) => `${title},${text},"${skills.join("; ")}"`);
  const { metier, path } = workspace({
    "ads.csv": ["title,text,tags", ...rows].join("\n"),
    "new.jsonl": toLines([ROOFER]),
  });
  expect(metier(`train skillset ads.csv -o model --label tags --epochs 2 --method bottleneck${flags}`).status).toBe(0);
  expect(settingsOfModel(path("model"))).toMatchObject({ network: { hidden, terms: 0 } });
  const { ranking } = JSON.parse(metier("rank new.jsonl --model model --top 2 --threads 1").stdout);
  expect(labelsOf(ranking)).toContain("Head for Heights");
});

test("a transformer that the model reads with is copied into its folder", async () => {
  const [output, encoder] = [folderOf(), tinyEncoder()];
  await trainSkillset(postings(30), { output, method: "bottleneck", bottleneck: false, encoder, epochs: 1 });
  rmSync(encoder, { recursive: true });
  expect(await (await createRanker({ model: output, top: 3 }))(ROOFER)).toHaveLength(3);
});

test("a posting gets the typical skills of its occupation, named or coded", async () => {
  const lists = [["ovens"], ["ovens"], ["ovens", "icing"], []];
  const examples = [...lists.map((skills) => ({ title: "Baker", skills })), { title: "Roofer", skills: ["slate"] }];
  const skillsOf = async (given) => (await withOccupationSkills(given)).map(({ skills }) => skills.join());
  expect(await skillsOf(examples)).toEqual(["ovens", "ovens", "ovens,icing", "ovens", "slate"]);
  expect((await skillsOf(examples.map((example) => ({ ...example, occupation: "x" })))).at(-1)).toBe("slate,ovens");
});

test("a skill takes its commonest spelling", () => {
  const lists = [["sql"], ["SQL", " SQL\n", ""], ["SQL", "data\nentry"]];
  expect(tidied(lists.map((skills) => ({ skills }))).map(({ skills }) => skills)).toEqual([
    ["SQL"],
    ["SQL"],
    ["SQL", "data entry"],
  ]);
});

test.each([
  [postings(5), {}, /Only 4 postings/],
  [postings(40).map((posting) => ({ ...posting, skills: ["SQL"] })), {}, /"SQL" is the only skill/],
  [[...postings(40), { title: "Baker" }], {}, /^Example 41: its skills/],
  [postings(40), { dev: [{ title: "Baker", skills: [] }] }, /dev data/],
  [postings(40), { bottleneck: false }, /--method bottleneck/],
  [postings(40), { epoch: 3 }, /"epoch" is no option/],
  [[...postings(40), { title: " ", skills: ["SQL"] }], {}, /^Example 41: The posting has neither/],
])("bad data and options are refused: %#", async (examples, options, message) => {
  const output = folderOf();
  await expect(trainSkillset(examples, { output, ...options })).rejects.toThrow(message);
  expect(existsSync(join(output, "model.json"))).toBe(false);
});

test("a row without its list is named", async () => {
  const file = fileOf("ads.jsonl", toLines([...postings(2), { title: "Baker", text: "You bake." }]));
  await expect(readSkillsetFiles([file])).rejects.toThrow(/ads.jsonl, row 3: "skills" is empty/);
});

test("the losses have the right gradients", async () => {
  const scores = randomMatrix(3, 4, 4, seeded(1));
  const binary = () => binaryCrossEntropy(scores, [[0, 2], [], [3]], [[1], [0]]);
  await expectGradient(scores, binary().gradient, () => binary().value);
  const column = randomMatrix(7, 1, 1, seeded(2));
  const lessons = [
    { labels: [4, 2, 9], skills: [2, 7] },
    { labels: [1, 2, 3, 4], skills: [4, 1] },
  ];
  await expectGradient(column, blendLoss(column, lessons).gradient, () => blendLoss(column, lessons).value);
});
