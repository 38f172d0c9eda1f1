import { join } from "node:path";
import { MetierError } from "../errors.ts";
import { UNCALIBRATED } from "../learn/calibrate.ts";
import type { EpochReport } from "../learn/fit.ts";
import { checksumOf, type Model, writeModel } from "../learn/model-file.ts";
import { baseModel, loadBaseVectors } from "../learn/vectors.ts";
import { checkChoice, checkCount, checkOptions } from "../options.ts";
import { createSkillsetRanker, SKILLSET_METHODS, type SkillsetSettings } from "../skills/skillset.ts";
import { createReader } from "../skills/skillset-input.ts";
import { memorize } from "./skillset-blend.ts";
import { type DevAnswer, type SkillsetScores, scoresOf, settle, skillsetCard } from "./skillset-card.ts";
import { commonestFirst, fieldsOf, type SkillsetExample, tidied, withOccupationSkills } from "./skillset-examples.ts";
import { type Fitting, fitBlended, fitBottleneck } from "./skillset-methods.ts";
import { DEPTH } from "./skillset-network.ts";
import { splitDev } from "./split.ts";
import { openStages } from "./stages.ts";

export type TrainSkillsetOptions = {
  /** The folder to write. */
  output: string;
  /** A tenth of the examples by default. */
  dev?: SkillsetExample[];
  /** `blend` by default; `bottleneck` is Vermeer's model. */
  method?: SkillsetSettings["method"];
  /** For the bottleneck method, false leaves out its 2,000-unit layer. */
  bottleneck?: boolean;
  /** For the bottleneck method, false adds no skills from each posting's occupation. */
  occupationSkills?: boolean;
  /** For the bottleneck method, the folder of a transformer to read with in place of the word vectors. */
  encoder?: string;
  epochs?: number;
  seed?: number;
  onEpoch?: (report: EpochReport) => void;
  onNotice?: (message: string) => void;
};

const PAPER_OPTIONS = ["bottleneck", "occupationSkills", "encoder"] as const;
const OPTIONS = ["output", "dev", "method", ...PAPER_OPTIONS, "epochs", "seed", "onEpoch", "onNotice"];
const [HIDDEN, BOTTLENECK_UNITS] = [128, 2000];
const [TERMS_A_POSTING, MOST_TERMS] = [64, 65_536];
/** The network learns only the commonest skills. The blend reaches the others by name and through similar postings. */
const MOST_LEARNT = 4000;
const [FEWEST_POSTINGS, MOST_DEV, NOTICE_EVERY] = [20, 10_000, 5000];

function checkCall(options: TrainSkillsetOptions): void {
  checkOptions(options, OPTIONS);
  checkChoice("method", options.method, SKILLSET_METHODS);
  checkCount("epochs", options.epochs);
  checkCount("seed", options.seed, 0);
  if (!options.output) throw new MetierError("BAD_OPTION", "There is no output. Name a folder for the model.");
  const idle = PAPER_OPTIONS.find((option) => options[option] !== undefined);
  if (idle && options.method !== "bottleneck")
    throw new MetierError("BAD_OPTION", `The option ${idle} belongs to the paper's model. Add --method bottleneck.`);
}

function checkData(train: SkillsetExample[], dev: SkillsetExample[]): void {
  const listed = (examples: SkillsetExample[]): number => examples.filter(({ skills }) => skills.length > 0).length;
  const refuse = (fault: string, remedy: string): never => {
    throw new MetierError("BAD_TRAINING_DATA", `${fault}. ${remedy}.`);
  };
  if (listed(train) < FEWEST_POSTINGS)
    refuse(
      `Only ${listed(train)} postings with skills are left to learn from`,
      `Give at least ${FEWEST_POSTINGS} beside the dev data`,
    );
  if (listed(dev) === 0) refuse("No posting of the dev data has a skill", "Give dev data with skills");
  const skills = commonestFirst(train.map(({ skills }) => skills));
  if (skills.length < 2)
    refuse(`"${skills[0][0]}" is the only skill, so there is nothing to rank`, "Check the column of skills");
}

