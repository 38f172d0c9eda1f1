import { afterEach, expect, test, vi } from "vitest";
import { addTaxonomy, createExtractor } from "../index.ts";
import { builtInTaxonomy } from "../taxonomy/built-in.ts";
import { csv, folderOf, uri } from "../taxonomy/importers/publishers.fixture.ts";

const extract = await createExtractor();
const categories = new Map(builtInTaxonomy("metier").concepts.map(({ id, category }) => [id, category]));
const impliedIn = ({ skills }, name = "metier") =>
  skills.filter(({ evidence, taxonomy }) => evidence === "implied" && taxonomy === name);
const SOFTWARE = /^(?:programming|software-engineering|web-and-mobile|data|it-infrastructure|artificial-intelligence)$/;

afterEach(() => {
  vi.unstubAllEnvs();
});

test.each([
  ["Electrician", "trades"],
  ["Pflegefachkraft (m/w/d)", "healthcare"],
  ["Vrachtwagenchauffeur", "logistics"],
  ["护士", "healthcare"],
  ["Verkäuferin", "retail"],
])("the title %s alone implies skills of %s, and none of software", async (title, category) => {
  const found = impliedIn(await extract({ title })).map(({ id }) => categories.get(id));
  expect(found).toContain(category);
  expect(found.filter((one) => SOFTWARE.test(one) || one === "languages")).toEqual([]);
  expect(found.filter((one) => one === "transversal").length).toBeLessThanOrEqual(3);
  expect(found.length).toBeLessThanOrEqual(8);
});

test("a skill is implied until it is stated", async () => {
  const posting = { title: "Frontend developer", text: "You have experience with React and HTML." };
  const before = await extract(posting);
  expect(impliedIn(before).map(({ id }) => id)).toContain("css");
  const confidences = impliedIn(before).map(({ confidence }) => confidence);
  expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
  const { skills } = await extract({ ...posting, text: `${posting.text} You know CSS.` });
  expect(skills.filter(({ id }) => id === "css").map(({ evidence }) => evidence)).toEqual(["stated"]);
});

test("the stated skills steer the implied ones", async () => {
  const chanceOf = async (skill, tools) => {
    const record = await extract({ title: "Software developer", text: `You have experience with ${tools}.` });
    return impliedIn(record).find(({ id }) => id === skill)?.confidence ?? 0;
  };
  const [forJava, forPython] = ["Spring Boot, Hibernate and Maven", "Django, PyTorch, NumPy and pandas"];
  expect(await chanceOf("java", forJava)).toBeGreaterThan(await chanceOf("java", forPython));
  expect(await chanceOf("python", forPython)).toBeGreaterThan(await chanceOf("python", forJava));
});

test.each([
  { text: "We use cookies to give you the best experience. Accept all, or choose your settings." },
  { text: "Der Stadtrat hat am Montag den Bau einer neuen Brücke beschlossen. Die Anwohner sind dagegen." },
  { text: "今天天气很好，我们一起去公园散步，晚上回家吃饭。" },
  { title: "Lorem ipsum dolor" },
  { title: "qwrt zxcv" },
])("text that is no posting implies nothing: %j", async (posting) => {
  expect(impliedIn(await extract(posting))).toEqual([]);
});

test("implied skills can be left out, and follow the language of labels", async () => {
  const [without, german] = [await createExtractor({ implied: false }), await createExtractor({ labels: "de" })];
  const posting = { title: "Welder" };
  expect(impliedIn(await without(posting))).toEqual([]);
  expect((await without(posting)).version).not.toBe((await extract(posting)).version);
  expect(impliedIn(await german(posting)).map(({ label }) => label)).toContain("Schweißen");
});

test("ESCO's essential skills are implied, even where its occupations are not asked for", async () => {
  const skills = ["food hygiene", "tend ovens", "decorate cakes", "lay slates"];
  const needs = [
    [0, "essential", 0],
    [0, "essential", 1],
    [0, "optional", 2],
    [1, "essential", 3],
  ];
  const files = folderOf({
    "skills_en.csv": csv([["conceptUri", "preferredLabel"], ...skills.map((label, i) => [uri(`skill/${i}`), label])]),
    "occupations_en.csv": csv([
      ["conceptUri", "iscoGroup", "preferredLabel"],
      [uri("occupation/0"), "7512", "baker"],
      [uri("occupation/1"), "7121", "roofer"],
    ]),
    "occupationSkillRelations_en.csv": csv([
      ["occupationUri", "relationType", "skillUri"],
      ...needs.map(([occupation, type, skill]) => [uri(`occupation/${occupation}`), type, uri(`skill/${skill}`)]),
    ]),
  });
  vi.stubEnv("METIER_HOME", folderOf());
  await addTaxonomy("esco", [files]);
  await addTaxonomy("esco", [files], { name: "lone-skills", of: "skills" });
  const withEsco = await createExtractor({ taxonomies: ["esco-skills", "lone-skills"] });
  const labelsFor = async (posting, name = "esco-skills") =>
    impliedIn(await withEsco(posting), name).map(({ label }) => label);
  expect(await labelsFor({ title: "Baker" })).toEqual(["food hygiene", "tend ovens"]);
  expect(await labelsFor({ title: "Baker", text: "You have a good knowledge of food hygiene." })).toEqual([
    "tend ovens",
  ]);
  expect(await labelsFor({ title: "Baker" }, "lone-skills")).toEqual([]);
  expect(Object.keys((await withEsco({ title: "Baker" })).occupations)).toEqual(["isco-08"]);
});
