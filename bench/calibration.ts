import { join } from "node:path";
import { calibrationError, type Outcome } from "../src/learn/calibrate.ts";
import type { PostingRecord } from "../src/record.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import { type GoldPosting, heldOutPostings } from "../training/coder-held-out.ts";
import { type RawPosting, split } from "../training/data.ts";
import { type Benchmark, type Figure, jsonLines, measured, metier, type Setup, writeLines } from "./harness.ts";

/** A posting without a code has no digits. */
type Answer = Outcome & { digits: number };

const FORMS = { "title and text": {}, "title alone": { text: "" }, "text alone": { title: "" } };

function answersFor(setup: Setup, postings: GoldPosting[]): Answer[] {
  const [input, output] = ["postings", "records"].map((name) => join(setup.scratch, `${name}.jsonl`));
  const rows = postings.map(({ lang, title, text }) => ({ lang, title, text }));
  measured(setup, metier("extract", writeLines(input, rows), "--threads", "1"), output);
  return jsonLines<Partial<PostingRecord>>(output).map(({ occupations }, i) => {
    const { code = "", confidence = 0 } = occupations?.["isco-08"] ?? {};
    return { digits: code.length, chance: confidence, right: postings[i].gold.some((gold) => gold.startsWith(code)) };
  });
}

function codeFigure(name: string, answers: Answer[]): Figure {
  const coded = answers.filter(({ digits }) => digits > 0);
  const percent = (among: Answer[], of: (answer: Answer) => number | boolean): string =>
    ((100 * among.reduce((sum, answer) => sum + Number(of(answer)), 0)) / among.length).toFixed(1);
  return {
    measure: `ISCO code, ${name}`,
    metier: [
      `${percent(coded, ({ right }) => right)} right`,
      `${percent(coded, ({ chance }) => chance)} claimed`,
      `error ${calibrationError(coded).toFixed(3)}`,
      `${percent(answers, ({ digits }) => digits >= 3)} to three digits or more`,
    ].join(", "),
  };
}

/** The record's code, on postings that nothing was trained or calibrated on. */
function codeFigures(setup: Setup): Figure[] {
  const held = LANGUAGES.flatMap((language) => heldOutPostings(setup.data, language, "check"));
  const hahu = ["dev", "train"].flatMap((name) =>
    split<RawPosting & { code: string }>(setup.data, "codes/hahu-en", name),
  );
  const byForm = Object.entries(FORMS).flatMap(([form, omitted]) => {
    const answers = answersFor(
      setup,
      held.map((posting) => ({ ...posting, ...omitted })),
    );
    const inLanguage = (language: string): Answer[] => answers.filter((_, i) => held[i].lang === language);
    return [
      ...LANGUAGES.map((language) => codeFigure(`${language}, ${form}`, inLanguage(language))),
      codeFigure(`all, ${form}`, answers),
    ];
  });
  const outside = hahu.map((posting) => ({ ...posting, gold: [posting.code] }));
  return [...byForm, codeFigure("`codes/hahu-en`", answersFor(setup, outside))];
}

const benchmark: Benchmark = async (setup) => codeFigures(setup);

export default benchmark;
