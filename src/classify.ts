import { basename, resolve } from "node:path";
import { type Parts, unbundle } from "./learn/bundle.ts";
import { type Model, readModel, settingsOfModel } from "./learn/model-file.ts";
import { indexPieces } from "./learn/pieces.ts";
import { type Vectors, vectorsOf } from "./learn/vectors.ts";
import { wordVectorsOf } from "./learn/word-vectors.ts";
import { type ClassifierSettings, membersIn, panelChances } from "./occupations/classifier.ts";
import type { Tables } from "./occupations/classifier-members.ts";
import { type Feature, type Fields, type Reading, readingOf } from "./occupations/classifier-reading.ts";
import { type CoderSettings, createCoder } from "./occupations/coder.ts";
import { hierarchyOf } from "./occupations/hierarchy.ts";
import type { Occupation, Ranked } from "./record.ts";
import { findCredentials } from "./requirements/index.ts";
import { createTagger, type TaggerSettings } from "./skills/tagger.ts";
import { type Doc, wordsOf } from "./text/doc.ts";
import type { Language } from "./text/languages/index.ts";
import type { Word } from "./text/words.ts";

/** A model that `train classifier` wrote. */
export type Classifier = {
  name: string;
  checksum: string;
  code: (fields: Fields) => Promise<Occupation | null>;
  rank: (fields: Fields, top: number, level?: number) => Promise<Ranked[]>;
};

export type Reader = (fields: Fields) => Promise<Reading>;

const subwordVectors = ({ weights, lists }: Model<unknown>): Vectors =>
  vectorsOf(indexPieces(lists?.pieces ?? [], weights.costs.data as Float32Array), weights.table, "");

/** A classifier holds only the tables that its members read. */
export function tablesIn({ tuned, words }: Parts): Tables {
  const vectors = tuned && subwordVectors(tuned);
  return { tuned: vectors, words: words ? wordVectorsOf(words) : vectors };
}

const degreesIn = (doc: Doc): Word[] =>
  findCredentials(doc).flatMap(({ kind, start, end }) =>
    kind === "degree" ? wordsOf(doc.text.slice(start, end)) : [],
  );

/** The one way from a posting to what a classifier sees, in training and in use. */
export async function createReader(parts: Parts, tables: Tables, features: Feature[]): Promise<Reader> {
  const coder = parts.coder && (await createCoder(parts.coder as Model<CoderSettings>, tables.tuned));
  const tag = parts.tagger
    ? await createTagger(parts.tagger as Model<TaggerSettings>, subwordVectors(parts.base))
    : undefined;
  return async (fields) => {
    const { text } = fields;
    const tags = tag && text.tokens.length > 0 ? await tag(text) : [];
    const skills = tags.flatMap(({ from, to }) => text.tokens.slice(from, to).map(({ word }) => word));
    return readingOf(
      { ...fields, skills, degrees: features.includes("degrees") ? degreesIn(text) : [] },
      features,
      coder,
    );
  };
}

export const classifierName = (folder: string): string =>
  settingsOfModel<ClassifierSettings>(folder).name ?? basename(resolve(folder));

export async function loadClassifier(folder: string, labels?: Language): Promise<Classifier> {
  const model = readModel<ClassifierSettings>(folder, "classifier");
  const { features, classes, concepts, blend } = model.settings;
  const parts = unbundle(model);
  const tables = tablesIn(parts);
  const read = await createReader(parts, tables, features);
  const chancesOf = await panelChances({ members: membersIn(parts), blend }, tables);
  const { occupationOf, ranked } = hierarchyOf(classes, { concepts }, labels);
  return {
    name: classifierName(folder),
    checksum: model.checksum,
    code: async (fields) => occupationOf(await chancesOf(await read(fields))),
    rank: async (fields, top, level) => ranked(await chancesOf(await read(fields)), top, level),
  };
}