/** Learns to rank the skills of the examples' lists for any posting, whether or not it states them. */
export async function trainSkillset(
  examples: SkillsetExample[],
  options: TrainSkillsetOptions,
): Promise<SkillsetScores> {
  checkCall(options);
  const { output, method = "blend", bottleneck = true, epochs, seed = 1, onEpoch, onNotice } = options;
  const occupationSkills = options.occupationSkills ?? method === "bottleneck";
  const all = tidied([...examples, ...(options.dev ?? [])]);
  const { train, dev } = options.dev
    ? { train: all.slice(0, examples.length), dev: all.slice(examples.length) }
    : splitDev(all, seed, MOST_DEV);
  checkData(train, dev);
  const vectors = loadBaseVectors();
  const encoding = options.encoder === undefined ? undefined : await import("../learn/encoder.ts");
  const encoder = await encoding?.loadEncoder(options.encoder as string);
  const recipe = [
    method,
    bottleneck,
    occupationSkills,
    epochs,
    seed,
    train.length,
    vectors.checksum,
    encoder?.checksum,
  ];
  const prints = all.map(({ source: _, ...example }) => checksumOf(JSON.stringify(example)));
  const stages = await openStages(output, checksumOf(JSON.stringify([recipe, prints])));
  if (stages.isResumed) onNotice?.("Going on from an interrupted run");

  const namesIn = (part: SkillsetExample[]): string[] =>
    commonestFirst(part.map(({ skills }) => skills)).map(([name]) => name);
  const known = namesIn(train);
  const learnt = Math.min(MOST_LEARNT, known.length);
  const names = [...new Set([...known, ...namesIn(dev)])];
  const places = new Map(names.map((name, place) => [name, place]));
  // Dev data that was split off is the user's training data too: the blend remembers it in the end.
  const remembersDev = method === "blend" && !options.dev;
  const labels = remembersDev ? names : known.slice(0, method === "blend" ? Infinity : learnt);
  const terms = method === "blend" ? Math.min(MOST_TERMS, TERMS_A_POSTING * train.length) : 0;
  const read = createReader(labels, terms, vectors, encoder);
  const positions = new Map(all.map((example, index) => [example, index]));
  let done = 0;
  async function readAll(part: SkillsetExample[], taught = part): Promise<Fitting["train"]> {
    const postings: Fitting["train"] = [];
    for (const [i, example] of part.entries()) {
      const reading = await read(fieldsOf(example, positions.get(example) as number));
      postings.push({
        ...reading,
        group: example.group,
        skills: taught[i].skills.map((name) => places.get(name) as number),
      });
      if (++done % (encoder ? NOTICE_EVERY / 50 : NOTICE_EVERY) === 0)
        onNotice?.(`Read ${done} of ${all.length} postings`);
    }
    return postings;
  }
  const postings = {
    train: await readAll(train, occupationSkills ? await withOccupationSkills(train) : train),
    dev: await readAll(dev),
  };

  const hidden = method === "blend" ? HIDDEN : bottleneck ? BOTTLENECK_UNITS : 0;
  const shape = { inputs: postings.train[0].vector.length, terms, hidden, skills: learnt };
  const fitWeights = method === "blend" ? fitBlended : fitBottleneck;
  const { weights, folded } = await fitWeights({
    ...postings,
    labels,
    shape,
    vectors,
    stages,
    epochs,
    seed,
    onEpoch,
    onNotice,
  });
  const model: Model<SkillsetSettings> = {
    kind: "skillset",
    settings: {
      method,
      network: shape,
      base: vectors.checksum,
      encoder: encoder?.checksum,
      calibration: UNCALIBRATED,
      threshold: 0,
    },
    weights,
    lists: { labels },
  };

  const rank = await createSkillsetRanker(model, vectors);
  const answers: DevAnswer[] = [];
  for (const posting of postings.dev) answers.push({ skills: posting.skills, ranking: await rank(posting, DEPTH) });
  Object.assign(model.settings, settle([...folded, ...answers]));
  const scores = scoresOf(answers, model.settings);
  if (remembersDev) Object.assign(model.weights, memorize(labels.length, [...postings.train, ...postings.dev]));

  const facts = { labels: labels.length, train: train.length, dev: dev.length, seed, occupationSkills };
  await writeModel(join(output, "base"), baseModel(vectors.pieces, vectors.table));
  await encoding?.copyEncoder(options.encoder as string, join(output, "encoder"));
  await writeModel(output, model, skillsetCard(model.settings, facts, scores));
  await stages.clear();
  return scores;
}
