import { isPlace } from "../../occupations/places.ts";
import { wordsOf } from "../../text/doc.ts";
import { perkKeys } from "./cues.ts";
import type { Known } from "./known.ts";
import { isJoiner, termKey } from "./phrases.ts";
import { slotOfWord } from "./scan.ts";
import { distinct } from "./sketches.ts";
import type { Entry, Tally, Use } from "./tally.ts";
import { spellingsOf } from "./variants.ts";

export type Scored = { entry: Entry; score: number };

/** Where a mention is no demand on the applicant. */
const ASIDE: Use["place"][] = ["contact", "employer", "perks", "about", "other"];

export const shareIn = ({ places, postings }: Entry, where: Use["place"][]): number =>
  where.reduce((sum, place) => sum + (places[place] ?? 0), 0) / postings;

/** "Python/Django" is a list of two terms that each stand alone more often; "CI/CD" is not. */
export function isList(entry: Entry, term: string, entries: Map<string, Entry>): boolean {
  const words = wordsOf(term);
  const cuts = [-1, ...words.flatMap((word, at) => (isJoiner(word) ? [at] : [])), words.length];
  const items = cuts.slice(1).map((cut, i) => termKey(words.slice(cuts[i] + 1, cut)));
  return items.length > 1 && items.some((key) => (entries.get(key)?.postings ?? 0) > 3 * entry.postings);
}

/** Each voice counts once, and each doubling of the postings beyond them a little. */
export function evidenceOf({ voices, postings }: Entry): number {
  const count = distinct(voices);
  return count + 0.1 * Math.log2(Math.max(1, postings / count));
}

/** The tagger's terms that the taxonomy lacks, scored by the number of voices that can be expected to mean a skill. */
export function emergingTerms(merged: Entry[], { entries, words }: Tally, known: Known): Scored[] {
  const perks = perkKeys();
  return merged.flatMap((entry) => {
    const [term] = spellingsOf(entry);
    const aside = shareIn(entry, ASIDE);
    if (aside >= 0.5 || perks.has(entry.key) || isPlace(term, "", false)) return [];
    if (known.has(entry.key, term) || isList(entry, term, entries)) return [];
    // A word that mostly goes untagged is an ordinary one.
    const tagged = entry.postings / Math.max(entry.postings, words[slotOfWord(entry.key)]);
    return [{ entry, score: (evidenceOf(entry) * (1 - aside) * tagged * entry.confidence) / entry.postings }];
  });
}
