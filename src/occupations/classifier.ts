import { type Blend, blended } from "../learn/blend.ts";
import type { Contents, Parts } from "../learn/bundle.ts";
import type { Concept } from "../taxonomy/concept.ts";
import { type Member, scorerOf, type Tables } from "./classifier-members.ts";
import type { Feature, Reading } from "./classifier-reading.ts";

/** A classifier is a bundle: its members, and a copy of every embedded model that they rest on. */
export type ClassifierSettings = {
  /** Its key in a record's `occupations`, if not the name of its folder. */
  name?: string;
  features: Feature[];
  classes: string[];
  /** The classes and the groups above them. */
  concepts: Concept[];
  /** In the order of the members. */
  blend: Blend;
  contents: Contents;
};

/** Members, and how their scores become probabilities. */
export type Panel = { members: Member[]; blend: Blend };

const MEMBER = "member";

export const memberParts = (members: Member[]): Parts =>
  Object.fromEntries(members.map((member, i) => [`${MEMBER}${i}`, member]));

export const membersIn = (parts: Parts): Member[] =>
  Object.entries(parts).flatMap(([name, part]) => (name.startsWith(MEMBER) ? [part as Member] : []));

/** Gives each member's scores. */
export async function panelScorer(
  members: Member[],
  tables: Tables,
): Promise<(reading: Reading) => Promise<Float32Array[]>> {
  const scorers = await Promise.all(members.map((member) => scorerOf(member, tables)));
  return async (reading) => {
    const scores: Float32Array[] = [];
    for (const score of scorers) scores.push(await score(reading));
    return scores;
  };
}

/** Gives each class's probability. What they lack of 1 is the chance of a class that training never saw. */
export async function panelChances(
  { members, blend }: Panel,
  tables: Tables,
): Promise<(reading: Reading) => Promise<Float32Array>> {
  const score = await panelScorer(members, tables);
  return async (reading) => blended(await score(reading), blend).subarray(0, -1);
}
