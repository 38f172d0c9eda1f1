import { createHash } from "node:crypto";
import { createReader, tablesIn } from "../classify.ts";
import { MetierError } from "../errors.ts";
import type { Parts } from "../learn/bundle.ts";
import { learnWordVectors, readWordVectors } from "../learn/word-vectors.ts";
import { FEATURES, type Feature, type Reading } from "../occupations/classifier-reading.ts";
import { parsePosting } from "../posting.ts";
import type { Posting } from "../record.ts";
import { openTaxonomy } from "../taxonomy/open.ts";
import { asPostings, type Classes, classesOf } from "./classifier-classes.ts";
import type { Lesson } from "./classifier-members.ts";
import { embeddedParts } from "./classifier-methods.ts";
import { type ClassExample, RECIPE_OPTIONS, type TrainClassifierOptions } from "./classifier-options.ts";
import { createPool, type Pool } from "./classifier-pool.ts";
import { badExample, oneClass } from "./labelled-postings.ts";

export type LabelledLesson = Lesson & { gold: string };

/** All that training starts from. `named` are the lessons from a taxonomy, and `key` is a checksum of everything. */
export type ClassifierData = {
  features: Feature[];
  classes: Classes;
  labelled: LabelledLesson[];
  dev?: LabelledLesson[];
  named: Lesson[];
  pool: Pool;
  parts: Parts;
  key: string;
};

const labelOf = (example: ClassExample, index: number): string =>
  oneClass(example?.label, (fault) => {
    throw badExample(example ?? {}, index, `the label ${fault}`);
  });

function* texts(lessons: Lesson[], pool: Pool): Generator<string[]> {
  const norms = (reading: Reading): string[] => FEATURES.flatMap((name) => reading[name].map(({ norm }) => norm));
  for (const { reading } of lessons) yield norms(reading);
  for (let index = 0; index < pool.size(); index++) yield norms(pool.at(index));
}

export async function readClassifierData(
  examples: ClassExample[],
  options: TrainClassifierOptions,
): Promise<ClassifierData> {
  const { features = ["title", "text"], vectorsFrom, seed = 1, onProgress, onNotice } = options;
  const [labels, devLabels] = [examples.map(labelOf), options.dev?.map(labelOf)];
  if (devLabels?.length === 0)
    throw new MetierError("BAD_TRAINING_DATA", "The dev data has no rows. Give some, or leave out --dev.");
  const taxonomy = options.taxonomy === undefined ? undefined : await openTaxonomy(options.taxonomy);
  const classes = await classesOf(labels, taxonomy, onNotice);
  const parts = embeddedParts(options);
  const reader = await createReader(parts, tablesIn(parts), features);
  const hash = createHash("sha256").update(
    JSON.stringify([RECIPE_OPTIONS.map((option) => options[option]), classes.ids]),
  );
  const languages = new Set<string>();
  let count = 0;

  async function read(posting: Posting, ...more: unknown[]): Promise<Reading> {
    const fields = parsePosting(posting);
    hash.update(JSON.stringify([posting.title, posting.text, posting.lang, posting.location, more]));
    // The runtime's outputs are freed only when the event loop turns.
    if (++count % 200 === 0) await new Promise(setImmediate);
    if (fields.text.language) languages.add(fields.text.language);
    return reader({ ...fields, location: posting.location });
  }
  async function lessonsOf(list: ClassExample[], own: string[], side: string): Promise<LabelledLesson[]> {
    const lessons: LabelledLesson[] = [];
    for (const [i, example] of list.entries()) {
      const [target, group] = [classes.targetOf(own[i]), example.group ?? example.company];
      const reading = await read(example, side, target, group).catch((error) => {
        throw error instanceof MetierError ? badExample(example, i, error.message) : error;
      });
      lessons.push({ reading, target, weight: 1, group, gold: classes.ids[target] ?? own[i] });
      onProgress?.(`reading ${side} postings`, (i + 1) / list.length);
    }
    return lessons;
  }

  const labelled = await lessonsOf(examples, labels, "labelled");
  if (labelled.every(({ reading }) => features.every((name) => reading[name].length === 0))) {
    const message = `No posting has any words in ${features.join(" or ")}. Check --features and the columns.`;
    throw new MetierError("BAD_TRAINING_DATA", message);
  }
  const dev = options.dev && (await lessonsOf(options.dev, devLabels as string[], "dev"));
  const [named, spoken]: [Lesson[], string[]] = [[], [...languages].sort()];
  for (const [target, concept] of classes.described.entries()) {
    for (const { weight, ...posting } of concept ? asPostings(concept, spoken) : []) {
      // A model that reads no titles can still learn from a name as text.
      const text = features.includes("title") ? posting : { text: `${posting.title}\n${posting.text ?? ""}` };
      named.push({ reading: await read(text, target), target, weight });
    }
  }
  const pool = createPool();
  let unread = 0;
  for await (const posting of options.unlabelled ?? []) {
    await read(posting).then(pool.add, (error) => {
      if (!(error instanceof MetierError)) throw error;
      unread++;
    });
  }
  if (unread > 0) onNotice?.(`${unread} unlabelled postings are empty or unreadable, and are left out`);
  if (options.unlabelled && pool.size() === 0) {
    throw new MetierError(
      "BAD_TRAINING_DATA",
      "There are no unlabelled postings. Give some, or leave out --unlabelled.",
    );
  }
  if (vectorsFrom === "postings") {
    onNotice?.("learning skip-gram vectors");
    parts.words = learnWordVectors(texts(labelled, pool), seed);
  } else if (vectorsFrom !== undefined) {
    const wanted = new Set<string>();
    for (const text of texts([...labelled, ...named], pool)) for (const norm of text) wanted.add(norm);
    parts.words = await readWordVectors(vectorsFrom, wanted);
  }
  for (const { weights } of Object.values(parts)) for (const { data } of Object.values(weights)) hash.update(data);
  return { features, classes, labelled, dev, named, pool, parts, key: hash.digest("hex") };
}
