import { join } from "node:path";
import { createExtractor } from "../src/extract.ts";
import { calibrationError, type Outcome } from "../src/learn/calibrate.ts";
import { pick, seeded } from "../src/learn/random.ts";
import { builtInCoder } from "../src/occupations/built-in-coder.ts";
import type { Extraction, Posting, Skill } from "../src/record.ts";
import { loadImplier } from "../src/skills/imply.ts";
import { builtInTaxonomy } from "../src/taxonomy/built-in.ts";
import { loadTaxonomy } from "../src/taxonomy/store.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import { commonestFirst } from "../src/train/skillset-examples.ts";
import { masked, postingsBySide, type Read, readSkills } from "../training/implied-examples.ts";
import {
  type Benchmark,
  dataFile,
  type Figure,
  jsonLines,
  measured,
  metier,
  peer,
  type Setup,
  score,
  scored,
  writeLines,
} from "./harness.ts";

const METHODS = {
  default: [],
  bottleneck: ["--method", "bottleneck", "--occupation", "code"],
  "bottleneck, no 2,000-unit layer": ["--method", "bottleneck", "--occupation", "code", "--no-bottleneck"],
  "bottleneck, no skills from the occupation": ["--method", "bottleneck", "--no-occupation-skills"],
};
const TITLES = 1000;

const impliedIn = ({ skills }: Extraction): Skill[] => skills.filter(({ evidence }) => evidence === "implied");
const percent = (hits: boolean[]): string => ((100 * hits.filter(Boolean).length) / hits.length).toFixed(1);
const precision = (outcomes: Outcome[]): string =>
  `${percent(outcomes.map(({ right }) => right))}; ${calibrationError(outcomes).toFixed(3)}`;

function trained(setup: Setup): Figure[] {
  const [train, dev] = ["train", "dev"].map((name) => dataFile(setup, "skillset/mcf", name));
  const line = (figures: Record<string, number>, cpu: number): string =>
    `${["recall@100", "ndcg@100", "mrr"].map((name) => figures[name].toFixed(1)).join(", ")}; ${cpu.toFixed(0)} s`;
  const ridge = scored(setup, "skillset", dev, peer(setup, "tfidf.py", "skillset", train, dev));
  const [model, output] = ["model", "ranking.jsonl"].map((name) => join(setup.scratch, name));
  const gold = jsonLines<{ skills: string[] }>(dev);
  return Object.entries(METHODS).flatMap(([name, flags]) => {
    const training = measured(setup, metier("train", "skillset", train, "-o", model, ...flags), output);
    const ranking = measured(setup, metier("rank", dev, "--model", model, "--threads", "1"), output);
    const outcomes = jsonLines<{ ranking: { label: string; score: number }[] }>(output).flatMap((row, i) =>
      row.ranking.slice(0, 10).map(({ label, score }) => ({ chance: score, right: gold[i].skills.includes(label) })),
    );
    return [
      {
        measure: `mcf dev, ${name}: Recall@100, nDCG@100, MRR; CPU time to train and rank`,
        metier: line(score(setup, "skillset", dev, output), training.cpu + ranking.cpu),
        peer: `TF-IDF ridge ${line(ridge, ridge.cpu)}`,
      },
      {
        measure: `mcf dev, ${name}: first ten right; calibration error; MB to train; postings ranked a second`,
        metier: `${precision(outcomes)}; ${training.megabytes.toFixed(0)}; ${(gold.length / ranking.cpu).toFixed(0)}`,
      },
    ];
  });
}

const textOf = ({ doc }: Read, shown: boolean[]): string =>
  doc.sentences.flatMap(({ start, end }, i) => (shown[i] ? [doc.text.slice(start, end)] : [])).join("\n");

