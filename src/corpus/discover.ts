import type { PostingRow } from "../batch/postings.ts";
import { onThreads } from "../batch/run.ts";
import { MetierError } from "../errors.ts";
import { checkChoice, checkCount, checkOptions } from "../options.ts";
import type { ErrorRecord, Posting } from "../record.ts";
import type { TaxonomyChoice } from "../taxonomy/open.ts";
import { LANGUAGES, type Language } from "../text/languages/index.ts";
import { asRows, isMany } from "./dedupe.ts";
import { emergingTerms } from "./discover/emerging.ts";
import { growthOf } from "./discover/growth.ts";
import { loadKnown } from "./discover/known.ts";
import { type MissedSkill, missedSkills } from "./discover/listed.ts";
import { withoutDuplicates } from "./discover/originals.ts";
import { type Term, termOf } from "./discover/record.ts";
import type { Scan } from "./discover/scan.ts";
import { seededTerms, seedKey } from "./discover/seeded.ts";
import { distinct } from "./discover/sketches.ts";
import { createTally, EXAMPLES, type Tally } from "./discover/tally.ts";
import { mergeVariants } from "./discover/variants.ts";

export type { MissedSkill, Term };

export type DiscoverOptions = {
  /** Terms of the kind that is wanted. Without them, the result is what the tagger finds and the taxonomy lacks. */
  seeds?: string[];
  /** The taxonomy whose names are left out. The built-in one by default, and with seeds none. */
  taxonomy?: TaxonomyChoice;
  /** A tagger's folder that `train` wrote. */
  model?: string;
  /** `growth` sorts by the lower end of its interval. */
  sort?: "score" | "growth";
  /** How many terms to give; all by default. */
  top?: number;
  /** 2 by default. */
  minPostings?: number;
  /** The least similarity to the seeds, from 0 to 1. By default it follows from how alike the seeds are. */
  similarity?: number;
  /** The language of the nearest concept's label; English by default. */
  labels?: Language;
  /** Overrides detection, and each posting's `lang`. */
  language?: Language;
  /** All cores by default for files, and one for postings in memory. */
  threads?: number;
  onNotice?: (message: string) => void;
  signal?: AbortSignal;
};

/** `rows` counts all input, with the rows that failed and the duplicates. */
export type Discovery = { terms: Term[]; missed: MissedSkill[]; rows: number; failed: number; duplicates: number };

export type Counts = Pick<Discovery, "rows" | "failed" | "duplicates">;

export const DISCOVER_OPTIONS = [
  "seeds",
  "taxonomy",
  "model",
  "sort",
  "top",
  "minPostings",
  "similarity",
  "labels",
  "language",
  "threads",
  "onNotice",
  "signal",
] as const;

/** Seeds need more uses of each term, and so have room for fewer terms. */
const LIMITS = { emerging: { uses: EXAMPLES, terms: 200_000 }, seeded: { uses: 24, terms: 100_000 } };
const SHOWN_ERRORS = 3;

function checkCall({ seeds, sort, top, minPostings, similarity, labels, language, threads }: DiscoverOptions): void {
  checkChoice("sort", sort, ["score", "growth"]);
  checkChoice("labels", labels, LANGUAGES);
  checkChoice("language", language, LANGUAGES);
  for (const [option, value] of Object.entries({ top, minPostings, threads })) checkCount(option, value);
  const isTerm = (seed: unknown): boolean => typeof seed === "string" && seedKey(seed) !== "";
  if (seeds !== undefined && !(Array.isArray(seeds) && seeds.length > 0 && seeds.every(isTerm)))
    throw new MetierError("BAD_OPTION", "The seeds are no list of terms. Give one term or more, each as text.");
  if (similarity !== undefined && !(seeds && similarity >= 0 && similarity <= 1))
    throw new MetierError(
      "BAD_OPTION",
      `similarity cannot be ${similarity} here. Give seeds, and a number from 0 to 1.`,
    );
}

