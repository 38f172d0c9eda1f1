import { DEFAULT_ENCODER } from "../src/learn/encoder.ts";
import type { Extraction } from "../src/record.ts";
import {
  ACCURATE,
  type Benchmark,
  dataFile,
  type Figure,
  jsonLines,
  metier,
  printed,
  type Setup,
  scored,
  scoreRows,
  timed,
} from "./harness.ts";
import { addEscoSkills, ESCO_SKILLS, escoLinks, readEsco, skillCandidates } from "./support/esco.ts";
import { inputFile, LINKING_SETS, linkingRows, setRates } from "./support/sets.ts";
import { ourTool, sentenceTransformers } from "./support/tools.ts";

type Row = { id: string; text: string };

const POSTINGS = 1500;

/** SkillSpan's sentences that have a span, as the test sets' do. Those are too few to time. */
const timedRows = (setup: Setup): Row[] =>
  ["train", "dev", "test"]
    .flatMap((split) => jsonLines<Row & { spans: object[] }>(dataFile(setup, "spans/skillspan", split)))
    .filter(({ spans }) => spans.length > 0)
    .map(({ id, text }) => ({ id, text }));

function extractCosts(setup: Setup): Figure[] {
  const postings = jsonLines<object>(dataFile(setup, "postings", "en")).slice(0, POSTINGS);
  const [plain, withEsco] = [[], ESCO_SKILLS].map((flags) =>
    timed(setup, (input) => ourTool().command("extract", input, ...flags), postings),
  );
  return [
    {
      measure: "cold start of extract, CPU seconds: plain; with ESCO",
      metier: `${plain.start.cpu.toFixed(2)}; ${withEsco.start.cpu.toFixed(2)}`,
    },
    {
      measure: "extract with ESCO, % of plain extract's speed",
      metier: (100 * withEsco.rate) / plain.rate,
    },
  ];
}

/** Micro F1 of the ESCO skills that `extract` links in the test sentences, against their gold skills. */
function linkFigure(setup: Setup, flags: string[]): Figure {
  const rows = LINKING_SETS.flatMap((set) => linkingRows(setup, set));
  const records = printed<Extraction>(
    setup,
    ourTool(...flags).command("extract", inputFile(setup, rows), ...ESCO_SKILLS),
  );
  return {
    measure: ["extract's ESCO links in both test sets, micro F1", ...flags.slice(0, 1)].join(" "),
    metier: setRates(
      rows.map(({ skills }) => skills),
      records.map(escoLinks),
    ).f1,
  };
}

/** Character F1 on the model-labelled German postings, beside that of the default method. */
function lookupFigure(setup: Setup): Figure {
  const gold = dataFile(setup, "labelled/de-spans", "dev");
  const [lookup, tagger] = [["--method", "lookup"], []].map(
    (flags) => scored(setup, "spans", gold, metier("extract", gold, ...ESCO_SKILLS, ...flags)).char_f1,
  );
  return { measure: "labelled/de-spans, character F1: --method lookup; default", metier: `${lookup}; ${tagger}` };
}

const benchmark: Benchmark = async (setup) => {
  addEscoSkills(setup);
  const candidates = skillCandidates(setup, (await readEsco(setup)).skills);
  const encoder = sentenceTransformers(setup, DEFAULT_ENCODER);
  const peer = (input: string): string[] => encoder.command(candidates, input);
  const rank = (flags: string[]) => (input: string) => ourTool(...flags).command("rank", input, ...ESCO_SKILLS);
  const figures = LINKING_SETS.flatMap((set) => {
    const rows = linkingRows(setup, set);
    const rp5 = (command: typeof peer): number =>
      scoreRows(setup, "linking", rows, printed(setup, command(inputFile(setup, rows))))["rp@5"];
    const theirs = `sentence-transformers ${rp5(peer)}`;
    return Object.entries({ "": [], " --accurate": ACCURATE, " --method lookup": ["--method", "lookup"] }).map(
      ([name, flags]) => ({ measure: `linking/${set} test, RP@5${name}`, metier: rp5(rank(flags)), peer: theirs }),
    );
  });
  const [ours, theirs] = [rank([]), peer].map((command) => timed(setup, command, timedRows(setup)).rate);
  return [
    ...figures,
    {
      measure: "rank against ESCO, sentences a CPU second",
      metier: `${ours.toFixed(0)} (${(ours / theirs).toFixed(1)}x)`,
      peer: `sentence-transformers ${theirs.toFixed(0)}`,
    },
    ...[[], ACCURATE].map((flags) => linkFigure(setup, flags)),
    ...extractCosts(setup),
    lookupFigure(setup),
  ];
};

export default benchmark;
