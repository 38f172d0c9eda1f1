import { hashed } from "../../learn/random.ts";
import { type Calibrations, probabilityOf, tierOf } from "./calibration.ts";
import { roundOf } from "./progress.ts";
import type { Store } from "./store.ts";
import type { State } from "./types.ts";
import { decide, groupsOf, type Vote } from "./votes.ts";

/** A class and its probability. */
export type Candidate = [place: number, chance: number];

export type Item = {
  item: number;
  /** How many reviewers answer each of its questions. */
  wanted: number;
  /** JSON: the last round's likeliest classes, best first. */
  candidates: string;
  /** How little the accepted postings and the questions before it say about its class. */
  novelty: number;
  /** The class that it was given unseen, and how likely that was right. */
  unseen: number | null;
  sureness: number | null;
  tier: number;
  state: State;
  proposal: number | null;
  chance: number | null;
  label: number | null;
};

/** The one question of a posting whose spans are checked. */
export const SPAN_CANDIDATES: Candidate[] = [[0, 0.5]];

export const itemOf = (store: Store, item: number): Item | undefined =>
  store.all<Item>("SELECT * FROM items WHERE item = ?", item)[0];

export const votesOn = (store: Store, item: number): Vote[] =>
  store.all<Vote>("SELECT * FROM answers WHERE item = ? ORDER BY answer", item);

/** A posting's questions so far, the earliest first. */
export const questionsOf = (votes: Vote[], wanted: number) =>
  [...groupsOf(votes, ({ proposal }) => proposal)].map(([proposal, votes]) => ({
    proposal,
    votes,
    ...decide(votes, wanted),
  }));

export const rejectedIn = (votes: Vote[], wanted: number): number[] =>
  questionsOf(votes, wanted)
    .filter(({ outcome }) => outcome === "rejected")
    .map(({ proposal }) => proposal);

/** The candidates that are left, with their chances given that the rejected ones are wrong. */
export function remaining(candidates: Candidate[], rejected: number[]): Candidate[] {
  const lost = candidates.reduce((sum, [place, chance]) => sum + (rejected.includes(place) ? chance : 0), 0);
  return candidates
    .filter(([place]) => !rejected.includes(place))
    .map(([place, chance]) => [place, Math.min(1, chance / Math.max(1e-6, 1 - lost))]);
}

type Standing = Pick<Item, "state"> & Partial<Item> & { needed?: number; priority?: number };

/** Proposals this likely teach little, and are best accepted unseen: all but a sample, which tests them, come last. */
const [SURE, SAMPLED, LAST] = [0.8, 5, 0.1];
/** From here up, novelty alone sets the order. */
const LIKELY = 0.7;

/** A "yes" both labels a posting and teaches its class, where a "no" only rules one out: so the likely come first. */
const priorityOf = ({ item, novelty }: Item, probability: number): number =>
  probability >= SURE && hashed(String(item), SAMPLED) > 0 ? LAST : novelty * Math.min(probability, LIKELY);

function standingOf({ settings, classes }: Store, item: Item, votes: Vote[], calibrations: Calibrations): Standing {
  const questions = questionsOf(votes, item.wanted);
  for (const question of questions) {
    if (question.outcome === "accepted") return { state: "accepted", label: question.label };
  }
  if (questions.some(({ outcome }) => outcome === "unclear")) return { state: "unclear" };
  const rejected = rejectedIn(votes, item.wanted);
  const left = remaining(JSON.parse(item.candidates), rejected);
  const chanceOf = (proposal: number) => left.find(([place]) => place === proposal)?.[1];
  const begun = questions.find(({ outcome }) => outcome !== "rejected");
  if (begun) {
    const { proposal, outcome, votes } = begun;
    const needed = Math.max(1, item.wanted - votes.length);
    return {
      state: outcome === "disputed" ? outcome : "open",
      proposal,
      chance: chanceOf(proposal),
      needed,
      priority: 2,
    };
  }
  if (item.unseen !== null && !rejected.includes(item.unseen)) {
    return { state: "auto", label: item.unseen };
  }
  if (rejected.length >= Math.min(settings.proposals, classes.length)) return { state: "exhausted" };
  if (left.length === 0) return { state: "waiting" };
  const [proposal, chance] = left[0];
  const priority =
    settings.method === "xu" ? 0 : priorityOf(item, probabilityOf(calibrations, chance, rejected.length));
  return { state: "open", proposal, chance, needed: item.wanted, priority };
}

/** Works out where a posting stands from its answers alone, so that taking one back needs no more than this. */
export function settle(
  store: Store,
  item: Item,
  votes: Vote[] = votesOn(store, item.item),
  calibrations: Calibrations = roundOf(store).calibrations,
): void {
  const { state, proposal, chance, label, needed = 0, priority = 0 } = standingOf(store, item, votes, calibrations);
  store.run(
    `UPDATE items SET candidates = ?, novelty = ?, unseen = ?, sureness = ?, tier = ?, state = ?, proposal = ?,
       chance = ?, label = ?, needed = ?, priority = ? WHERE item = ?`,
    ...[item.candidates, item.novelty, item.unseen, item.sureness, tierOf(rejectedIn(votes, item.wanted).length)],
    ...[state, proposal ?? null, chance ?? null, label ?? null, needed, priority, item.item],
  );
}
