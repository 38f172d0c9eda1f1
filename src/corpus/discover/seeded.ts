import { rounded } from "../../learn/calibrate.ts";
import { wordsOf } from "../../text/doc.ts";
import { bootstrap } from "./bootstrap.ts";
import { closeness } from "./closeness.ts";
import { brevityOf, evidenceOf, isList, type Scored, shareIn } from "./emerging.ts";
import type { Known } from "./known.ts";
import { termKey } from "./phrases.ts";
import type { Entry, Tally } from "./tally.ts";
import { spellingIndex, spellingsOf } from "./variants.ts";

/** How a term came from the seeds: the round, the patterns that gave most evidence, and its closeness to the seeds. */
export type Origin = { round: number; patterns: string[]; similarity: number };

export type SeedOptions = {
  seeds: string[];
  similarity?: number;
  known: Known;
  onlyUnknown: boolean;
  onNotice: (message: string) => void;
};

const SHOWN_SEEDS = 10;
/** A phrase is a fragment if a longer one has this share of its postings. */
const FRAGMENT = 0.8;

export const seedKey = (seed: string): string => termKey(wordsOf(seed));

/** The closer a term is to the seeds, the less its patterns have to prove. */
const neededEvidence = (similarity: number): number => Math.max(0.15, 0.4 - 0.5 * similarity);

const meanConfidence = ({ confidence, postings }: Entry): number => confidence / postings;

/** The keys of phrases such as "chain management", which seldom stand without their neighbour. */
function fragmentsOf(merged: Entry[], entries: Map<string, Entry>): Set<string> {
  const fragments = new Set<string>();
  for (const entry of merged.filter(({ voices }) => voices.length > 2)) {
    const words = wordsOf(spellingsOf(entry)[0]);
    for (const key of words.length > 1 ? [words.slice(1), words.slice(0, -1)].map(termKey) : [])
      if (key !== entry.key && entry.postings >= FRAGMENT * (entries.get(key)?.postings ?? 0)) fragments.add(key);
  }
  return fragments;
}

function tellAbsent({ seeds, onNotice }: SeedOptions, entries: Map<string, Entry>): void {
  const absent = seeds.filter((seed) => !entries.has(seedKey(seed)));
  if (absent.length === 0) return;
  const some = absent.slice(0, SHOWN_SEEDS).join(", ") + (absent.length > SHOWN_SEEDS ? ", …" : "");
  const outcome = absent.length === seeds.length ? "; only Hearst's patterns can start the search" : "";
  onNotice(`${absent.length} of ${seeds.length} seeds never occur in the postings (${some})${outcome}`);
}

/** The terms that are used as the seeds are, and mean something like them. The seeds themselves are left out. */
export async function seededTerms(
  merged: Entry[],
  { entries }: Tally,
  options: SeedOptions,
): Promise<(Scored & { origin: Origin })[]> {
  const { seeds, known, onlyUnknown, onNotice } = options;
  tellAbsent(options, entries);
  const seedSpellings = spellingIndex<true>();
  for (const seed of seeds) seedSpellings.add(seedKey(seed), true);
  const fragments = fragmentsOf(merged, entries);
  const kept = merged.flatMap((entry) => {
    const [[term], seed] = [spellingsOf(entry), seedSpellings.get(entry.key) ?? false];
    const unfit = shareIn(entry, ["contact"]) >= 0.5 || fragments.has(entry.key) || isList(entry, term, entries);
    return seed || !unfit ? [{ entry, term, seed }] : [];
  });
  const { similarities, least } = await closeness(
    seeds,
    kept.map(({ term }) => term),
  );

  // Where the tagger marks the seeds, it has a say on the rest. Of degrees or perks it knows nothing.
  const present = kept.filter(({ seed }) => seed);
  const say = present.reduce((sum, { entry }) => sum + meanConfidence(entry), 0) / (present.length || 1);
  const fits = kept.map(
    ({ entry }) => 1 - Math.min(0.9, 2 * say) * Math.max(0, 1 - meanConfidence(entry) / (say || 1)),
  );

  const candidates = kept.map(({ entry: { uses }, seed }, i) => {
    const isClose = similarities[i] >= (options.similarity ?? least);
    return { uses, seed, needs: isClose ? neededEvidence(similarities[i]) / fits[i] : undefined };
  });
  const found = bootstrap(candidates, ({ round, patterns, accepted }) =>
    onNotice(`round ${round}: ${patterns} patterns found ${accepted} new terms`),
  );
  const fresh = found.filter(
    ({ candidate }) => !(onlyUnknown && known.has(kept[candidate].entry.key, kept[candidate].term)),
  );
  const nearest = await known.nearest(fresh.map(({ candidate }) => kept[candidate].term));
  return fresh.map(({ candidate, round, evidence, patterns }, i) => {
    const [{ entry, term }, similarity] = [kept[candidate], similarities[candidate]];
    const likeness = fits[candidate] * similarity ** 0.25 * brevityOf(term);
    const score = evidence * likeness * Math.sqrt(evidenceOf(entry));
    return { entry, score, nearest: nearest[i], origin: { round, patterns, similarity: rounded(similarity) } };
  });
}
