import { isPlace } from "../../occupations/places.ts";
import { wordsOf } from "../../text/doc.ts";
import { isContent } from "../../text/words.ts";
import { GENERIC, outsiderKeys } from "./cues.ts";
import type { Known, Nearest } from "./known.ts";
import { isJoiner, termKey } from "./phrases.ts";
import { OBJECT, slotOfWord } from "./scan.ts";
import { distinct } from "./sketches.ts";
import type { Entry, Tally, Use } from "./tally.ts";
import { spellingsOf } from "./variants.ts";

export type Scored = { entry: Entry; score: number; nearest: Nearest | null };

/** Where a mention is no demand on the applicant. */
const ASIDE: Use["place"][] = ["contact", "employer", "perks", "about", "other"];

/** Something known is a name. Something done mostly describes a task, in words that the next posting changes. */
const LABEL_WEIGHTS = new Map([
  ["skill", 0.2],
  [OBJECT, 0.7],
]);
/** A new product resembles no concept, and loses no more than this. */
const FARTHEST = 0.4;
const LEAST_TAGGED = 0.02;

/** The shorter a phrase, the likelier it is a name. "Design tools" names a class of things. */
export function brevityOf(term: string): number {
  const words = wordsOf(term).filter(isContent);
  return words.length < 2 ? 1 : (GENERIC.has(words[words.length - 1].stem) ? 0.5 : 1) / Math.sqrt(words.length);
}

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

/** The mean weight of a term's labels. A trained tagger's own labels count in full. */
const labelWeight = ({ labels, postings }: Entry): number =>
  Object.entries(labels).reduce((sum, [label, count]) => sum + count * (LABEL_WEIGHTS.get(label) ?? 1), 0) / postings;

/** The tagger's terms that the taxonomy lacks, scored by their voices and by how much they look like a skill's name. */
export async function emergingTerms(merged: Entry[], { entries, words }: Tally, known: Known): Promise<Scored[]> {
  const outsiders = outsiderKeys();
  const unknown = merged
    .map((entry) => {
      const [term] = spellingsOf(entry);
      // A word that mostly goes untagged is an ordinary one, or a person's name.
      const written = /[ -]/.test(term) ? 0 : words[slotOfWord(entry.key)];
      return { entry, term, aside: shareIn(entry, ASIDE), tagged: entry.postings / Math.max(entry.postings, written) };
    })
    .filter(({ aside, tagged }) => aside < 0.5 && tagged >= LEAST_TAGGED)
    .filter(({ entry, term }) => !outsiders.has(entry.key) && !isPlace(term, "", false))
    .filter(({ entry, term }) => !known.has(entry.key, term) && !isList(entry, term, entries));
  const nearest = await known.nearest(unknown.map(({ term }) => term));
  return unknown.map(({ entry, term, aside, tagged }, i) => {
    const sure = (1 - aside) * (entry.confidence / entry.postings) * tagged ** 0.35;
    const likeness = Math.max(FARTHEST, nearest[i]?.similarity ?? 0) * brevityOf(term);
    return { entry, nearest: nearest[i], score: evidenceOf(entry) * sure * labelWeight(entry) * likeness };
  });
}
