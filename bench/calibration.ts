import { join } from "node:path";
import { calibrationError, type Outcome } from "../src/learn/calibrate.ts";
import type { Extraction, PostingRecord } from "../src/record.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import { outcomesOf } from "../src/train/decoding.ts";
import { exactF1 } from "../src/train/span-scores.ts";
import { type GoldPosting, heldOutPostings } from "../training/coder-held-out.ts";
import { type RawPosting, split } from "../training/data.ts";
import { heldOutSpans } from "../training/labels.ts";
import { SPAN_LABELS } from "../training/span-examples.ts";
import {
  ACCURATE,
  type Benchmark,
  type Figure,
  jsonLines,
  measured,
  metier,
  printed,
  type Setup,
  writeLines,
} from "./harness.ts";
import { inputFile } from "./support/sets.ts";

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

const percent = <T>(among: T[], of: (item: T) => number | boolean): string =>
  ((100 * among.reduce((sum, item) => sum + Number(of(item)), 0)) / among.length).toFixed(1);

const calibrationOf = (outcomes: Outcome[]): string =>
  `${percent(outcomes, ({ right }) => right)} right, ${percent(outcomes, ({ chance }) => chance)} claimed, error ${calibrationError(outcomes).toFixed(3)}`;

const codeFigure = (name: string, answers: Answer[]): Figure => ({
  measure: `ISCO code, ${name}`,
  metier: `${calibrationOf(answers.filter(({ digits }) => digits > 0))}, ${percent(answers, ({ digits }) => digits >= 3)} to three digits or more`,
});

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

/** Each skill and knowledge mention's confidence, against whether exactly that span is labelled. */
function spanFigures(setup: Setup, flags: string[]): Figure[] {
  const held = heldOutSpans(setup.data);
  const input = inputFile(
    setup,
    held.map(({ text, language }, id) => ({ id: String(id), text, lang: language })),
  );
  const tagged = printed<Extraction>(setup, metier("extract", input, "--threads", "1", ...flags)).map(
    ({ mentions }, i) => ({
      language: held[i].language,
      gold: held[i].spans ?? [],
      found: mentions
        .filter(({ kind }) => SPAN_LABELS.includes(kind))
        .map(({ start, end, kind, confidence }) => ({ start, end, label: kind, chance: confidence, cover: 1 })),
    }),
  );
  return LANGUAGES.map((language) => {
    const own = tagged.filter((one) => one.language === language);
    const outcomes = outcomesOf(own);
    return {
      measure: [`spans, ${language}`, ...flags.slice(0, 1)].join(" "),
      metier: `${calibrationOf(outcomes)}, exact F1 ${(100 * exactF1(own)).toFixed(1)}`,
    };
  });
}

const benchmark: Benchmark = async (setup) => [
  ...codeFigures(setup),
  ...spanFigures(setup, []),
  ...spanFigures(setup, ACCURATE),
];

export default benchmark;
