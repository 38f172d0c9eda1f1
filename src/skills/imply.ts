import { batched } from "../learn/batched.ts";
import { type Calibration, calibrated, chanceOf, rounded } from "../learn/calibrate.ts";
import { type Bag, rowsOf } from "../learn/matrix.ts";
import { badModel, type Model, readModel } from "../learn/model-file.ts";
import { hashed } from "../learn/random.ts";
import { embed, embeddedVectors, type Vectors } from "../learn/vectors.ts";
import { builtInCoder } from "../occupations/built-in-coder.ts";
import { sumOf } from "../occupations/chances.ts";
import { type Evidence, evidenceOf } from "../occupations/coder-network.ts";
import { packaged } from "../paths.ts";
import type { Skill } from "../record.ts";
import { labelOf, type Taxonomy } from "../taxonomy/concept.ts";
import { topRows } from "../taxonomy/nearest.ts";
import type { Language } from "../text/languages/index.ts";
import { isContent } from "../text/words.ts";
import {
  createScorer,
  hashedBag,
  joinBags,
  joinVectors,
  type NetworkInput,
  type SkillNetwork,
} from "./skillset-network.ts";

export type ImpliedSettings = {
  network: SkillNetwork;
  /** The checksum of the base vectors. */
  base: string;
  calibration: Record<"title" | "text", Calibration>;
};

/** Gives the skills of one taxonomy that a posting calls for without stating them. */
export type Implier = {
  name: string;
  checksum: string;
  imply: (evidence: Evidence, stated: Skill[]) => Promise<Skill[]>;
};

/** What the built-in model knows of a posting. `chances` are the coder's, of its `codes`; `stated` are concept ids. */
export type Clues = { evidence: Evidence; codes: string[]; chances: Float32Array; stated: string[] };

export const IMPLIED_FOLDER = packaged("models/implied");
export const MOST_IMPLIED = 8;
/** Nearly every posting could do with teamwork, and such skills would leave no room for those of the trade. */
const MOST_TRANSVERSAL = 3;
/** In content words: a text this short is a title. */
const LONGEST_TITLE = 4;
/** Without it, the title drowns out what a rare skill says. */
const STATED_GAIN = 2;
const [LEAST_CONFIDENCE, OCCUPATIONS, FEWEST_STATED] = [0.05, 4, 2];

export const formOf = ({ body }: Evidence): keyof ImpliedSettings["calibration"] =>
  body.length > 0 ? "text" : "title";

/** The text counts only through its occupation and its stated skills, which are the same in every language. */
export function impliedInput(
  { evidence, codes, chances, stated }: Clues,
  rows: number,
  vectors: Vectors,
): NetworkInput {
  const title = evidence.title.filter(isContent);
  const occupation: Bag = { ids: [], weights: [] };
  for (const code of topRows(chances, OCCUPATIONS)) {
    for (const digits of [2, 3, 4]) {
      occupation.ids.push(hashed(`code ${codes[code].slice(0, digits)}`, rows));
      occupation.weights.push(chances[code] / 2);
    }
  }
  const sizes = [
    `words ${Math.ceil(Math.log2(1 + evidence.body.length))}`,
    `skills ${Math.ceil(Math.log2(1 + stated.length))}`,
  ];
  const skills = hashedBag(
    stated.map((id) => `skill ${id}`),
    rows,
    STATED_GAIN,
  );
  return {
    vector: joinVectors(embed(vectors, title)),
    terms: joinBags(
      occupation,
      skills,
      hashedBag(
        title.map(({ stem }) => stem),
        rows,
      ),
      hashedBag(sizes, rows),
    ),
  };
}

const titled = (evidence: Evidence): Evidence =>
  evidence.title.length === 0 && evidence.body.length <= LONGEST_TITLE ? evidenceOf(evidence.body, []) : evidence;

/** Text is a posting if the coder takes it for one, and either its title narrows the job down or it states skills. */
export function isPosting(evidence: Evidence, chances: Float32Array, stated: Skill[]): boolean {
  if (sumOf(chances) < 0.5) return false;
  if (stated.filter((skill) => skill.evidence === "stated").length >= FEWEST_STATED) return true;
  const likeliest = topRows(chances, OCCUPATIONS).reduce((sum, code) => sum + chances[code], 0);
  return likeliest >= 0.5 && (titled(evidence).title.length > 0 || stated.length > 0);
}

export async function createImplier(
  { settings, weights, lists }: Model<ImpliedSettings>,
  { name, concepts }: Taxonomy,
  labels?: Language,
): Promise<Implier["imply"]> {
  const [{ base }, coder] = [embeddedVectors(), await builtInCoder()];
  const scoreAll = await createScorer(settings.network, weights);
  const score = batched(async (inputs: NetworkInput[]) => rowsOf(await scoreAll(inputs)));
  const ids = lists?.skills ?? [];
  const places = new Map(ids.map((id, place) => [id, place]));
  const names = new Map(concepts.map((concept) => [concept.id, labelOf(concept, labels)]));
  const retired = ids.filter((id) => !names.has(id));
  const transversal = new Set(concepts.flatMap(({ id, category }) => (category === "transversal" ? [id] : [])));
  return async (given, skills) => {
    const [evidence, chances] = [titled(given), await coder.chances(given)];
    if (!isPosting(evidence, chances, skills)) return [];
    const stated = skills.filter(({ taxonomy }) => taxonomy === name).map(({ id }) => id);
    const clues = { evidence, codes: coder.codes, chances, stated: stated.filter((id) => places.has(id)) };
    const data = await score(impliedInput(clues, settings.network.terms, base));
    for (const id of [...clues.stated, ...retired]) data[places.get(id) as number] = -Infinity;
    let general = 0;
    return topRows(data, 3 * MOST_IMPLIED)
      .filter((place) => !transversal.has(ids[place]) || ++general <= MOST_TRANSVERSAL)
      .slice(0, MOST_IMPLIED)
      .map((place): Skill => {
        const confidence = rounded(calibrated(chanceOf(data[place]), settings.calibration[formOf(evidence)]));
        return {
          taxonomy: name,
          id: ids[place],
          label: names.get(ids[place]) as string,
          confidence,
          evidence: "implied",
        };
      })
      .filter(({ confidence }) => confidence >= LEAST_CONFIDENCE);
  };
}

/** The shipped model, for the built-in vocabulary. */
export async function loadImplier(vocabulary: Taxonomy, labels?: Language): Promise<Implier> {
  const model = readModel<ImpliedSettings>(IMPLIED_FOLDER, "implied skills");
  if (model.settings.base !== embeddedVectors().base.checksum)
    throw badModel(IMPLIED_FOLDER, "was trained on other vectors");
  return { name: "implied", checksum: model.checksum, imply: await createImplier(model, vocabulary, labels) };
}
