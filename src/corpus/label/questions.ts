import { MetierError } from "../../errors.ts";
import { rounded } from "../../learn/calibrate.ts";
import { probabilityOf } from "./calibration.ts";
import { progressOf, roundOf } from "./progress.ts";
import { type Item, itemOf, rejectedIn, remaining, votesOn } from "./settle.ts";
import type { Store } from "./store.ts";
import type { LabelPosting, LabelSpan, Question } from "./types.ts";

const MINUTE = 60_000;
/** How long a question is kept from others: on a screen, and in a file that was handed out. */
const LEASE = { screen: 10 * MINUTE, file: 14 * 24 * 60 * MINUTE };
const ALTERNATIVES = 5;

export const badAnswer = (fault: string): MetierError => new MetierError("BAD_ANSWER", fault);

export function reviewerOf(name: string): string {
  const tidy = typeof name === "string" ? name.normalize("NFC").trim() : "";
  if (/^[^\p{Cc}\p{Cs}]{1,80}$/u.test(tidy)) return tidy;
  throw new MetierError("BAD_OPTION", "A reviewer needs a name of 1 to 80 characters on one line. Give one.");
}

export function postingOf<Proposed = LabelSpan[]>(
  store: Store,
  item: number,
): { posting: LabelPosting; proposed: Proposed } {
  const [row] = store.all<Record<string, string>>("SELECT posting, proposed FROM postings WHERE item = ?", item);
  return { posting: JSON.parse(row.posting), proposed: JSON.parse(row.proposed) };
}

/** The project's key is part of it, so that a file of answers can't go into the wrong project. */
const idOf = ({ key }: Store, item: number, proposal: number): string => `q${key}-${item}-${proposal}`;

export function parseQuestion(store: Store, id: string): { item: Item; proposal: number } {
  const [number, proposal] = String(id).split("-").slice(1).map(Number);
  const item = Number.isInteger(number) && id === idOf(store, number, proposal) ? itemOf(store, number) : undefined;
  if (item && proposal in store.classes && (store.settings.task === "classes" || proposal === 0))
    return { item, proposal };
  throw badAnswer(`"${id}" is no question of this project; leave a question's id as it was given`);
}

export function questionOf(store: Store, { item, wanted, candidates }: Item, proposal: number): Question {
  const { posting, proposed } = postingOf(store, item);
  const id = idOf(store, item, proposal);
  if (store.settings.task === "spans") {
    return { id, posting, proposal: null, alternatives: [], rejected: [], spans: proposed };
  }
  const rejected = rejectedIn(votesOn(store, item), wanted);
  const left = remaining(JSON.parse(candidates), rejected);
  const chance = left.find(([place]) => place === proposal)?.[1] ?? 0;
  return {
    id,
    posting,
    proposal: {
      ...store.classes[proposal],
      confidence: rounded(probabilityOf(roundOf(store).calibrations, chance, rejected.length)),
    },
    alternatives: left
      .filter(([place]) => place !== proposal)
      .slice(0, ALTERNATIVES)
      .map(([place]) => store.classes[place]),
    rejected: rejected.map((place) => store.classes[place]),
    spans: [],
  };
}

export function lease(store: Store, item: number, reviewer: string, place: keyof typeof LEASE): void {
  const until = Date.now() + LEASE[place];
  store.run("INSERT OR REPLACE INTO leases VALUES (?, ?, ?, ?)", item, reviewer, until, Number(place === "file"));
}

const UNANSWERED = `needed > 0 AND NOT EXISTS
  (SELECT 1 FROM answers a WHERE a.item = items.item AND a.proposal = items.proposal AND a.reviewer = ?1)`;
const HELD = `SELECT items.* FROM leases JOIN items USING (item)
  WHERE leases.reviewer = ?1 AND in_file = ?2 AND ${UNANSWERED} ORDER BY leases.rowid LIMIT ?3`;
const FREE = `SELECT * FROM items INDEXED BY queue WHERE ${UNANSWERED}
  AND needed > (SELECT count(*) FROM leases l WHERE l.item = items.item)
  AND NOT EXISTS (SELECT 1 FROM leases l WHERE l.item = items.item AND l.reviewer = ?1)
  ORDER BY priority DESC, item LIMIT ?2`;

/** The questions that a reviewer holds, and then the most useful free ones. */
export function takeQuestions(store: Store, name: string, count: number, place: keyof typeof LEASE): Question[] {
  const reviewer = reviewerOf(name);
  return store.write(() => {
    if (progressOf(store).done) return [];
    store.run("DELETE FROM leases WHERE until < ?", Date.now());
    const held = store.all<Item>(HELD, reviewer, Number(place === "file"), count);
    return [...held, ...store.all<Item>(FREE, reviewer, count - held.length)].map((item) => {
      lease(store, item.item, reviewer, place);
      return questionOf(store, item, item.proposal as number);
    });
  });
}
