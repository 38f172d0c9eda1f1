import { join } from "node:path";
import { findPhrases, indexPhrases, phraseOf } from "../src/skills/phrases.ts";
import { parseText, wordsOf } from "../src/text/doc.ts";
import { nameMarker } from "../src/train/distant-labels.ts";
import { type Counts, countIn } from "../src/train/evaluate-measures.ts";
import { exactF1 } from "../src/train/span-scores.ts";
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

type Ad = { id: string; text: string; skills: string[] };

/** The sets, with spaCy's epochs on each. */
const SETS = { "spans/green": "8", "spans/german-ict": "20" };
const FEW = 50;
const LEAST_SHARES = [0.2, 0.3, 0.4, 0.5];

/** Trains without the dev split, then scores `extract` on it with the reference scorer. */
function trained(setup: Setup, train: string, gold: string, ...flags: string[]): { f1: number; cpu: number } {
  const model = join(setup.scratch, "tagger");
  const { cpu } = measured(setup, metier("train", "tagger", train, "-o", model, ...flags), join(setup.scratch, "log"));
  return {
    cpu,
    f1: scored(setup, "spans", gold, metier("extract", gold, "--model", model, "--threads", "1")).exact_f1,
  };
}

function fromSpans(setup: Setup, set: string, epochs: string): Figure[] {
  const [train, dev] = ["train", "dev"].map((split) => dataFile(setup, set, split));
  const [folder, log] = [join(setup.scratch, set), join(setup.scratch, "log")];
  const { cpu } = measured(setup, peer(setup, "spacy_ner.py", "train", train, dev, folder, epochs), log);
  const spacy = scored(setup, "spans", dev, peer(setup, "spacy_ner.py", "tag", folder, dev)).exact_f1;
  const [cnn, bilstm] = ["cnn", "bilstm"].map((method) => trained(setup, train, dev, "--method", method));
  const few = writeLines(join(setup.scratch, "few.jsonl"), jsonLines<object>(train).slice(0, FEW));
  return [
    { measure: `${set} dev, exact F1`, metier: cnn.f1, peer: `spaCy ${spacy}` },
    { measure: `${set}, CPU seconds to train`, metier: cnn.cpu, peer: `spaCy ${cpu.toFixed(0)}` },
    { measure: `${set} dev, exact F1, --method bilstm`, metier: bilstm.f1 },
    { measure: `${set}, CPU seconds to train, --method bilstm`, metier: bilstm.cpu },
    { measure: `${set} dev, exact F1 from the first ${FEW} rows`, metier: trained(setup, few, dev).f1 },
  ];
}

/** The peer is a dictionary of the training tags, less those that are seldom a tag where a text has them. */
function fromLists(setup: Setup): Figure[] {
  const [train, dev] = ["train", "dev"].map((split) => dataFile(setup, "skillset/mcf", split));
  const ads = jsonLines<Ad>(dev).map(({ id, text, skills }) => ({ id, text, spans: nameMarker(skills)(text) }));
  const gold = writeLines(join(setup.scratch, "mcf-spans.jsonl"), ads);
  const { f1, cpu } = trained(setup, train, gold, "--label", "skills");

  const postings = jsonLines<Ad>(train);
  const phrasesIn = (skills: string[]): Set<string> => new Set(skills.map((skill) => phraseOf(wordsOf(skill))));
  const index = indexPhrases([...phrasesIn(postings.flatMap(({ skills }) => skills))].map((tag) => [tag, tag]));
  const counts = new Map<string, Counts>();
  for (const { text, skills } of postings) {
    const [doc, own] = [parseText(text), phrasesIn(skills)];
    for (const tag of new Set(findPhrases(index, doc, doc.sentences).map(({ value }) => value))) {
      countIn(counts, tag).found++;
      countIn(counts, tag).right += Number(own.has(tag));
    }
  }
  const dictionary = LEAST_SHARES.map((least) => {
    const mark = nameMarker([...counts].filter(([, { found, right }]) => right >= least * found).map(([tag]) => tag));
    return 100 * exactF1(ads.map(({ text, spans }) => ({ gold: spans, found: mark(text) })));
  });
  return [
    {
      measure: "skillset/mcf dev, exact F1 against each ad's own tags in its text",
      metier: f1,
      peer: `a filtered dictionary, at its best cut-off ${Math.max(...dictionary).toFixed(1)}`,
    },
    { measure: "skillset/mcf, CPU seconds to train from tag lists", metier: cpu },
  ];
}

export default (async (setup) => [
  ...Object.entries(SETS).flatMap(([set, epochs]) => fromSpans(setup, set, epochs)),
  ...fromLists(setup),
]) satisfies Benchmark;
