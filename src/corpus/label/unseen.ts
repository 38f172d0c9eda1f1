import { MetierError } from "../../errors.ts";
import { calibrated, fitCalibration, rounded } from "../../learn/calibrate.ts";
import { checkOptions } from "../../options.ts";
import { checkShare } from "./create.ts";
import { recentOutcomes } from "./rounds.ts";
import { type Item, settle } from "./settle.ts";
import type { Store } from "./store.ts";

export type AutoAcceptOptions = {
  /** The share of the postings accepted unseen that should be right. */
  precision: number;
  /** Only counts them. */
  dryRun?: boolean;
};

/** `precision` is an estimate, and null where no posting is sure enough. */
export type AutoAccepted = { postings: number; precision: number | null };

const LEAST_ANSWERS = 50;
const LEAST_CHANCE = 0.5;

const UNTOUCHED = `SELECT * FROM items WHERE state = 'open' AND chance NOT NULL
  AND NOT EXISTS (SELECT 1 FROM answers a WHERE a.item = items.item AND a.proposal = items.proposal)
  ORDER BY chance DESC, item`;

/** Accepts the surest proposals, as many as keep their expected precision. They never train the classifier. */
export function acceptUnseen(store: Store, options: AutoAcceptOptions): AutoAccepted {
  checkOptions(options, ["precision", "dryRun"]);
  checkShare("precision", options.precision);
  if (store.settings.task === "spans") {
    throw new MetierError("BAD_OPTION", "Only classes are accepted unseen. For the tagger's spans, run extract.");
  }
  return store.write(() => {
    const outcomes = recentOutcomes(store);
    if (outcomes.length < LEAST_ANSWERS) {
      const message = `Precision is estimated from ${LEAST_ANSWERS} answers or more, and there are ${outcomes.length}. Answer more first.`;
      throw new MetierError("BAD_OPTION", message);
    }
    const calibration = fitCalibration(outcomes);
    let [postings, right] = [0, 0];
    for (const item of store.all<Item>(UNTOUCHED)) {
      const chance = calibrated(item.chance as number, calibration);
      if (chance < LEAST_CHANCE || right + chance < options.precision * (postings + 1)) break;
      postings++;
      right += chance;
      if (!options.dryRun) settle(store, { ...item, unseen: item.proposal });
    }
    return { postings, precision: postings > 0 ? rounded(right / postings) : null };
  });
}

/** Puts what was accepted unseen back among the questions, and says how many that is. */
export const reopenUnseen = (store: Store): number =>
  store.write(() => {
    const items = store.all<Item>("SELECT * FROM items WHERE unseen NOT NULL");
    for (const item of items) settle(store, { ...item, unseen: null });
    return items.filter(({ state }) => state === "auto").length;
  });
