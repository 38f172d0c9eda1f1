import { createExtractor } from "../src/extract.ts";
import { calibrated, calibrationError, chanceOf, fitCalibration } from "../src/learn/calibrate.ts";
import { writeModel } from "../src/learn/model-file.ts";
import { pick, seeded } from "../src/learn/random.ts";
import { embeddedVectors } from "../src/learn/vectors.ts";
import { builtInCoder } from "../src/occupations/built-in-coder.ts";
import type { Posting } from "../src/record.ts";
import { formOf, IMPLIED_FOLDER, type ImpliedSettings, impliedInput, MOST_IMPLIED } from "../src/skills/imply.ts";
import { hashedBag, joinBags } from "../src/skills/skillset-network.ts";
import { builtInTaxonomy } from "../src/taxonomy/built-in.ts";
import { topRows } from "../src/taxonomy/nearest.ts";
import { fitSkillNetwork, type Lesson, scoreLessons } from "../src/train/skillset-network.ts";
import { logEpoch } from "./data.ts";
import { type Masked, maskings, postingsBySide, readSkills, standIns, thinned } from "./implied-examples.ts";

type Example = Masked & { chances: Float32Array; isStandIn: boolean };

const [TERMS, HIDDEN] = [32_768, 96];
const RECIPE = { epochs: 12, seed: 1, dropout: 0.2, batch: 128, rates: { dense: 0.003, decay: 0.1, sparse: 0.3 } };
/** Marks a stand-in, so that what sets those apart from postings is learnt here and stays out of the answers. */
const STAND_IN = hashedBag(["stand-in"], TERMS);

export async function buildImplied(data: string): Promise<void> {
  const [extract, coder, { base }] = [
    await createExtractor({ implied: false }),
    await builtInCoder(),
    embeddedVectors(),
  ];
  // Which languages a job asks for depends on where it is, which the model is not told.
  const ids = builtInTaxonomy("metier").concepts.flatMap(({ id, category }) => (category === "languages" ? [] : [id]));
  const places = new Map(ids.map((id, place) => [id, place]));
  const placesOf = (list: string[]): number[] => list.flatMap((id) => places.get(id) ?? []);
  const random = seeded(RECIPE.seed);

  /** For each posting that states a skill, its maskings. */
  async function examplesOf(postings: Posting[], isStandIn = false): Promise<Example[][]> {
    const all: Example[][] = [];
    for (const posting of postings) {
      const read = await readSkills(posting, extract);
      if (!read?.inSentences.some((skills) => skills.length > 0)) continue;
      const examples: Example[] = [];
      for (const part of maskings(read, random))
        examples.push({ ...part, chances: await coder.chances(part.evidence), isStandIn });
      if (examples.length > 0) all.push(examples);
      await new Promise(setImmediate);
    }
    return all;
  }

  function lessonOf({ evidence, chances, stated, hidden, isStandIn }: Example): Lesson {
    const clues = { evidence, codes: coder.codes, chances, stated: stated.filter((id) => places.has(id)) };
    const { vector, terms } = impliedInput(clues, TERMS, base);
    const answer = { skills: placesOf(hidden), unknown: placesOf(stated) };
    return { vector, terms: isStandIn ? joinBags(terms, STAND_IN) : terms, ...answer };
  }

  const sides = postingsBySide(data);
  const [real, others] = [await examplesOf(sides.train), await examplesOf(await standIns(data), true)];
  const held = (await examplesOf(sides.dev)).flat();
  const dev = held.map(lessonOf);
  const shape = { inputs: base.table.columns, terms: TERMS, hidden: HIDDEN, skills: ids.length };
  const weights = await fitSkillNetwork({
    ...RECIPE,
    shape,
    lessons: (random) => [...real, ...others].map((examples) => lessonOf(thinned(pick(examples, random), random))),
    dev: dev.filter((_, i) => i % 3 === 0),
    onEpoch: logEpoch,
  });

  const outcomes = await scoreLessons(shape, weights, dev, (logOdds, i) =>
    topRows(logOdds, MOST_IMPLIED).map((skill) => ({
      chance: chanceOf(logOdds[skill]),
      right: dev[i].skills.includes(skill),
    })),
  );
  const [title, text] = ["title", "text"].map((form) => {
    const own = outcomes.filter((_, i) => formOf(held[i].evidence) === form).flat();
    const calibration = fitCalibration(own);
    const error = calibrationError(
      own.map(({ chance, right }) => ({ chance: calibrated(chance, calibration), right })),
    );
    console.error(
      `${form}: ${((100 * own.filter(({ right }) => right).length) / own.length).toFixed(1)}% right, calibration error ${error.toFixed(3)}`,
    );
    return calibration;
  });
  const settings: ImpliedSettings = { network: shape, base: base.checksum, calibration: { title, text } };
  await writeModel(IMPLIED_FOLDER, { kind: "implied skills", settings, weights, lists: { skills: ids } });
}
