import { join } from "node:path";
import { type Classifier, classifierName, loadClassifier } from "./classify.ts";
import { MetierError } from "./errors.ts";
import type { Encoder } from "./learn/encoder.ts";
import { checksumOf, kindOfModel } from "./learn/model-file.ts";
import { embeddedVectors } from "./learn/vectors.ts";
import { loadScheme, type Scheme } from "./occupations/scheme.ts";
import { checkChoice } from "./options.ts";
import { packageVersion } from "./paths.ts";
import { type Implier, loadImplier } from "./skills/imply.ts";
import { loadRelations } from "./skills/imply-relations.ts";
import { createLinker, type Linker } from "./skills/link.ts";
import { createLookup } from "./skills/lookup/index.ts";
import { checkLookup, LOOKUP_OPTIONS, type LookupSettings, lookupSettings } from "./skills/lookup/settings.ts";
import { loadSkillset, type Skillset, skillsetName } from "./skills/skillset.ts";
import { loadTagger, TAGGER_FOLDER, type Tagger } from "./skills/tagger.ts";
import { vocabularyOf } from "./skills/vocabulary.ts";
import { type OpenTaxonomy, openTaxonomy, type TaxonomyChoice } from "./taxonomy/open.ts";
import { LANGUAGES, type Language } from "./text/languages/index.ts";

/** What `extract` and `rank` both take. */
export type MethodOptions = Partial<LookupSettings> & {
  /** A paper's method in place of the default: `lookup` for skills, `wecos` for occupations. */
  method?: "lookup" | "wecos";
  /** Lets a fine-tuned transformer tag and re-rank. It is fetched on first use, unless `encoder` names its folder. */
  accurate?: boolean;
  encoder?: string;
  /** The language of concept labels; English by default. */
  labels?: Language;
  /** Overrides detection, and each posting's `lang`. */
  language?: Language;
};

export type ModelOptions = MethodOptions & {
  /** Used beside the built-in ones. */
  taxonomies?: TaxonomyChoice[];
  /** Folders that `train` wrote. */
  models?: string[];
  /** False leaves out the implied skills of the built-in vocabulary and of ESCO. */
  implied?: boolean;
};

export type Models = {
  tag: Tagger;
  ownTagger: boolean;
  vocabularies: Linker[];
  schemes: Scheme[];
  classifiers: Classifier[];
  skillsets: Skillset[];
  impliers: Implier[];
  checksum: string;
};

export const METHOD_OPTIONS = ["method", "accurate", "encoder", "labels", "language", ...LOOKUP_OPTIONS] as const;

export function checkMethod({ method, labels, language, ...settings }: MethodOptions): void {
  checkLookup({ ...settings, method });
  checkChoice("method", method, ["lookup", "wecos"]);
  checkChoice("labels", labels, LANGUAGES);
  checkChoice("language", language, LANGUAGES);
}

/** Fetches the default encoder where it is wanted and missing. A file run does this before its workers start. */
export async function encoderFolder(
  { accurate, encoder }: MethodOptions,
  onNotice?: (message: string) => void,
): Promise<string | undefined> {
  if (!accurate && encoder === undefined) return undefined;
  const { checkEncoderFolder, DEFAULT_ENCODER, fetchEncoder } = await import("./learn/encoder.ts");
  const { metierHome } = await import("./taxonomy/store.ts");
  const folder = encoder ?? join(metierHome(), "encoders", DEFAULT_ENCODER);
  if (encoder === undefined) await fetchEncoder(DEFAULT_ENCODER, folder, onNotice);
  checkEncoderFolder(folder);
  return folder;
}

export async function encoderFor(options: MethodOptions): Promise<Encoder | undefined> {
  const folder = await encoderFolder(options);
  return folder === undefined ? undefined : (await import("./learn/encoder.ts")).loadEncoder(folder);
}

export const rerankerFor = async (encoder?: Encoder): Promise<Encoder | undefined> =>
  encoder && (await import("./accurate.ts")).rerankerOf(encoder);

const firstRepeat = (names: string[]): string | undefined => names.find((name, i) => names.indexOf(name) < i);

/** The built-in taxonomies and the chosen ones, each once. */
export async function openTaxonomies(choices: TaxonomyChoice[]): Promise<OpenTaxonomy[]> {
  const taxonomies = await Promise.all([...new Set(["metier", "isco-08", ...choices])].map(openTaxonomy));
  const twice = firstRepeat(taxonomies.map(({ name }) => name));
  if (twice !== undefined) throw new MetierError("BAD_OPTION", `Two taxonomies are named "${twice}". Rename one.`);
  return taxonomies;
}

const TRAINED_KINDS = ["tagger", "skillset", "classifier"] as const;

