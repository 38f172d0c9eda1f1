import type { Range } from "../learn/crf.ts";
import { dot } from "../learn/matrix.ts";
import { findNames, type NameMatch } from "../taxonomy/names.ts";
import type { Doc } from "../text/doc.ts";
import { elidedNames } from "./coordination.ts";
import { inside, inTextOrder, overlapping, vectorIn } from "./ranges.ts";
import { twinsIn } from "./twins.ts";
import { centroidAt, type Vocabulary } from "./vocabulary.ts";

/** A place where a text names a concept. */
export type Named = Range & {
  concept: number;
  /** False where the words may well mean something else. */
  sure: boolean;
  /** A proper name, such as a product's. */
  proper: boolean;
  /** The name is the built-in vocabulary's, for the same concept. */
  borrowed?: true;
  /** The built-in vocabulary reads these words as the same concept. */
  confirmed?: true;
  /** For an elided name, the words that it shares a part with. */
  partner?: Range;
};

/** `known` are the built-in vocabulary's names in the same text. Both lists are in the order of the text. */
export type NameFinder = (doc: Doc, known: Named[]) => Named[];

/** Where concepts share a name, the one whose vector lies nearest to it has it. */
function conceptOf(vocabulary: Vocabulary, doc: Doc, match: NameMatch): number {
  const rivals = vocabulary.names.byKey.get(match.name.key) ?? [];
  if (rivals.every(({ concept }) => concept === match.name.concept)) return match.name.concept;
  const vector = vectorIn(doc, match);
  const scored = rivals
    .filter(({ trustedIn, proper }) => trustedIn & match.name.trustedIn && (!proper || proper === match.name.proper))
    .map(({ concept }) => ({ concept, similarity: dot(vector, centroidAt(vocabulary, concept)) }));
  return scored.sort((a, b) => b.similarity - a.similarity)[0]?.concept ?? match.name.concept;
}

/** The names that a text spells out or elides. `doubted` says of a key that it is an ordinary word too. */
export function namesInText(vocabulary: Vocabulary, doc: Doc, doubted?: (key: string) => boolean): Named[] {
  const named = (match: NameMatch): Named => {
    const doubtful = doubted?.(match.name.key) ?? false;
    return {
      from: match.from,
      to: match.to,
      concept: conceptOf(vocabulary, doc, match),
      sure: match.sure && !doubtful,
      proper: doubtful || match.name.proper !== "",
    };
  };
  const spelt = findNames(vocabulary.names, doc).map(named);
  const elided = elidedNames(vocabulary.names, doc, spelt).map((match) => ({
    ...named(match),
    partner: match.partner,
  }));
  if (elided.length === 0) return spelt;
  return [...spelt.filter((name) => !overlapping(elided, name).some((other) => inside(name, other))), ...elided].sort(
    inTextOrder,
  );
}

export function createNameFinder(vocabulary: Vocabulary, builtIn: Vocabulary): NameFinder {
  if (vocabulary === builtIn) return (_, known) => known;
  const twinOf = twinsIn(vocabulary, builtIn);
  const doubted = (key: string): boolean =>
    builtIn.names.byKey.get(key)?.some(({ trustedIn, proper }) => !trustedIn && proper) ?? false;
  return (doc, known) => {
    // The "R" of "R&D" and the "Go" of "go-to-market" belong to a longer name.
    const own = namesInText(vocabulary, doc, doubted).filter(
      (name) => name.sure || !overlapping(known, name).some((other) => !inside(other, name) && !other.proper),
    );
    const [borrowed, overruled]: [Named[], Set<Named>] = [[], new Set()];
    for (const name of known) {
      const [concept, rivals] = [twinOf(name.concept), overlapping(own, name)];
      const same = rivals.find((other) => other.concept === concept);
      if (same) same.confirmed = true;
      // A publisher's loose names give way to the built-in ones; the user's do not.
      const beaten = vocabulary.origin === "official" ? rivals.filter((other) => inside(other, name)) : [];
      if (concept === undefined || same || rivals.some((other) => inside(name, other) && !beaten.includes(other)))
        continue;
      for (const other of beaten) overruled.add(other);
      borrowed.push({ ...name, concept, borrowed: true, confirmed: true });
    }
    return [...own.filter((name) => !overruled.has(name)), ...borrowed].sort(inTextOrder);
  };
}
