import { withoutOverlaps } from "../../learn/crf.ts";
import type { Concept } from "../../taxonomy/concept.ts";
import type { Neighbour } from "../../taxonomy/nearest.ts";
import { inTextOrder } from "../ranges.ts";
import type { Tag } from "../tagger.ts";
import { kindOf, type Link } from "../vocabulary.ts";
import type { Match } from "./match.ts";
import type { LookupSettings, Vote } from "./settings.ts";

export type LinkedTag = Tag & { links: Link[] };

const BALLOTS: Record<Vote, (neighbour: Neighbour, place: number) => number> = {
  confidence: (_, place) => Number(place === 0),
  majority: () => 1,
  weighted: ({ similarity }) => similarity,
};

/** The nearest concept of the kind that wins the vote. The nearest of all breaks a tie. */
export function winnerOf(near: Neighbour[], concepts: Concept[], vote: Vote): Neighbour {
  const sideOf = ({ row }: Neighbour): boolean => kindOf(concepts[row]) === kindOf(concepts[near[0].row]);
  const margin = near.reduce((sum, one, place) => sum + (sideOf(one) ? 1 : -1) * BALLOTS[vote](one, place), 0);
  return near.find((one) => sideOf(one) === margin >= 0) as Neighbour;
}

/** Phrases of one kind that overlap become one span, with the concepts of its best ones. The two kinds may nest. */
export function classify(
  matches: Match[],
  concepts: Concept[],
  { threshold, vote }: Pick<LookupSettings, "threshold" | "vote">,
): LinkedTag[] {
  const phrases = matches
    .filter(({ near }) => near[0]?.similarity > threshold)
    .map(({ from, to, near }) => {
      const { row: concept, similarity } = winnerOf(near, concepts, vote);
      return { from, to, concept, confidence: Math.min(1, similarity), label: kindOf(concepts[concept]) };
    })
    .sort(inTextOrder);
  const runs: { from: number; to: number; label: string; phrases: typeof phrases }[] = [];
  const latest: Record<string, (typeof runs)[number]> = {};
  for (const phrase of phrases) {
    const { from, to, label } = phrase;
    if (!(latest[label]?.to > from)) latest[label] = runs[runs.push({ from, to, label, phrases: [] }) - 1];
    latest[label].to = Math.max(latest[label].to, to);
    latest[label].phrases.push(phrase);
  }
  return runs
    .map(({ from, to, label, phrases }) => {
      const best = withoutOverlaps(phrases.sort((a, b) => b.confidence - a.confidence));
      const links = best
        .filter(({ concept }, i) => best.findIndex((other) => other.concept === concept) === i)
        .map(({ concept, confidence }) => ({ concept, confidence }));
      return { from, to, label, confidence: phrases[0].confidence, cover: 1, links };
    })
    .sort(inTextOrder);
}