/** Removes the sentences that state a skill, and asks for it back. The peer gives as many of the occupation's commonest. */
async function implied({ data }: Setup): Promise<Figure[]> {
  const [plain, extract] = [await createExtractor({ implied: false }), await createExtractor()];
  const [{ train, test }, vocabulary, random] = [postingsBySide(data), builtInTaxonomy("metier"), seeded(1)];
  const categories = new Map(vocabulary.concepts.map(({ id, category }) => [id, category]));
  const lists = new Map<string, string[][]>();
  for (const posting of train) {
    const { occupations, skills } = await plain(posting);
    const ids = skills.map(({ id }) => id).filter((id) => categories.get(id) !== "languages");
    for (const key of ["any", occupations["isco-08"]?.best.code ?? "none"])
      lists
        .set(key, lists.get(key) ?? [])
        .get(key)
        ?.push(ids);
  }
  const commonest = new Map([...lists].map(([code, all]) => [code, commonestFirst(all).map(([id]) => id)]));
  async function ask(posting: Posting): Promise<{ ours: Skill[]; theirs: string[] }> {
    const record = await extract(posting);
    const stated = new Set(record.skills.flatMap(({ id, evidence }) => (evidence === "stated" ? [id] : [])));
    const typical = [record.occupations["isco-08"]?.best.code ?? "none", "any"].flatMap(
      (key) => commonest.get(key) ?? [],
    );
    const ours = impliedIn(record);
    return { ours, theirs: [...new Set(typical)].filter((id) => !stated.has(id)).slice(0, ours.length) };
  }

  const trials: { lang: string; general: boolean; ours: boolean; theirs: boolean }[] = [];
  const outcomes = { "half of the text": [[], []] as Outcome[][], "title alone": [[], []] as Outcome[][] };
  const reads: Read[] = [];
  for (const posting of test) {
    const read = await readSkills(posting, plain);
    const skills = read ? masked(read, []).hidden : [];
    if (!read || !posting.title || skills.length === 0) continue;
    reads.push(read);
    const skill = pick(skills, random);
    const { ours, theirs } = await ask({
      ...posting,
      text: textOf(
        read,
        read.inSentences.map((ids) => !ids.includes(skill)),
      ),
    });
    const general = categories.get(skill) === "transversal";
    trials.push({
      lang: posting.lang,
      general,
      ours: ours.some(({ id }) => id === skill),
      theirs: theirs.includes(skill),
    });
    for (const [form, shown] of [
      ["half of the text", read.inSentences.map(() => random() < 0.5)],
      ["title alone", []],
    ] as const) {
      const answer = await ask({ ...posting, text: textOf(read, [...shown]) });
      const { hidden } = masked(read, [...shown]);
      outcomes[form][0].push(
        ...answer.ours.map(({ id, confidence }) => ({ chance: confidence, right: hidden.includes(id) })),
      );
      outcomes[form][1].push(...answer.theirs.map((id) => ({ chance: 0, right: hidden.includes(id) })));
    }
  }
  const parts: [string, typeof trials][] = [
    ["all", trials],
    ["not transversal", trials.filter(({ general }) => !general)],
    ...LANGUAGES.map((language): [string, typeof trials] => [language, trials.filter(({ lang }) => lang === language)]),
  ];
  return [
    ...parts.map(([name, part]) => ({
      measure: `implied: a removed skill comes back, ${name} (${part.length} postings of unseen employers)`,
      metier: percent(part.map(({ ours }) => ours)),
      peer: `the occupation's commonest ${percent(part.map(({ theirs }) => theirs))}`,
    })),
    ...Object.entries(outcomes).map(([form, [ours, theirs]]) => ({
      measure: `implied, from ${form}: stated in the rest; calibration error`,
      metier: precision(ours),
      peer: `the occupation's commonest ${percent(theirs.map(({ right }) => right))}`,
    })),
    { measure: "implied: CPU milliseconds a posting", metier: (await millisecondsEach(reads)).toFixed(2) },
  ];
}

async function millisecondsEach(reads: Read[]): Promise<number> {
  const [{ imply }, coder] = [await loadImplier(builtInTaxonomy("metier")), await builtInCoder()];
  let microseconds = 0;
  for (const read of reads) {
    const { evidence, stated } = masked(
      read,
      read.inSentences.map(() => true),
    );
    const skills = stated.map(
      (id): Skill => ({ taxonomy: "metier", id, label: id, confidence: 1, evidence: "stated" }),
    );
    // `extract` has coded the posting by then.
    await coder.chances(evidence);
    const before = process.cpuUsage();
    await imply(evidence, skills);
    const { user, system } = process.cpuUsage(before);
    microseconds += user + system;
  }
  return microseconds / 1000 / reads.length;
}

/** For titles whose ESCO occupation is known: is each implied skill essential to it? */
async function related(setup: Setup): Promise<Figure[]> {
  const output = join(setup.scratch, "records.jsonl");
  measured(setup, metier("taxonomy", "add", "esco", join(setup.data, "taxonomies", "esco")), output);
  const { taxonomy } = await loadTaxonomy("esco-occupations", { home: setup.scratch, details: true });
  const essential = new Map(taxonomy.concepts.map(({ id, skills }) => [id, skills?.essential ?? []]));
  const all = jsonLines<{ title: string; gold: string[] }>(dataFile(setup, "titles/jobbert", "dev"));
  const rows = all.filter(({ gold }) => essential.get(gold[0])?.length).slice(0, TITLES);
  const titles = writeLines(
    join(setup.scratch, "titles.jsonl"),
    rows.map(({ title }) => ({ title })),
  );
  measured(setup, metier("extract", titles, "--taxonomy", "esco-skills", "--threads", "1"), output);
  const outcomes = jsonLines<Extraction>(output).flatMap((record, i) =>
    impliedIn(record)
      .filter(({ taxonomy }) => taxonomy === "esco-skills")
      .map(({ id, confidence }) => ({
        chance: confidence,
        right: essential.get(rows[i].gold[0])?.includes(id) === true,
      })),
  );
  return [
    {
      measure: `implied ESCO skills, ${rows.length} JobBERT titles: essential; calibration error`,
      metier: precision(outcomes),
    },
  ];
}

const benchmark: Benchmark = async (setup) => [...(await implied(setup)), ...(await related(setup)), ...trained(setup)];
export default benchmark;