function tellLimits({ postings, dated, months, pruned }: Tally, { sort, onNotice }: DiscoverOptions): void {
  const order = sort === "growth" ? "; the terms are sorted by score" : "";
  if (postings === 0) return;
  if (dated === 0) onNotice?.(`no posting has a date, so there is no first sighting and no growth${order}`);
  else if (months.size === 1) onNotice?.(`all dates lie in one month, so there is no growth${order}`);
  else if (dated < postings)
    onNotice?.(`${postings - dated} of ${postings} postings have no date, and play no part in growth`);
  if (pruned)
    onNotice?.("the rarest phrases were dropped to save memory, so a term's earliest postings may be uncounted");
}

async function countTerms(
  rows: AsyncIterable<PostingRow>,
  options: DiscoverOptions,
  onProgress?: (counts: Counts) => void,
): Promise<[Tally, Counts]> {
  const { seeds, model, language, threads, minPostings, onNotice, signal } = options;
  const counts = { rows: 0, failed: 0, duplicates: 0 };
  const { add, finish } = createTally(seeds ? LIMITS.seeded : LIMITS.emerging);
  const originals = withoutDuplicates(rows, (duplicates) => {
    counts.rows += duplicates;
    counts.duplicates += duplicates;
  });
  for await (const { lines } of onThreads(
    { verb: "discover", options: { seeds, model, language } },
    originals,
    threads,
  )) {
    signal?.throwIfAborted();
    for (const line of lines) {
      const record: ErrorRecord | (Scan & { id: string }) = JSON.parse(line);
      if (!("error" in record)) add(record, record.id);
      else if (counts.failed++ < SHOWN_ERRORS) onNotice?.(record.error.message);
    }
    counts.rows += lines.length;
    onProgress?.(counts);
  }
  const seedKeys = new Set(seeds?.map(seedKey));
  const tally = finish((key) => minPostings === 1 || seedKeys.has(key));
  return [tally, { ...counts, duplicates: counts.duplicates + tally.copies }];
}

/** Reads the rows once. */
export async function discoverInRows(
  rows: AsyncIterable<PostingRow>,
  options: DiscoverOptions,
  onProgress?: (counts: Counts) => void,
): Promise<Discovery> {
  checkCall(options);
  const { seeds, taxonomy, sort, top, minPostings = 2, similarity, labels, onNotice = () => {} } = options;
  const known = await loadKnown(taxonomy ?? "metier", labels);
  const [tally, counts] = await countTerms(rows, options, onProgress);
  tellLimits(tally, options);

  const merged = mergeVariants([...tally.entries.values()]);
  const scored = seeds
    ? await seededTerms(merged, tally, { seeds, similarity, known, onlyUnknown: taxonomy !== undefined, onNotice })
    : await emergingTerms(merged, tally, known);
  const ranked = scored
    .filter(({ entry }) => entry.postings >= minPostings)
    .map((found) => ({ ...found, growth: growthOf(found.entry.months, tally.months, distinct(found.entry.voices)) }))
    .sort((a, b) => b.score - a.score);
  // A rate is -1 at the least, so terms without one come last.
  if (sort === "growth") ranked.sort((a, b) => (b.growth?.low ?? -2) - (a.growth?.low ?? -2));

  const terms = ranked.slice(0, top).map(termOf);
  if (terms.length === 0) onNotice(`no new term stands in ${minPostings} or more of the ${tally.postings} postings`);
  return { terms, missed: missedSkills(tally.listed), ...counts };
}

/** Finds the terms that a taxonomy lacks or, with seeds, more terms of their kind. */
export async function discover(
  postings: AsyncIterable<Posting> | Iterable<Posting>,
  options: DiscoverOptions = {},
): Promise<Discovery> {
  checkOptions(options, DISCOVER_OPTIONS);
  if (!isMany(postings))
    throw new MetierError("BAD_OPTION", "discover takes a list of postings. Give an array or another iterable.");
  return discoverInRows(asRows(postings, "postings"), { ...options, threads: options.threads ?? 1 });
}