/** Sorts the folders that `train` wrote by what they hold. */
export function foldersByKind(folders: string[] = []): Record<(typeof TRAINED_KINDS)[number], string[]> {
  const found: ReturnType<typeof foldersByKind> = { tagger: [], skillset: [], classifier: [] };
  for (const folder of new Set(folders)) {
    const held = kindOfModel(folder);
    const kind = TRAINED_KINDS.find((kind) => kind === held);
    if (!kind)
      throw new MetierError("BAD_MODEL", `${folder} holds a ${held} model. Name one that \`metier train\` wrote.`);
    found[kind].push(folder);
  }
  if (found.tagger.length > 1) throw new MetierError("BAD_OPTION", "Only one tagger can be used at a time. Name one.");
  return found;
}

/** The keys of each record's `occupations`. */
export function occupationKeys(taxonomies: OpenTaxonomy[], folders?: string[]): string[] {
  const schemes = taxonomies.filter(({ of }) => of === "occupations").map(({ name }) => name);
  const keys = [...schemes, ...foldersByKind(folders).classifier.map(classifierName)];
  const twice = firstRepeat(keys);
  if (twice) {
    const remedy = "Rename the classifier's folder, or train it with another --name.";
    throw new MetierError("BAD_OPTION", `Two answers would be named "${twice}". ${remedy}`);
  }
  return keys;
}

/** The taxonomies in each record's `skills`. */
export function skillKeys(taxonomies: OpenTaxonomy[], folders?: string[]): string[] {
  const vocabularies = taxonomies.filter(({ of }) => of === "skills").map(({ name }) => name);
  const keys = [...vocabularies, ...foldersByKind(folders).skillset.map(skillsetName)];
  const twice = firstRepeat(keys);
  if (twice)
    throw new MetierError("BAD_OPTION", `Two lists of skills are named "${twice}". Rename the model's folder.`);
  return keys;
}

export async function loadModels(options: ModelOptions): Promise<Models> {
  checkMethod(options);
  const { method, labels } = options;
  const trained = foldersByKind(options.models);
  const folders = trained.tagger;
  if (method === "lookup" && folders.length > 0)
    throw new MetierError("BAD_OPTION", "The lookup method uses no tagger. Leave out --model or --method.");
  const taxonomies = await openTaxonomies(options.taxonomies ?? []);
  const plain = await encoderFor(options);
  const encoder = await rerankerFor(plain);
  const teacher =
    plain && folders.length === 0 && method !== "lookup"
      ? await (await import("./accurate.ts")).teacherOf(plain)
      : undefined;
  const { tag, checksum } = await loadTagger(folders[0] ?? TAGGER_FOLDER, embeddedVectors().base, teacher);
  const listing = (kind: string): OpenTaxonomy[] => taxonomies.filter(({ of }) => of === kind);
  const vocabularies = await Promise.all(
    listing("skills").map(async (taxonomy) => createLinker(await vocabularyOf(taxonomy), encoder)),
  );
  // The lookup method finds its mentions with the first vocabulary that was asked for.
  const [first, settings] = [Math.min(1, vocabularies.length - 1), lookupSettings(options, encoder !== undefined)];
  const lookup = method === "lookup" ? await createLookup(vocabularies[first], settings, plain) : undefined;
  if (lookup) vocabularies[first] = lookup.linker;
  const schemes = await Promise.all(
    listing("occupations").map((taxonomy) => loadScheme(taxonomy, { method, encoder, labels })),
  );
  occupationKeys(taxonomies, trained.classifier);
  const classifiers = await Promise.all(trained.classifier.map((folder) => loadClassifier(folder, labels)));
  skillKeys(taxonomies, trained.skillset);
  const schemeOf = async (taxonomy: OpenTaxonomy): Promise<Scheme> =>
    schemes.find(({ name }) => name === taxonomy.name) ?? loadScheme(taxonomy, { method, encoder, labels });
  const impliers: Implier[] = [];
  for (const taxonomy of options.implied === false ? [] : listing("skills")) {
    if (taxonomy.origin === "built-in") impliers.push(await loadImplier(taxonomy, labels));
    else impliers.push(...(await loadRelations(taxonomy, schemeOf, labels)));
  }
  const skillsets = await Promise.all(trained.skillset.map(loadSkillset));
  const checksums = [...taxonomies, ...vocabularies, ...schemes, ...classifiers, ...skillsets, ...impliers].map(
    (part) => `${part.name} ${part.checksum}`,
  );
  return {
    tag: lookup?.tag ?? tag,
    ownTagger: folders.length > 0 || lookup !== undefined,
    vocabularies,
    schemes,
    classifiers,
    skillsets,
    impliers,
    checksum: checksumOf(
      packageVersion(),
      checksum,
      encoder?.checksum ?? "",
      teacher?.checksum ?? "",
      JSON.stringify(lookup ? settings : ""),
      ...checksums,
    ),
  };
}
