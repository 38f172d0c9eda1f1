import { calibrationError } from "../src/learn/calibrate.ts";
import type { PostingRecord } from "../src/record.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import { mean } from "../src/train/evaluate-measures.ts";
import { ACCURATE, type Benchmark, dataFile, type Figure, jsonLines, printed, type Setup, scored } from "./harness.ts";
import { iscoCandidates, readEsco } from "./support/esco.ts";
import { ourTool, scikitLearn, type Tool } from "./support/tools.ts";

const SETS = LANGUAGES.map((language) => `labelled/${language}-isco`);

/** A cell for each language, and one for their mean. */
function hits(setup: Setup, command: (gold: string) => string[]): string[] {
  const scores = SETS.map((set) => dataFile(setup, set, "dev")).map((gold) =>
    scored(setup, "titles", gold, command(gold)),
  );
  return [...scores.map((own) => [own]), scores].map((chosen) =>
    ["hit@1", "macro_hit@1"].map((key) => mean(chosen, (own) => own[key]).toFixed(1)).join(", "),
  );
}

function recordFigures(setup: Setup, tool: Tool): Figure[] {
  const answers = SETS.flatMap((set) => {
    const path = dataFile(setup, set, "dev");
    const records = printed<PostingRecord>(setup, tool.command("extract", path));
    return jsonLines<{ gold: string[] }>(path).map(({ gold }, i) => {
      const { code = "", confidence = 0 } = records[i].occupations["isco-08"] ?? {};
      return { digits: code.length, chance: confidence, right: gold.some((one) => one.startsWith(code)) };
    });
  });
  const coded = answers.filter(({ digits }) => digits > 0);
  return [
    { measure: "the record's code: share right", metier: 100 * mean(coded, ({ right }) => Number(right)) },
    {
      measure: "share coded to three digits or more",
      metier: 100 * mean(answers, ({ digits }) => Number(digits >= 3)),
    },
    { measure: "calibration error of that code", metier: calibrationError(coded).toFixed(3) },
  ];
}

const benchmark: Benchmark = async (setup) => {
  const [candidates, peer] = [iscoCandidates(setup, (await readEsco(setup)).occupations), scikitLearn(setup)];
  const theirs = hits(setup, (gold) => peer.command(candidates, gold));
  const names = [...SETS.map((set) => `\`${set}\``), "mean of the languages"];
  const figuresOf = (tool: Tool): Figure[] => [
    ...hits(setup, (gold) => tool.command("rank", gold, "--taxonomy", "isco-08")).map((metier, i) => ({
      measure: `${names[i]}, hit@1 and macro hit@1`,
      metier,
      peer: `character TF-IDF ${theirs[i]}`,
    })),
    ...recordFigures(setup, tool),
  ];
  const accurate = figuresOf(ourTool(...ACCURATE));
  return [
    ...figuresOf(ourTool()),
    ...accurate.map((figure) => ({ ...figure, measure: `${figure.measure}, \`--accurate\`` })),
  ];
};

export default benchmark;
