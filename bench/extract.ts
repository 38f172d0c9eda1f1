import { existsSync } from "node:fs";
import { join } from "node:path";
import { packaged } from "../src/paths.ts";
import { cleanText } from "../src/text/clean.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import type { RawPosting } from "../training/data.ts";
import {
  type Benchmark,
  dataFile,
  type Figure,
  jsonLines,
  measured,
  metier,
  peer,
  type Setup,
  scored,
  writeLines,
} from "./harness.ts";

const PEER_POSTINGS = 1000;
const COLD_STARTS = 5;

/** Trained on SkillSpan once, and kept. */
function spacyModels(setup: Setup): string {
  const folder = packaged(".cache/spacy");
  if (!existsSync(join(folder, "skill"))) {
    const splits = ["train", "dev"].map((split) => dataFile(setup, "spans/skillspan", split));
    measured(setup, peer(setup, "spacy_ner.py", "train", ...splits, folder), join(setup.scratch, "log"));
  }
  return folder;
}

function spanFigures(setup: Setup, spacy: (input: string) => string[]): Figure[] {
  const sets = [["spans/skillspan", "test"], ...LANGUAGES.map((language) => [`labelled/${language}-spans`, "dev"])];
  return sets.map(([set, split]) => {
    const gold = dataFile(setup, set, split);
    const [ours, theirs] = [metier("extract", gold, "--threads", "1", "--max-errors", "100%"), spacy(gold)].map(
      (command) => {
        const { exact_f1, char_f1 } = scored(setup, "spans", gold, command);
        return split === "test" ? exact_f1.toFixed(1) : `${exact_f1.toFixed(1)}, ${char_f1.toFixed(1)}`;
      },
    );
    return {
      measure: `\`${set}\` ${split}, exact F1${split === "test" ? "" : " and character F1"}`,
      metier: ours,
      peer: `spaCy ${theirs}`,
    };
  });
}

/** The peer only tags, and gets the markup taken off for free. */
function speedFigures(setup: Setup, spacy: (input: string) => string[]): Figure[] {
  const output = join(setup.scratch, "output.jsonl");
  const plainCopy = (rows: RawPosting[]): string =>
    writeLines(
      join(setup.scratch, "plain.jsonl"),
      rows.map(({ id, text = "" }) => ({ id, text: cleanText(text).text })),
    );
  const figures = LANGUAGES.flatMap((language): Figure[] => {
    const input = join(setup.data, "postings", `${language}.jsonl.gz`);
    const rows = jsonLines<RawPosting>(input);
    const ours = measured(setup, metier("extract", input, "--threads", "1"), output);
    const rate = {
      measure: `\`postings/${language}\`, postings per CPU second`,
      metier: (rows.length / ours.cpu).toFixed(0),
    };
    // The peer's tokeniser doesn't split Chinese.
    if (language === "zh") return [rate];
    const theirs = measured(setup, spacy(plainCopy(rows.slice(0, PEER_POSTINGS))), output);
    const start = measured(setup, spacy(plainCopy(rows.slice(0, 1))), output);
    // Its start is spread over as many postings as ours.
    const cpu = start.cpu + ((theirs.cpu - start.cpu) * rows.length) / PEER_POSTINGS;
    const speed = {
      ...rate,
      metier: `${rate.metier} (${(cpu / ours.cpu).toFixed(1)}x)`,
      peer: `spaCy ${(rows.length / cpu).toFixed(0)}`,
    };
    if (language !== "en") return [speed];
    const shared = measured(setup, metier("extract", input, "--threads", "2"), output);
    return [
      speed,
      {
        measure: "the same on two threads: per CPU second, per second",
        metier: `${(rows.length / shared.cpu).toFixed(0)}, ${(rows.length / shared.wall).toFixed(0)}`,
      },
      {
        measure: "peak memory on one thread, MB",
        metier: ours.megabytes.toFixed(0),
        peer: `spaCy ${theirs.megabytes.toFixed(0)}`,
      },
    ];
  });
  const one = plainCopy(jsonLines<RawPosting>(join(setup.data, "postings", "en.jsonl.gz")).slice(0, 1));
  const [ours, theirs] = [metier("extract", one), spacy(one)].map((command) =>
    Array.from({ length: COLD_STARTS }, () => measured(setup, command, output).wall)
      .sort((a, b) => a - b)
      [COLD_STARTS >> 1].toFixed(2),
  );
  return [...figures, { measure: "one posting from a cold start, seconds", metier: ours, peer: `spaCy ${theirs}` }];
}

const benchmark: Benchmark = async (setup) => {
  const models = spacyModels(setup);
  const spacy = (input: string): string[] => peer(setup, "spacy_ner.py", "tag", models, input);
  return [...spanFigures(setup, spacy), ...speedFigures(setup, spacy)];
};

export default benchmark;
