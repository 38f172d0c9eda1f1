import { describe, expect, test } from "vitest";
import { createExtractor } from "../extract.ts";
import { tinyEncoder } from "../learn/encoder.fixture.ts";
import { openTaxonomy } from "../taxonomy/open.ts";
import { parseText } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import { createLinker } from "./link.ts";
import { findSkills } from "./mentions.ts";
import { vocabularyOf } from "./vocabulary.ts";

const TOOLS = ["R", "Go", "Excel", "Word", "Spring"];
const concepts = [...TOOLS, "Kubernetes", "TensorFlow", "Flurbel Desk (FD)", "Welding", "Repairing bicycles", "Fruit"];
const own = await openTaxonomy({ name: "own", concepts });
const [builtIn, ownList, official] = await Promise.all(
  [await openTaxonomy("metier"), own, { ...own, origin: "official" as const }].map(async (taxonomy) =>
    createLinker(await vocabularyOf(taxonomy)),
  ),
);

/** The labels that a text links to in one vocabulary. [Brackets] stand for what the tagger marks. */
async function linked(marked: string, language: Language, linker = builtIn): Promise<string[]> {
  const doc = parseText(marked.replace(/[[\]]/g, ""), language);
  const tags = [...marked.matchAll(/\[(.*?)\]/g)].map(({ index, 1: text }, i) => {
    const from = doc.tokens.findIndex(({ start }) => start === index - 2 * i);
    const to = doc.tokens.findIndex(({ end }) => end === index - 2 * i + text.length) + 1;
    return { from, to, label: "knowledge", confidence: 1, cover: 1 };
  });
  const findings = await findSkills({ doc, tags, names: "own" }, [...new Set([builtIn, linker])]);
  return findings.flatMap(({ links }) =>
    links.filter((link) => link.taxonomy === linker.name).map(({ label }) => label),
  );
}

describe.each<[Language, string, string, string[]]>([
  ["de", "Projekt- und ", "Prozessmanagement", ["project management", "process management"]],
  ["de", "Team- und ", "Kommunikationsfähigkeit", ["teamwork", "communication"]],
  ["en", "written and ", "verbal communication", ["written communication", "verbal communication"]],
  ["nl", "project- en ", "procesmanagement", ["project management", "process management"]],
  ["nl", "mondelinge en ", "schriftelijke communicatie", ["verbal communication", "written communication"]],
  ["zh", "项目及", "流程管理", ["project management", "process management"]],
  ["zh", "口头和", "书面表达能力", ["verbal communication", "written communication"]],
])("%s: %s%s", (language, stub, rest, labels) => {
  const split = stub.replace(/^.*?(?= |及|和)/, "[$&]");
  test.each([`[${stub}${rest}]`, `${split}[${rest}]`, `${stub}[${rest}]`])("%s links to each", async (marked) => {
    expect(await linked(marked, language)).toEqual(labels);
  });
});

test("a shared modifier carries over, but not across a plain comma", async () => {
  expect(await linked("[Datenanalyse und -visualisierung]", "de")).toEqual(["data analysis", "data visualisation"]);
  expect(await linked("[data analysis and visualisation]", "en")).toEqual(["data analysis", "data visualisation"]);
  expect(await linked("[data analysis], mining", "en")).toEqual(["data analysis"]);
});

describe.each([builtIn, ownList])("in $name", (linker) => {
  test("short names count where they are the skill", async () => {
    expect(await linked("You use [R], [Go], [Excel], [Word] and [Spring].", "en", linker)).toEqual(TOOLS);
    expect(await linked("熟练使用[excel]和[word]", "zh", linker)).toEqual(["Excel", "Word"]);
  });

  test.each<[string, Language]>([
    ["Join our [R]&D lab.", "en"],
    ["You learn fast and [excel] in a crowd.", "en"],
    ["[Excel] at what you do.", "en"],
    ["It starts in [Spring] 2031.", "en"],
    ["Support the [Go]-live.", "en"],
    ["[Word] jij onze kok?", "nl"],
  ])("%s names no tool", async (marked, language) => {
    expect((await linked(marked, language, linker)).filter((label) => TOOLS.includes(label))).toEqual([]);
  });

  test("an unknown tool stays unlinked", async () => {
    expect(await linked("We run [Snowglider], [TensorBlimp] and [KubeWhale].", "en", linker)).toEqual([]);
  });
});

