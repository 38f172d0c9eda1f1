import { MetierError } from "./errors.ts";
import type { Encoder } from "./learn/encoder.ts";
import { checksumOf } from "./learn/model-file.ts";
import { embeddedVectors } from "./learn/vectors.ts";
import { loadScheme, type Scheme } from "./occupations/scheme.ts";
import { checkChoice } from "./options.ts";
import { packageVersion } from "./paths.ts";
import { loadTagger, TAGGER_FOLDER, type Tagger } from "./skills/tagger.ts";
import { loadVocabulary, type Vocabulary } from "./skills/vocabulary.ts";
import { type OpenTaxonomy, openTaxonomy, type TaxonomyChoice } from "./taxonomy/open.ts";
import { LANGUAGES, type Language } from "./text/languages/index.ts";

/** What `extract` and `rank` both take. */
export type MethodOptions = {
  /** A paper's method in place of the default: `lookup` for skills, `wecos` for occupations. */
  method?: "lookup" | "wecos";
  /** Lets a transformer encoder re-rank. It is fetched on first use, unless `encoder` names its folder. */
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
};

export type Models = {
  tag: Tagger;
  ownTagger: boolean;
  vocabularies: Vocabulary[];
  schemes: Scheme[];
  checksum: string;
};

export const METHOD_OPTIONS = ["method", "accurate", "encoder", "labels", "language"] as const;

export function checkMethod({ method, labels, language }: MethodOptions): void {
  checkChoice("method", method, ["lookup", "wecos"]);
  checkChoice("labels", labels, LANGUAGES);
  checkChoice("language", language, LANGUAGES);
}

export async function encoderFor({ accurate, encoder }: MethodOptions): Promise<Encoder | undefined> {
  if (!accurate && !encoder) return undefined;
  const { DEFAULT_ENCODER, fetchEncoder, loadEncoder } = await import("./learn/encoder.ts");
  const { metierHome } = await import("./taxonomy/store.ts");
  const folder = encoder ?? `${metierHome()}/encoders/${DEFAULT_ENCODER}`;
  if (!encoder) await fetchEncoder(DEFAULT_ENCODER, folder);
  return loadEncoder(folder);
}

/** The built-in taxonomies and the chosen ones, each once. */
export async function openTaxonomies(choices: TaxonomyChoice[]): Promise<OpenTaxonomy[]> {
  const taxonomies = await Promise.all([...new Set(["metier", "isco-08", ...choices])].map(openTaxonomy));
  const twice = taxonomies.find(({ name }, i) => taxonomies.findIndex((other) => other.name === name) < i);
  if (twice) throw new MetierError("BAD_OPTION", `Two taxonomies are named "${twice.name}". Rename one.`);
  return taxonomies;
}

export async function loadModels(options: ModelOptions): Promise<Models> {
  checkMethod(options);
  const { models: folders = [], method, labels } = options;
  if (folders.length > 1) throw new MetierError("BAD_OPTION", "Only one tagger can be used at a time. Name one model.");
  const taxonomies = await openTaxonomies(options.taxonomies ?? []);
  const encoder = await encoderFor(options);
  const { tag, checksum } = await loadTagger(folders[0] ?? TAGGER_FOLDER, embeddedVectors().base);
  const listing = (kind: string): OpenTaxonomy[] => taxonomies.filter(({ of }) => of === kind);
  const vocabularies = await Promise.all(listing("skills").map((taxonomy) => loadVocabulary(taxonomy, { encoder })));
  const schemes = await Promise.all(
    listing("occupations").map((taxonomy) => loadScheme(taxonomy, { method, encoder, labels })),
  );
  const checksums = [...taxonomies, ...schemes].map((part) => `${part.name} ${part.checksum}`);
  return {
    tag,
    ownTagger: folders.length > 0,
    vocabularies,
    schemes,
    checksum: checksumOf(packageVersion(), checksum, ...checksums),
  };
}
