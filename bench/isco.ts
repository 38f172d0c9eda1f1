import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { calibrationError } from "../src/learn/calibrate.ts";
import type { PostingRecord } from "../src/record.ts";
import { namesOf } from "../src/taxonomy/concept.ts";
import { importEsco } from "../src/taxonomy/importers/esco.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import { type Benchmark, dataFile, jsonLines, measured, metier, peer, type Setup, scored } from "./harness.ts";

/** The peer's candidates: each unit group with the names of its ESCO occupations. */
async function escoNames({ data, scratch }: Setup): Promise<string> {
  const occupations = (await importEsco([join(data, "taxonomies/esco")])).find(({ of }) => of === "occupations");
  const groups = new Map<string, string[]>();
  for (const concept of occupations?.concepts ?? []) {
    const [code = ""] = concept.crosswalks?.["isco-08"] ?? [];
    if (code.length === 4) groups.set(code, [...(groups.get(code) ?? []), ...namesOf(concept)]);
  }
  const path = join(scratch, "candidates.csv.gz");
  const rows = [...groups].map(([id, [label, ...others]]) => ({ id, label, alt_labels: others.join("|") }));
  writeFileSync(path, gzipSync(Papa.unparse(rows)));
  return path;
}

const benchmark: Benchmark = async (setup) => {
  const candidates = await escoNames(setup);
  const output = join(setup.scratch, "records.jsonl");
  const results = LANGUAGES.map((language) => {
    const gold = dataFile(setup, `labelled/${language}-isco`, "dev");
    measured(setup, metier("extract", gold), output);
    const records = jsonLines<PostingRecord>(output);
    const answers = jsonLines<{ gold: string[] }>(gold).map(({ gold }, i) => {
      const { code = "", confidence = 0 } = records[i].occupations["isco-08"] ?? {};
      return { digits: code.length, chance: confidence, right: gold.some((one) => one.startsWith(code)) };
    });
    const commands = [
      metier("rank", gold, "--taxonomy", "isco-08"),
      peer(setup, "tfidf.py", "match", candidates, gold),
    ];
    return { language, answers, scores: commands.map((command) => scored(setup, "titles", gold, command)) };
  });
  const row = (name: string, chosen: typeof results) => {
    const [ours, theirs] = [0, 1].map((tool) =>
      ["hit@1", "macro_hit@1"]
        .map((key) => (chosen.reduce((sum, { scores }) => sum + scores[tool][key], 0) / chosen.length).toFixed(1))
        .join(", "),
    );
    return { measure: `${name}, hit@1 and macro hit@1`, metier: ours, peer: `character TF-IDF ${theirs}` };
  };
  const answers = results.flatMap((result) => result.answers);
  const coded = answers.filter(({ digits }) => digits > 0);
  return [
    ...results.map((result) => row(`\`labelled/${result.language}-isco\``, [result])),
    row("mean of the languages", results),
    {
      measure: "the record's code: share right",
      metier: (100 * coded.filter(({ right }) => right).length) / coded.length,
    },
    {
      measure: "share coded to three digits or more",
      metier: (100 * answers.filter(({ digits }) => digits >= 3).length) / answers.length,
    },
    { measure: "calibration error of that code", metier: calibrationError(coded).toFixed(3) },
  ];
};

export default benchmark;
