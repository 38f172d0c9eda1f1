import { setImmediate as pause } from "node:timers/promises";
import { topRows } from "../../taxonomy/nearest.ts";
import { calibrationsOf } from "./calibration.ts";
import { activeLearner, type Pool, plainLearner } from "./learner.ts";
import { roundOf } from "./progress.ts";
import { postingOf } from "./questions.ts";
import { type Candidate, type Item, rejectedIn, SPAN_CANDIDATES, settle } from "./settle.ts";
import { type Store, writeMeta } from "./store.ts";
import { groupsOf, type Vote } from "./votes.ts";

const CANDIDATES = 10;

export const votesByItem = (store: Store): Map<number, Vote[]> =>
  groupsOf(store.all<Vote>("SELECT * FROM answers ORDER BY answer"), ({ item }) => item);

/** Within a `write`: gives new candidates to the postings that no one is looking at, and spreads questions over classes. */
function propose(store: Store, candidates: Map<number, Candidate[]>): void {
  const [votes, { calibrations }] = [votesByItem(store), roundOf(store)];
  const items = store.all<Item>(
    "SELECT * FROM items WHERE state != 'auto' AND item NOT IN (SELECT item FROM leases WHERE until >= ?)",
    Date.now(),
  );
  const seen = new Float32Array(store.classes.length);
  for (const { label } of items) if (label !== null) seen[label]++;
  const ranked = items.flatMap((item) => {
    const own = candidates.get(item.item);
    return own ? { item, own } : [];
  });
  ranked.sort((a, b) => b.own[0][1] - a.own[0][1]);
  for (const { item, own } of ranked) {
    const novelty = store.settings.task === "spans" ? 1 : 0.5 + 0.5 / Math.sqrt(++seen[own[0][0]]);
    const kept = own.slice(0, store.settings.method === "xu" ? 1 : CANDIDATES);
    settle(store, { ...item, candidates: JSON.stringify(kept), novelty }, votes.get(item.item) ?? [], calibrations);
  }
}

/** The first round: what the coder or the tagger proposed. */
export function queueUp(store: Store): void {
  const first = (item: number): Candidate[] =>
    store.settings.task === "spans"
      ? SPAN_CANDIDATES
      : postingOf<Candidate[]>(store, item).proposed.slice(0, CANDIDATES);
  store.write(() => {
    const items = store.all<{ item: number }>("SELECT item FROM items");
    propose(store, new Map(items.map(({ item }) => [item, first(item)])));
  });
}

function bestOf(chances: Float32Array, rejected: number[]): Candidate[] {
  for (const place of rejected) chances[place] = -Infinity;
  const sum = chances.reduce((sum, chance) => sum + Math.max(0, chance), 1e-30);
  return topRows(chances, CANDIDATES).map((place) => [place, Number((chances[place] / sum).toPrecision(4))]);
}

/** Trains on what reviewers accepted, and proposes again for the rest. The file stays free for answers meanwhile. */
export async function runRound(store: Store, pool: Pool): Promise<void> {
  const [items, votes] = store.write(() => [store.all<Item>("SELECT * FROM items"), votesByItem(store)] as const);
  const rejectedOf = ({ item, wanted }: Item): number[] => rejectedIn(votes.get(item) ?? [], wanted);
  const lessons = items
    .filter(({ item }) => votes.has(item))
    .map((item) => ({
      item: item.item,
      label: item.state === "accepted" ? item.label : null,
      rejected: rejectedOf(item),
    }));
  const learner = (store.settings.method === "xu" ? plainLearner : activeLearner)(pool, lessons, store.classes.length);
  const candidates = new Map<number, Candidate[]>();
  for (const item of items.filter(({ state }) => state === "open" || state === "waiting")) {
    candidates.set(item.item, bestOf(learner(item.item), rejectedOf(item)));
    if (candidates.size % 500 === 0) await pause();
  }
  const answers = [...votes.values()].reduce((sum, own) => sum + own.length, 0);
  store.write(() => {
    writeMeta(store, "round", { number: roundOf(store).number + 1, answers, calibrations: calibrationsOf(store) });
    propose(store, candidates);
  });
}
