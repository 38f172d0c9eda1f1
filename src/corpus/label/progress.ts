import type { Calibrations } from "./calibration.ts";
import { readMeta, type Store } from "./store.ts";
import { type LabelProgress, STATES, type State } from "./types.ts";

/** `answers` is how many there were when it began. */
export type Round = { number: number; answers: number; calibrations: Calibrations };

/** A round is worth its time after this many new answers, and these shares of the earlier ones and of the postings. */
const [LEAST_ANSWERS, GROWTH, PER_POSTING] = [20, 0.05, 0.002];

export const roundOf = (store: Store): Round => readMeta(store, "round");

export function progressOf(store: Store): LabelProgress {
  const { task, method, stop } = store.settings;
  const counts = Object.fromEntries(STATES.map((state) => [state, 0])) as Record<State, number>;
  let postings = 0;
  for (const { state, n } of store.all<{ state: State; n: number }>("SELECT state, count(*) n FROM items GROUP BY 1")) {
    counts[state] = n;
    postings += n;
  }
  const [{ answers }] = store.all<{ answers: number }>("SELECT count(*) answers FROM answers");
  const round = roundOf(store);
  const done =
    postings - counts.accepted - counts.auto < stop * postings || counts.open + counts.disputed + counts.waiting === 0;
  const hasNews =
    method === "active" &&
    answers - round.answers >= Math.max(LEAST_ANSWERS, GROWTH * round.answers, PER_POSTING * postings);
  const roundDue = task === "classes" && !done && (hasNews || (counts.open === 0 && counts.waiting > 0));
  return { postings, ...counts, answers, round: round.number, roundDue, done };
}
