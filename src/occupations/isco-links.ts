import { addScaled } from "../learn/matrix.ts";
import { type Concept, namesOf } from "../taxonomy/concept.ts";
import { topRows } from "../taxonomy/nearest.ts";
import { wordsOf } from "../text/doc.ts";
import { isContent } from "../text/words.ts";
import { sumOf } from "./chances.ts";
import type { Coder } from "./coder.ts";
import { evidenceOf } from "./coder-network.ts";

/** For each occupation, `LINKS` of the built-in coder's groups, and the share of each group's postings that it gets. */
export type IscoLinks = { groups: Int32Array; shares: Float32Array };

const LINKS = 8;
const NAMES_ASKED = 4;
const DESCRIPTION_WORDS = 100;
/** A crosswalk is not all: the coder may file a job elsewhere than its publisher does, postings and names alike. */
const OFFICIAL_WEIGHT = 0.8;

/** What the coder says of an occupation's own names. */
async function guessedGroups(concept: Concept, coder: Coder): Promise<Float32Array> {
  const names = namesOf(concept);
  const description = Object.values(concept.descriptions ?? {})[0] ?? "";
  const body = wordsOf(description).filter(isContent).slice(0, DESCRIPTION_WORDS);
  const asked = Math.min(NAMES_ASKED, names.length);
  const chances = new Float32Array(coder.codes.length);
  for (let i = 0; i < asked; i++) {
    const name = names[Math.floor((i * names.length) / asked)];
    addScaled(chances, await coder.chances(evidenceOf(wordsOf(name), body)), 1 / asked);
  }
  return chances;
}

/** Another scheme's ids may look like ISCO's by chance, but not nearly all of a long list. */
const isIsco = (occupations: Concept[], codes: string[]): boolean =>
  occupations.length >= 20 && occupations.filter(({ id }) => codes.includes(id)).length >= 0.95 * occupations.length;

/** For each occupation, the coder's groups in which its publisher files it, the main one first. */
export function officialGroups(occupations: Concept[], { codes }: Coder): number[][] {
  const ownCodes = isIsco(occupations, codes);
  return occupations.map(({ id, crosswalks }) =>
    (ownCodes ? [id] : (crosswalks?.["isco-08"] ?? [])).map((code) => codes.indexOf(code)).filter((at) => at >= 0),
  );
}

export async function linkToIsco(occupations: Concept[], coder: Coder): Promise<IscoLinks> {
  const filed = officialGroups(occupations, coder);
  const groups = new Int32Array(occupations.length * LINKS);
  const shares = new Float32Array(groups.length);
  const totals = new Float32Array(coder.codes.length);
  for (const [at, concept] of occupations.entries()) {
    const official = filed[at];
    const guessed = await guessedGroups(concept, coder);
    const chances = official.length > 0 ? guessed.map((chance) => chance * (1 - OFFICIAL_WEIGHT)) : guessed;
    // The main code counts twice.
    for (const group of official.length > 0 ? [official[0], ...official] : [])
      chances[group] += OFFICIAL_WEIGHT / (official.length + 1);
    for (const [link, group] of topRows(chances, LINKS).entries()) {
      groups[at * LINKS + link] = group;
      shares[at * LINKS + link] = chances[group];
      totals[group] += chances[group];
    }
  }
  // A group that the scheme hardly has is not handed to the one occupation that comes nearest.
  return { groups, shares: shares.map((share, link) => share / Math.max(1, totals[groups[link]])) };
}

/** The chance of each occupation, if the built-in coder were all that we knew. */
export function throughIsco({ groups, shares }: IscoLinks, iscoChances: Float32Array): Float32Array {
  const chances = new Float32Array(groups.length / LINKS);
  for (let at = 0, link = 0; at < chances.length; at++) {
    let sum = 0;
    for (const end = link + LINKS; link < end; link++) sum += shares[link] * iscoChances[groups[link]];
    chances[at] = sum;
  }
  return chances;
}

/** The share of ISCO's groups that a scheme has a place for. */
export const breadthOf = ({ shares }: IscoLinks, { codes }: Coder): number => sumOf(shares) / codes.length;
