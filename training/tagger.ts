import { writeModel } from "../src/learn/model-file.ts";
import { loadBaseVectors } from "../src/learn/vectors.ts";
import { TAGGER_FOLDER } from "../src/skills/tagger.ts";
import { builtInTaxonomy } from "../src/taxonomy/built-in.ts";
import { formatName, namesIn } from "../src/taxonomy/names.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import { fitTagger, tagExamples } from "../src/train/fit-tagger.ts";
import { characterF1, exactF1 } from "../src/train/span-scores.ts";
import type { SpanExample } from "../src/train/tagger-batches.ts";
import { cached, logEpoch, split } from "./data.ts";
import { inventedPostings, labelledPostings } from "./labels.ts";

const E = process.env;
const SHAPE = {
  labels: ["skill", "knowledge"],
  width: Number(E.WIDTH ?? 112),
  layers: JSON.parse(E.LAYERS ?? "[1, 2, 0, 4, 1]"),
  spellings: { rows: 32_768, columns: 32 },
};

export async function buildTagger(data: string): Promise<void> {
  const vectors = loadBaseVectors();
  const { concepts } = builtInTaxonomy("metier");
  const names = namesIn(concepts).map((name) =>
    formatName({ ...name, concept: Number(concepts[name.concept].category === "transversal") }),
  );
  const spans = (set: string, name: string): SpanExample[] =>
    split<SpanExample>(data, set, name).map(({ text, spans }) => ({ text, spans }));
  const ours = [...labelledPostings(data), ...inventedPostings()].filter((posting) => posting.spans) as SpanExample[];
  const skillspan = spans("spans/skillspan", "train");
  const devSets = Object.fromEntries(
    ["spans/skillspan", ...LANGUAGES.map((language) => `labelled/${language}-spans`)].map((set) => [
      set,
      spans(set, "dev"),
    ]),
  );
  const model = await fitTagger({
    // SkillSpan is the only set that people labelled, and counts twice.
    train: [
      ...ours,
      ...(E.NOCOMMA
        ? ours
            .filter(({ language }) => language === "en")
            .map((example) => ({ ...example, text: example.text.replaceAll(",", " ") }))
        : []),
      ...Array(Number(E.SS ?? 2))
        .fill(skillspan)
        .flat(),
      ...(E.GREEN ? spans("spans/green", "train").map((example) => ({ ...example, otherRules: true })) : []),
    ],
    dev: Object.values(devSets).flat(),
    shape: SHAPE,
    vectors,
    baseFolder: "../base",
    names,
    epochs: Number(E.EPOCHS ?? 12),
    seed: Number(E.SEED ?? 1),
    checkpoint: cached(`tagger${E.RUN ?? ""}`),
    onEpoch: logEpoch,
  });
  for (const [set, examples] of Object.entries(devSets)) {
    const tagged = await tagExamples(model, vectors, examples);
    console.error(set, ...[exactF1, characterF1].map((score) => (100 * score(tagged)).toFixed(1)));
  }
  await writeModel(E.RUN ? cached(`tagger-${E.RUN}`) : TAGGER_FOLDER, model);
}