test("a known tool does not link to its rival, and does link under another name", async () => {
  expect(await linked("We run [PyTorch] on [K8s].", "en", ownList)).toEqual(["Kubernetes"]);
});

test("a phrase finds a concept that has only an English name", async () => {
  expect(await linked("[Schweißen] und [Reparatur von Fahrrädern]", "de", ownList)).toEqual([
    "Welding",
    "Repairing bicycles",
  ]);
  expect(await linked("[焊接]", "zh", ownList)).toEqual(["Welding"]);
  expect(await linked("[Pflege von Patienten]", "de", ownList)).toEqual([]);
});

test("colleagues' departments are no skills", async () => {
  expect(await linked("[Talk with the marketing team]", "en")).not.toContain("marketing");
  expect(await linked("[Run our marketing]", "en")).toContain("marketing");
});

test("names count without a tag in the user's list, but not in an official one", async () => {
  const text = "We offer fruit at the Flurbel Desk. Ready, set, Go! Nobody has FD. You have experience in R and Go.";
  expect(await linked(text, "en", ownList)).toEqual(["Fruit", "Flurbel Desk (FD)", "Flurbel Desk (FD)", "R", "Go"]);
  expect(await linked(text, "en", official)).toEqual([]);
  expect(await linked("You know [welding].", "en", official)).toEqual(["Welding"]);
});

test("an encoder changes links by meaning and the version, and leaves no trace between postings", async () => {
  const postings = ["Repair broken bikes", "Organise project records"].map((duty) => ({
    text: `Your tasks:\n- ${duty}\n- Experience with Python`,
  }));
  const [plain, first, again, other] = await Promise.all(
    [undefined, 1, 1, 2].map((seed) =>
      createExtractor({ taxonomies: [{ name: "own", concepts }], encoder: seed ? tinyEncoder(seed) : undefined }),
    ),
  );
  await first(postings[1]);
  const records = await Promise.all([plain, first, again, other].map((extract) => extract(postings[0])));
  expect(records[1]).toEqual(records[2]);
  expect(new Set(records.map(({ version }) => version)).size).toBe(3);
  expect(records[1].skills).not.toEqual(records[0].skills);
  expect(records[1].skills.map(({ id }) => id)).toContain("python");
});

test("a link by meaning is likelier in a posting that names other skills of the trade", async () => {
  async function chanceAfter(names: string): Promise<number> {
    const doc = parseText(`Fitting and fixing water pipes. ${names}`, "en");
    const tags = [{ from: 0, to: 5, label: "skill", confidence: 1, cover: 1 }];
    const [{ links }] = await findSkills({ doc, tags, names: "none" }, [builtIn]);
    return links[0]?.confidence ?? 0;
  }
  expect(await chanceAfter("Bricklaying.")).toBeGreaterThan(await chanceAfter("Bookkeeping."));
});

test.each<[Language, string, string]>([
  ["en", "[Operate the tail lift]", "tail lift operation"],
  ["de", "[Umbrücken von Wechselbrücken]", "swap body handling"],
  ["de", "[eigenverantwortliche Arbeitsweise]", "sense of responsibility"],
  ["nl", "Je bent een [bruggenbouwer]", "relationship building"],
  ["zh", "持有[健康证]", "food handler's certificate"],
])("in %s, %s links to its own concept and to no lookalike", async (language, text, label) => {
  expect(await linked(text, language)).toEqual([label]);
});
