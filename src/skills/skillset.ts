import { basename, join, resolve } from "node:path";
import { type Calibration, calibrated, chanceOf, rounded } from "../learn/calibrate.ts";
import { badModel, type Model, readModel } from "../learn/model-file.ts";
import { embeddedVectors, loadBaseVectors, type Vectors } from "../learn/vectors.ts";
import type { Ranked, Skill } from "../record.ts";
import { topRows } from "../taxonomy/nearest.ts";
import { candidateFinder, createBlender, type Scored } from "./skillset-blend.ts";
import { createReader, type Reading } from "./skillset-input.ts";
import type { Fields } from "./skillset-matches.ts";
import { createScorer, type SkillNetwork } from "./skillset-network.ts";

export const SKILLSET_METHODS = ["blend", "bottleneck"] as const;

export type SkillsetSettings = {
  method: (typeof SKILLSET_METHODS)[number];
  /** It scores the first labels of the model's list, which are the commonest. */
  network: SkillNetwork;
  /** The checksums of the word vectors in the folder `base`, and of any transformer in `encoder`. */
  base: string;
  encoder?: string;
  calibration: Calibration;
  /** `extract` gives the skills of at least this confidence. */
  threshold: number;
};

/** A model that `train skillset` wrote. */
export type Skillset = {
  name: string;
  checksum: string;
  rank: (fields: Fields, top: number) => Promise<Ranked[]>;
  skills: (fields: Fields) => Promise<Skill[]>;
};

const MOST_SKILLS = 100;

export async function createSkillsetRanker(
  { settings, weights, lists }: Model<SkillsetSettings>,
  vectors: Vectors,
): Promise<(reading: Reading, top: number) => Promise<Scored[]>> {
  const names = lists?.labels ?? [];
  const score = await createScorer(settings.network, weights);
  const settled = ({ label, chance }: Scored): Scored => ({ label, chance: calibrated(chance, settings.calibration) });
  if (settings.method === "bottleneck") {
    return async (reading, top) => {
      const { data } = await score([reading]);
      return topRows(data, top).map((label) => settled({ label, chance: chanceOf(data[label]) }));
    };
  }
  const find = candidateFinder(names, weights, vectors);
  const blend = await createBlender(weights);
  return async (reading, top) => {
    const { data: logOdds } = await score([reading]);
    const { labels, features } = find(reading, logOdds);
    const ranking = (await blend({ labels, features }, top)).map(settled);
    if (ranking.length >= top) return ranking;
    // Labels that were no candidates follow in the network's order, and then by how common they are.
    const rest = [...new Set([...labels, ...topRows(logOdds, top), ...names.keys()])].slice(labels.length, top);
    return [...ranking, ...rest.map((label) => ({ label, chance: 0 }))];
  };
}

/** What its skills give as their `taxonomy`. */
export const skillsetName = (folder: string): string => basename(resolve(folder));

export async function loadSkillset(folder: string): Promise<Skillset> {
  const model = readModel<SkillsetSettings>(folder, "skillset");
  const { settings, lists, checksum } = model;
  const { base } = embeddedVectors();
  const vectors = settings.base === base.checksum ? base : loadBaseVectors(join(folder, "base"));
  const encoder = settings.encoder
    ? await (await import("../learn/encoder.ts")).loadEncoder(join(folder, "encoder"))
    : undefined;
  if (vectors.checksum !== settings.base || encoder?.checksum !== settings.encoder)
    throw badModel(folder, "was trained on other vectors");
  const read = createReader(lists.labels, settings.network.terms, vectors, encoder);
  const rank = await createSkillsetRanker(model, vectors);
  const name = skillsetName(folder);
  const named = (label: number) => ({ id: lists.labels[label], label: lists.labels[label] });
  return {
    name,
    checksum,
    rank: async (fields, top) =>
      (await rank(await read(fields), top)).map(({ label, chance }) => ({ ...named(label), score: rounded(chance) })),
    async skills(fields) {
      const reading = await read(fields);
      return (await rank(reading, MOST_SKILLS))
        .filter(({ chance }) => chance >= settings.threshold)
        .map(({ label, chance }) => {
          const match = reading.byLabel.get(label);
          const evidence = match?.named || match?.literal ? "stated" : "implied";
          return { taxonomy: name, ...named(label), confidence: rounded(chance), evidence };
        });
    },
  };
}
